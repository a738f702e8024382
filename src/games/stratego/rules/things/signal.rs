//! What a player can tell their team.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Planet;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Signal {
    pub phrase: Phrase,
    pub planet: Planet,
    pub position: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Phrase {
    CommanderSeen,
    Help,
    FollowMe,
    /// A click on the minimap.
    LookHere,
    /// The Core Commander's alone. It stands until the next.
    Order(Tactic),
}

/// How a Core Commander wants the team to play. Bots obey.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tactic {
    Attack,
    Defend,
    /// Some guard, and the rest attack.
    #[default]
    Split,
}

impl Phrase {
    /// Those that are about a place.
    pub const POINTING: [Phrase; 4] =
        [Phrase::CommanderSeen, Phrase::Help, Phrase::FollowMe, Phrase::LookHere];

    /// Those that have a key and a button, and are about where the player is.
    pub fn spoken(is_core_commander: bool) -> [Phrase; 3] {
        match is_core_commander {
            true => [Tactic::Attack, Tactic::Defend, Tactic::Split].map(Phrase::Order),
            false => [Phrase::CommanderSeen, Phrase::Help, Phrase::FollowMe],
        }
    }
}
