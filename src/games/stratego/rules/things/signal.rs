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
    /// Only the Core Commander can give an order. It stands until the next one.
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
    /// The phrases that point to a place.
    pub const POINTING: [Phrase; 4] =
        [Phrase::CommanderSeen, Phrase::Help, Phrase::FollowMe, Phrase::LookHere];

    /// The three phrases that a player has keys and buttons for.
    pub fn spoken(is_core_commander: bool) -> [Phrase; 3] {
        match is_core_commander {
            true => [Tactic::Attack, Tactic::Defend, Tactic::Split].map(Phrase::Order),
            false => [Phrase::CommanderSeen, Phrase::Help, Phrase::FollowMe],
        }
    }
}
