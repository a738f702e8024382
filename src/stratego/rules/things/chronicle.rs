//! What is remembered of a round, to tell of it. No rule reads it.

use super::{BattleResult, Character, Team, battle};
use crate::name::Name;
use crate::time::Steps;

/// One battle. If it had a winner, that is the first of the two.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clash {
    /// Into the round.
    pub time: Steps,
    pub fighters: [Fighter; 2],
    pub is_draw: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fighter {
    pub name: Name,
    pub team: Team,
    pub character: Character,
}

/// One player's, in this round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats {
    pub battles_won: u32,
    pub flight: Steps,
    pub longest_flight: Steps,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Honours {
    pub most_battles: Option<(Name, u32)>,
    /// The Core Commanders are left out, as they always last the round.
    pub longest_survivor: Option<(Name, Steps)>,
}

impl Clash {
    pub fn new(time: Steps, mut fighters: [Fighter; 2]) -> Self {
        let result = battle(fighters[0].character, fighters[1].character);
        if result == BattleResult::Lost {
            fighters.reverse();
        }
        Self { time, fighters, is_draw: result == BattleResult::Drew }
    }
}
