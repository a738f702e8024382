//! Whom a picture is for, and what their room wants said in it.

use glam::UVec2;

use super::roster::SeatId;
use crate::draw::AnyAction;
use crate::name::Name;
use crate::words::Words;

/// Whom a picture is for, and what the room wants shown in it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Screen<'a> {
    /// Whether the viewer is a newcomer, a player or a spectator.
    pub viewpoint: Viewpoint<'a>,
    /// The viewer's window.
    pub window: Viewport,
    /// The viewer's choices of sound, look and touch.
    pub preferences: Preferences,
    /// The code that people type to join the room.
    pub room_code: &'a str,
    /// The name of the host or of whoever stands in, if they have joined the game.
    pub host: Option<&'a Name>,
    /// The link to join by, for a spectator's screen to show. None for other viewers, and if the room is locked.
    pub join_link: Option<&'a str>,
    /// The address of the spectators' page, for a newcomer who may open it.
    pub watch_address: Option<&'a str>,
    /// The address of the replay, if this viewer may open it.
    pub replay_address: Option<&'a str>,
    /// The room has put the host's Start where the status line goes, so the game is to leave that place free.
    pub has_start_button: bool,
    /// The viewer is the room's host.
    pub is_host: bool,
    /// The viewer's page has the studio beside the game.
    pub has_studio: bool,
    /// The studio's address, for a viewer who is not there and may go.
    pub studio_address: Option<&'a str>,
}

/// The part of a browser's window that is the game's to fill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Viewport {
    /// The width and the height, in CSS pixels.
    pub size: UVec2,
    /// Whether this is a phone or a tablet, whose main pointer is not a mouse.
    pub is_handheld: bool,
}

/// The part that a viewer has in the game.
#[derive(Clone, Copy, Debug)]
pub enum Viewpoint<'a> {
    /// Someone who has a seat but has not joined, and so sees the start screen.
    Newcomer(SeatId, Newcomer<'a>),
    /// The player on this seat.
    Player(SeatId),
    /// Someone who watches, with the action of the last button that they pressed. Escape clears the action.
    Spectator(Option<&'a AnyAction>),
}

/// What a start screen must tell someone who has not joined.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Newcomer<'a> {
    /// The name that the newcomer will get, if it is not theirs to choose.
    pub given_name: Option<&'a Name>,
    /// Why the newcomer's last try to join failed.
    pub last_error: Option<&'a Words>,
}

/// A viewer's choices that hold in any game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Preferences {
    /// No sound is played. The M key switches this.
    pub muted: bool,
    /// The viewer wants plain shapes, and no images. The P key switches this.
    pub plain: bool,
    /// The viewer plays by touch.
    pub touch: bool,
}

impl Default for Viewpoint<'_> {
    fn default() -> Self {
        Viewpoint::Spectator(None)
    }
}

impl Viewport {
    /// A computer's window of this size.
    pub const fn with_mouse(width: u32, height: u32) -> Self {
        Self { size: UVec2::new(width, height), is_handheld: false }
    }
}
