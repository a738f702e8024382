//! What a player can tell their team.

use glam::Vec2;

use super::tuning::SIGNAL_COOLDOWN;
use super::{Planet, Player, PlayerId, World};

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

impl World {
    pub fn may_signal(&self, player: &Player) -> bool {
        self.settings.extras.signals
            && self.is_in_game()
            && player.signal.is_none_or(|(sent, _)| self.now - sent >= SIGNAL_COOLDOWN)
    }

    pub(super) fn signal(&mut self, id: PlayerId, signal: Signal) {
        if self.player(id).is_some_and(|player| self.may_signal(player)) {
            self.players.entry(id).and_modify(|player| player.signal = Some((self.now, signal)));
        }
    }
}
