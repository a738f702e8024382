//! What is remembered of a round, to tell of it. No rule reads it.

use glam::IVec2;
use serde::{Deserialize, Serialize};

use super::{BattleResult, Character, Culprit, Planet, Team, battle};
use space_stratego::name::Name;
use space_stratego::time::Steps;

/// One battle. If it had a winner, that is the first of the two.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Clash {
    /// The time since the round began.
    pub time: Steps,
    pub fighters: [Fighter; 2],
    pub is_draw: bool,
    pub planet: Planet,
    /// Where the second fighter was lost. The first may be cloaked.
    pub position: IVec2,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fighter {
    pub name: Name,
    pub team: Team,
    pub character: Character,
}

/// A ship that took its last hit.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Downing {
    /// The time since the round began.
    pub time: Steps,
    pub victim: Name,
    pub team: Team,
    pub by: Culprit,
}

/// What one player has done in this round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feats {
    pub battles_won: u32,
    /// Enemy ships that they beat in a battle, or gave the last shot.
    pub captures: u32,
    /// Time spent beside their Core Commander while an enemy was on its planet.
    pub seconds_on_guard: u32,
    /// The planets that the player flew to, or signalled about as a scout.
    pub planets_scouted: [bool; Planet::ALL.len()],
    pub flight: Steps,
    pub longest_flight: Steps,
}

/// A round's honours. Each names everyone who tied for it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Honours {
    pub most_battles: Option<(Vec<Name>, u32)>,
    /// The Core Commanders are left out, as they always last the round.
    pub longest_survivor: Option<(Vec<Name>, Steps)>,
}

impl Clash {
    /// Each fighter comes with its position.
    pub fn new(time: Steps, planet: Planet, mut sides: [(Fighter, IVec2); 2]) -> Self {
        let result = battle(sides[0].0.character, sides[1].0.character);
        if result == BattleResult::Lost {
            sides.reverse();
        }
        let [(first, _), (second, position)] = sides;
        let is_draw = result == BattleResult::Drew;
        Self { time, fighters: [first, second], is_draw, planet, position }
    }
}
