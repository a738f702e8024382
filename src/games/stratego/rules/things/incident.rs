//! What happened in the latest step, for whoever keeps count. No rule reads it.

use super::{BattleResult, Character, Enemy, Planet, PlayerId, Power, Team};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Incident {
    Started(Team, Planet),
    Launched(Character),
    /// A battle makes two of these, one for each side.
    Fought {
        mine: Character,
        theirs: Character,
        result: BattleResult,
    },
    Hit {
        victim: Character,
        by: Attacker,
        is_fatal: bool,
    },
    Webbed,
    Took(Power),
    BossSlain,
    Escaped,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attacker {
    Ship(PlayerId),
    Enemy(Enemy),
}
