//! What a room tells its game.

use glam::Vec2;

use super::roster::SeatId;
use crate::draw::{Action, AnyAction, Targets};

/// What has happened to the room's people. A game handles those that it cares about.
#[derive(Debug)]
pub enum Event {
    /// Someone new plays, or someone who had left is back. They have a name by now.
    Joined(SeatId, Option<TeamChoice>),
    /// A player is gone or removed. If they come back, they join again.
    Left(SeatId),
    /// A player's keys, pointer or presses.
    Input(SeatId, Input),
    /// The same from someone who is looking at the game's own start screen.
    NewcomerInput(SeatId, Input),
    /// A player's connection has dropped or come back, or they have become idle or ceased to be.
    Changed(SeatId),
    /// Someone has a new name. They may have left.
    Renamed(SeatId),
    /// Someone who is not playing will never be back, so nothing of them is to be kept.
    Forgotten(SeatId),
    /// The host holds the start, or has let go of it.
    StartHeld(bool),
}

/// One thing that a viewer has done.
#[derive(Clone, Debug)]
pub enum Input {
    /// `code` names the key's position, as the browser's `KeyboardEvent.code` does.
    Key { code: String, down: bool },
    /// A key that was let go on a silent connection turns out to be held. It is no new press.
    KeyStillDown(String),
    /// The mouse, or every finger on the screen, with the zones of the picture under them.
    Pointers(Vec<Pointer>, Targets),
    /// A control that the viewer had on screen.
    Press(AnyAction),
    /// The connection has changed, and whatever was held is held no more.
    LetGo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// In CSS pixels from the window's top left corner.
    pub position: Vec2,
    pub down: bool,
    /// Where a finger first touched. A mouse has none.
    pub origin: Option<Vec2>,
}

/// The action for a start screen's name field and buttons. The room deals with the name.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Join(pub Option<TeamChoice>);

impl Action for Join {}

/// What a newcomer asks for on a start screen with teams.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TeamChoice {
    /// The game's own number for the team.
    pub team: usize,
    /// They will wait as a reserve if it is full.
    pub will_wait: bool,
}

impl Input {
    /// The action, if this is the press of a control that has one of this type.
    pub fn pressed<A: Action>(&self) -> Option<&A> {
        if let Input::Press(action) = self { action.get() } else { None }
    }

    pub fn is_key_down(&self, wanted: &str) -> bool {
        matches!(self, Input::Key { code, down: true } if code == wanted)
    }
}

impl Pointer {
    /// The mouse at this place, with its button down or not.
    pub fn mouse(position: Vec2, down: bool) -> Self {
        Self { position, down, origin: None }
    }
}
