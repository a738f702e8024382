//! Whom a picture is for, and what their room wants said in it.

use glam::UVec2;

use super::roster::SeatId;
use crate::draw::AnyAction;
use crate::name::Name;
use crate::words::Words;

#[derive(Clone, Copy, Debug, Default)]
pub struct Screen<'a> {
    pub viewpoint: Viewpoint<'a>,
    pub window: Viewport,
    pub preferences: Preferences,
    pub room_code: &'a str,
    pub host: Option<&'a Name>,
    /// For a spectator to show to others. None if the room is locked.
    pub join_link: Option<&'a str>,
    /// Each is none if this viewer may not open it.
    pub watch_address: Option<&'a str>,
    pub replay_address: Option<&'a str>,
}

/// The part of a browser's window that is the game's to fill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Viewport {
    /// In CSS pixels.
    pub size: UVec2,
    /// A phone or a tablet: it has no mouse, or none that it takes for its main pointer.
    pub is_handheld: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Viewpoint<'a> {
    Newcomer(SeatId, Newcomer<'a>),
    Player(SeatId),
    /// With the action of the last button that they pressed. Escape clears it.
    Spectator(Option<&'a AnyAction>),
}

/// What a start screen must tell someone who has not joined.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Newcomer<'a> {
    /// The name that they will get, whatever they type.
    pub given_name: Option<&'a Name>,
    /// Why their last try failed.
    pub last_error: Option<&'a Words>,
}

/// How a viewer wants any game: what M and P have switched off, and whether they play by touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Preferences {
    pub muted: bool,
    /// Plain shapes, and no images.
    pub plain: bool,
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
