//! A player, person or bot, and the orders that they can give.

use glam::Vec2;

use super::{BattleResult, Character, Feats, Signal, Slot, SolarSystem, Spacecraft, Team};
use crate::name::Name;
use crate::time::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PlayerId {
    Person(u32),
    Bot(u32),
}

impl PlayerId {
    pub fn is_bot(self) -> bool {
        matches!(self, PlayerId::Bot(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    pub team: Team,
    pub role: Role,
    /// They have touched nothing for a while.
    pub is_idle: bool,
    pub helm: Helm,
    /// A tap on the trigger can be over before the next step, and must still shoot.
    pub trigger_pulled: bool,
    pub news: Option<(Step, News)>,
    /// The last that they sent.
    pub signal: Option<(Step, Signal)>,
    pub feats: Feats,
    pub solar_system: SolarSystem,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Waiting,
    /// Holds a character, and launches once a round is on and `ready` has come.
    Picked {
        slot: Slot,
        ready: Step,
    },
    Flying(Spacecraft),
    /// Has no character, and is still looking at what is left of the last one.
    Wrecked {
        ship: Spacecraft,
        until: Step,
    },
}

/// What a player holds down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Helm {
    /// Only its direction counts.
    pub thrust: Vec2,
    /// A unit vector. Without one the ship points the way it flies.
    pub aim: Option<Vec2>,
    pub firing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Pick(Pick),
    SwitchTeam,
    Steer(Helm),
    ToggleCloak,
    Signal(Signal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Slot(Slot),
    /// The least damaged free one.
    Any(Character),
}

/// What happened to a player last, for their eyes alone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum News {
    Battle { result: BattleResult, mine: Character, theirs: Character, opponent: Name },
    OutOfHits,
    PickTaken(Character),
    TeamFull(Team),
}

impl Player {
    pub fn ship(&self) -> Option<&Spacecraft> {
        match &self.role {
            Role::Flying(ship) => Some(ship),
            _ => None,
        }
    }

    pub fn ship_mut(&mut self) -> Option<&mut Spacecraft> {
        match &mut self.role {
            Role::Flying(ship) => Some(ship),
            _ => None,
        }
    }

    pub fn slot(&self) -> Option<Slot> {
        match &self.role {
            Role::Picked { slot, .. } => Some(*slot),
            Role::Flying(ship) => Some(ship.slot),
            Role::Waiting | Role::Wrecked { .. } => None,
        }
    }

    pub fn is_core_commander(&self) -> bool {
        self.slot() == Some(Slot::CORE_COMMANDER)
    }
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
