//! The family of simple plans that the bots and the rules are tested against.

use serde::{Deserialize, Serialize};

use crate::games::stratego::rules::Character::{self, NightSniper, PowerGlider, SquadronLeader};

/// One way to play that a person could keep to without thinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Plan {
    /// What attackers fly while there are any, and then whatever is most like it.
    pub pick: Character,
    /// In u: how far beside the enemy's Core Commander a gunner stays to shoot. At 0 it rams.
    pub range: u16,
    /// In u: how far an attacker keeps from a ship that would win a touch. At 0 it stands.
    pub berth: u16,
    /// The percentage of the crew that guards.
    pub guards: u8,
    /// For this many seconds of the round, nobody touches a flying key. With none, nobody ever does.
    pub leaves: Option<u16>,
}

impl Plan {
    pub const RUSH: Plan =
        Plan { pick: PowerGlider, range: 0, berth: 120, guards: 0, leaves: Some(0) };
    pub const SNIPE: Plan = Plan { pick: NightSniper, range: 520, berth: 320, ..Plan::RUSH };
    pub const MIXED: Plan = Plan { pick: SquadronLeader, range: 300, guards: 50, ..Plan::SNIPE };
    pub const SIT: Plan = Plan { guards: 100, leaves: None, ..Plan::RUSH };
}
