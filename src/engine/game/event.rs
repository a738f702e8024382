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
    /// Input from someone who is looking at the game's own start screen.
    NewcomerInput(SeatId, Input),
    /// A player's connection has dropped or come back, or they have become idle or ceased to be.
    Changed(SeatId),
    /// Someone has a new name. They may have left.
    Renamed(SeatId),
    /// Someone who is not playing will never be back, so nothing of them is to be kept.
    Forgotten(SeatId),
    /// The host is deleting someone who has left, so even what outlasts a forgotten person must go.
    /// `Forgotten` follows.
    Deleted(SeatId),
    /// The host holds the start (true), or has released it (false).
    StartHeld(bool),
}

/// One thing that a viewer has done.
///
/// ```
/// use space_stratego::prelude::*;
///
/// let input = Input::Key { code: "Space".into(), down: true };
/// assert!(input.is_key_down("Space"));
/// assert!(!input.is_key_down("KeyA"));
/// ```
#[derive(Clone, Debug)]
pub enum Input {
    /// A key has been pressed or released.
    Key {
        /// The key's position, as in the browser's `KeyboardEvent.code`.
        code: String,
        /// True for a press, and false for a release.
        down: bool,
    },
    /// What the key that is pressed next types, for a game that takes all keys.
    Typed(char),
    /// A key is held, but this is no new press: it went down in a pause, or counted as released while the
    /// connection was silent.
    KeyStillDown(String),
    /// The mouse, or every finger on the screen, with the zones of the picture under them.
    Pointers(Vec<Pointer>, Targets),
    /// The press of a control that the viewer had on screen.
    Press(AnyAction),
    /// Every key and pointer counts as released, for instance because the connection has changed or fallen silent.
    LetGo,
}

/// The mouse, or one finger on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// Where the pointer is, in CSS pixels from the window's top left corner.
    pub position: Vec2,
    /// Whether the button is held, or the finger touches.
    pub down: bool,
    /// Where a finger first touched. A mouse has none.
    pub origin: Option<Vec2>,
    /// The mouse's button, as in the browser's `MouseEvent.button`. It is 0 unless there is a canvas on the screen.
    pub button: u8,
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
    /// The newcomer will wait as a reserve if the team is full.
    pub will_wait: bool,
}

impl Input {
    /// The action, if this is the press of a control that has one of this type.
    pub fn pressed<A: Action>(&self) -> Option<&A> {
        if let Input::Press(action) = self { action.get() } else { None }
    }

    /// Whether this is a press of the key with this code, such as `"Space"` or `"KeyA"`.
    pub fn is_key_down(&self, wanted: &str) -> bool {
        matches!(self, Input::Key { code, down: true } if code == wanted)
    }
}

impl Pointer {
    /// The mouse at this place, with its button down or not.
    pub fn mouse(position: Vec2, down: bool) -> Self {
        Self { position, down, origin: None, button: 0 }
    }
}
