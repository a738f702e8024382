//! The live ranking, and the room's best scores.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use space_stratego::game::SeatId;
use space_stratego::name::Name;
use space_stratego::time::Step;

pub const BEST_SCORES: usize = 10;
/// More scores are kept than shown, so that others can move up when someone's scores are removed.
const KEPT_SCORES: usize = 5 * BEST_SCORES;

#[derive(Default, Serialize, Deserialize)]
pub struct Scores {
    #[serde(skip)]
    ranking: Vec<Placing>,
    best: Vec<Best>,
}

#[derive(Clone, Hash, Serialize, Deserialize)]
pub struct Best {
    pub name: Name,
    pub score: u32,
    /// None once the room has forgotten the person. The name then never changes.
    pub seat: Option<SeatId>,
    /// When the game began, if it may still be running.
    pub game: Option<Step>,
}

#[derive(Hash)]
pub struct Placing {
    pub seat: SeatId,
    pub name: Name,
    pub is_program: bool,
    pub score: u32,
}

impl Scores {
    /// Leader first.
    pub fn ranking(&self) -> &[Placing] {
        &self.ranking
    }

    /// Best first.
    pub fn best(&self) -> &[Best] {
        &self.best[..self.best.len().min(BEST_SCORES)]
    }

    /// Equal scores keep their order, so nobody is passed without being beaten.
    pub fn rank(&mut self, mut placings: Vec<Placing>) {
        let place = |seat| {
            self.ranking.iter().position(|earlier| earlier.seat == seat).unwrap_or(usize::MAX)
        };
        placings.sort_by_cached_key(|placing| (Reverse(placing.score), place(placing.seat)));
        self.ranking = placings;
    }

    pub fn rename(&mut self, seat: SeatId, name: &Name) {
        self.best_of(seat).for_each(|best| best.name = name.clone());
    }

    pub fn forget(&mut self, seat: SeatId) {
        self.best_of(seat).for_each(|best| (best.seat, best.game) = (None, None));
    }

    pub fn strike(&mut self, seat: SeatId) {
        self.best.retain(|best| best.seat != Some(seat));
    }

    pub fn clear_best(&mut self) {
        self.best.clear();
    }

    /// Adds a score, replacing any earlier score of the same game.
    pub fn record(&mut self, new: Best) {
        self.best.retain(|old| new.game.is_none() || (old.seat, old.game) != (new.seat, new.game));
        if new.score > 0 {
            let place = self.best.partition_point(|earlier| earlier.score >= new.score);
            self.best.insert(place, new);
            self.best.truncate(KEPT_SCORES);
        }
    }

    fn best_of(&mut self, seat: SeatId) -> impl Iterator<Item = &mut Best> {
        self.best.iter_mut().filter(move |best| best.seat == Some(seat))
    }
}
