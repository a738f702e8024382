//! What a room tells its game.

use glam::Vec2;

use super::company::SeatId;
use crate::draw::{Action, AnyAction, Targets};
use crate::time::Steps;

#[derive(Debug)]
pub enum Event {
    /// A newcomer has pressed [`Join`]; or, with no side, someone who had left is back.
    Joined(SeatId, Option<Side>),
    /// Their connection has dropped, and has this long to come back; or, with no time, it is back.
    Dropped(SeatId, Option<Steps>),
    /// They are disconnected or barred, and may be back.
    Left(SeatId),
    /// They had left, or had never joined, and will not be back.
    Forgotten(SeatId),
    Renamed(SeatId),
    Idle(SeatId, bool),
    /// From a player or a newcomer.
    Input(SeatId, Input),
    StartHeld(bool),
    /// The host has pressed Start: begin a match, and see to all that it lacks.
    Started,
    /// The room makes ready for a new Start: drop the match that is on, or was.
    Lobby,
    /// The room changes to another game. End what is on, and count everyone as gone. Until this
    /// game is back, and they join it again, it is told only of renaming and forgetting.
    Shelved,
    /// One of the game's own host tools. It is on offer, and its user may use it.
    Tool(AnyAction),
    /// Something has panicked. End the round, tell the players, and trust nothing that was in it.
    Fault,
}

#[derive(Clone, Debug)]
pub enum Input {
    /// `code` names the key's position, as the browser's `KeyboardEvent.code` does.
    Key {
        code: String,
        down: bool,
    },
    /// The mouse, or every finger on the screen, with the zones of the picture under them.
    /// A key that was let go on a silent line turns out to be held. It is no new press.
    KeyStillDown(String),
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
pub struct Join(pub Option<Side>);

impl Action for Join {}

/// A game's own number for a team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Side(pub usize);

impl Input {
    /// The action, if this is the press of a control that has one of this type.
    pub fn pressed<A: Action>(&self) -> Option<&A> {
        if let Input::Press(action) = self { action.get() } else { None }
    }

    pub fn is_key_down(&self, wanted: &str) -> bool {
        matches!(self, Input::Key { code, down: true } if code == wanted)
    }
}

#[cfg(test)]
impl Pointer {
    pub fn mouse(position: Vec2, down: bool) -> Self {
        Self { position, down, origin: None }
    }
}
