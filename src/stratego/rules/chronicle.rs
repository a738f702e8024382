//! What is remembered of a round, to tell of it. No rule reads it.

use super::{BattleResult, Character, Player, Team, World};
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
    pub(super) fn new(time: Steps, mut fighters: [Fighter; 2]) -> Self {
        let result = super::battle(fighters[0].character, fighters[1].character);
        if result == BattleResult::Lost {
            fighters.reverse();
        }
        Self { time, fighters, is_draw: result == BattleResult::Drew }
    }
}

impl World {
    pub(super) fn count_flight_times(&mut self) {
        for player in self.players.values_mut() {
            let is_aloft = player.ship().is_some() && !player.is_core_commander();
            let feats = &mut player.feats;
            feats.flight = Steps(if is_aloft { feats.flight.0 + 1 } else { 0 });
            feats.longest_flight = feats.longest_flight.max(feats.flight);
        }
    }

    pub(super) fn honours(&self) -> Honours {
        fn best<T: Ord + Default>(world: &World, feat: fn(&Player) -> T) -> Option<(Name, T)> {
            let best = world.players.values().max_by_key(|player| feat(player))?;
            (feat(best) > T::default()).then(|| (best.name.clone(), feat(best)))
        }
        Honours {
            most_battles: best(self, |player| player.feats.battles_won),
            longest_survivor: best(self, |player| player.feats.longest_flight),
        }
    }
}
