//! Who is looking.

use crate::games::stratego::rules::{Effect, Player, World};

/// Whose eyes, which decides what cloaks and veils hide.
#[derive(Clone, Copy, Debug)]
pub enum Onlooker<'a> {
    Player(&'a Player),
    Spectator,
    /// A replay's viewer, from whom nothing is hidden.
    AllSeeing,
}

impl Onlooker<'_> {
    /// A spark on a cloaked ship would show a spectator where that is.
    pub(super) fn notices(self, world: &World, effect: &Effect) -> bool {
        let is_cloaked =
            world.player(effect.cause).and_then(Player::ship).is_some_and(|ship| ship.cloaked);
        !(is_cloaked && matches!(self, Onlooker::Spectator))
    }
}
