//! The orders that a player can give.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Character, Signal, Slot};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Pick(Pick),
    /// Leaves the choice of character to the rules.
    PickForMe,
    SwitchTeam,
    Steer(Helm),
    ToggleCloak,
    Signal(Signal),
    /// A scout turns to the next teammate in flight.
    WatchNext,
}

/// What a player holds down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Helm {
    /// Only its direction counts.
    pub thrust: Vec2,
    /// A unit vector. Without one the ship points the way it flies.
    pub aim: Option<Vec2>,
    pub firing: bool,
    #[serde(default)]
    pub bursting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    Slot(Slot),
    /// The least damaged free character of this kind.
    Any(Character),
}

impl Pick {
    pub fn covers(self, slot: Slot) -> bool {
        self == Pick::Slot(slot) || self == Pick::Any(slot.character())
    }

    pub fn character(self) -> Character {
        match self {
            Pick::Slot(slot) => slot.character(),
            Pick::Any(character) => character,
        }
    }
}
