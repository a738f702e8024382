//! What a player can tell their team.

use glam::Vec2;

use super::Planet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Signal {
    pub phrase: Phrase,
    pub planet: Planet,
    pub position: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phrase {
    CommanderSeen,
    Help,
    FollowMe,
    /// A click on the minimap.
    LookHere,
}

impl Phrase {
    /// Those that have a key and a button, and are about where the player is.
    pub const SPOKEN: [Phrase; 3] = [Phrase::CommanderSeen, Phrase::Help, Phrase::FollowMe];
}
