//! A player, person or bot.

use serde::{Deserialize, Serialize};

use super::{
    BattleResult, Character, Culprit, Feats, Helm, Planet, PlayerId, Signal, Slot, SolarSystem,
    Spacecraft, Team,
};
use space_stratego::name::Name;
use space_stratego::time::{Step, Steps};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    pub team: Team,
    pub role: Role,
    /// Their team is full. They fly nothing, and scout for it until they get a place.
    pub is_reserve: bool,
    /// When they got their place, or began to wait for one.
    pub since: Step,
    /// The host has put them on their team.
    pub is_placed: bool,
    /// When they were last made the Core Commander, or flew it.
    pub commanded: Option<Step>,
    /// They have touched nothing for a while.
    pub is_idle: bool,
    pub is_program: bool,
    /// A program with no pupil behind it. It has a place only while no person wants that place.
    pub gives_way: bool,
    pub is_warming_up: bool,
    /// How long their screen goes on showing another ship's old course. Zero for all but people on a slow connection.
    #[serde(default)]
    pub lag: Steps,
    /// Set while the player's connection is down: the step at which they leave, unless it comes back.
    pub leaves: Option<Step>,
    /// For a player who joined in mid-round: the step at which they are given a character, unless they have picked.
    pub pick_by: Option<Step>,
    /// The teammate that they watch when they are a scout.
    pub watches: Option<PlayerId>,
    pub helm: Helm,
    /// A tap on the trigger can be over before the next step, and must still shoot.
    pub trigger_pulled: bool,
    pub news: Option<(Step, News)>,
    /// The last signal that the player sent, and when.
    pub signal: Option<(Step, Signal)>,
    pub feats: Feats,
    pub solar_system: SolarSystem,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

/// What happened to a player last, for their eyes alone.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum News {
    Battle {
        result: BattleResult,
        mine: Character,
        theirs: Character,
        opponent: Name,
    },
    OutOfHits {
        by: Culprit,
    },
    PickTaken(Character),
    TeamFull(Team),
    GoToCommand,
    /// The Core Commander of the player's own team has escaped to this planet.
    Escaped(Planet),
    EnemyEscaped,
}

impl Player {
    /// Whether a person is playing, by hand or through their own code in the editor.
    pub fn is_person(&self) -> bool {
        !self.id.is_bot() && !self.gives_way
    }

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

    /// Also true while the player is looking at the Core Commander's wreck.
    pub fn is_or_was_core_commander(&self) -> bool {
        self.is_core_commander()
            || matches!(&self.role, Role::Wrecked { ship, .. } if ship.slot == Slot::CORE_COMMANDER)
    }

    pub fn is_core_commander(&self) -> bool {
        self.slot() == Some(Slot::CORE_COMMANDER)
    }
}
