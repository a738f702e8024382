//! The games of one room: one is on, and the others are shelved.

use crate::game::Game;
use crate::words::Words;

/// Stored rooms hold it.
pub type GameId = &'static str;

pub struct GameOnOffer {
    pub id: GameId,
    pub title: Words,
    pub game: Box<dyn Game>,
    /// Until it has been on, there is nothing of it to store.
    pub has_been_on: bool,
}

pub struct Games {
    pub on: GameOnOffer,
    pub shelved: Vec<GameOnOffer>,
}

impl Games {
    /// The one that is on comes first.
    pub fn all(&self) -> impl Iterator<Item = &GameOnOffer> {
        [&self.on].into_iter().chain(&self.shelved)
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut GameOnOffer> {
        [&mut self.on].into_iter().chain(&mut self.shelved)
    }

    pub fn change_to(&mut self, id: &str) {
        if let Some(other) = self.shelved.iter_mut().find(|other| other.id == id) {
            std::mem::swap(&mut self.on, other);
            self.on.has_been_on = true;
        }
    }
}
