//! Who beats whom.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Character::{self, CoreCommander, Engineer, ReconDrone, StarCommander, StealthSquad};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum BattleResult {
    Won,
    Lost,
    Drew,
}

/// How a battle ends for `mine`.
pub fn battle(mine: Character, theirs: Character) -> BattleResult {
    match (mine, theirs) {
        (CoreCommander, CoreCommander) => BattleResult::Drew,
        (_, CoreCommander) | (Engineer, ReconDrone) | (StealthSquad, StarCommander) => {
            BattleResult::Won
        }
        (CoreCommander, _) | (ReconDrone, Engineer) | (StarCommander, StealthSquad) => {
            BattleResult::Lost
        }
        (ReconDrone, _) | (_, ReconDrone) => BattleResult::Drew,
        _ => match mine.rank().cmp(&theirs.rank()) {
            Ordering::Greater => BattleResult::Won,
            Ordering::Less => BattleResult::Lost,
            Ordering::Equal => BattleResult::Drew,
        },
    }
}
