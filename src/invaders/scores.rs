//! The live ranking, and the room's best scores.

use std::cmp::Reverse;

use crate::game::SeatId;
use crate::name::Name;

pub const BEST_SCORES: usize = 10;

#[derive(Default)]
pub struct Scores {
    ranking: Vec<Placing>,
    best: Vec<(Name, u32)>,
}

#[derive(Hash)]
pub struct Placing {
    pub seat: SeatId,
    pub name: Name,
    pub score: u32,
}

impl Scores {
    /// Leader first.
    pub fn ranking(&self) -> &[Placing] {
        &self.ranking
    }

    /// Best first.
    pub fn best(&self) -> &[(Name, u32)] {
        &self.best
    }

    /// Equal scores keep their order, so nobody is passed without being beaten.
    pub fn rank(&mut self, mut placings: Vec<Placing>) {
        let place = |seat| {
            self.ranking.iter().position(|earlier| earlier.seat == seat).unwrap_or(usize::MAX)
        };
        placings.sort_by_cached_key(|placing| (Reverse(placing.score), place(placing.seat)));
        self.ranking = placings;
    }

    pub fn rename(&mut self, old: &Name, new: &Name) {
        self.best
            .iter_mut()
            .filter(|(name, _)| name == old)
            .for_each(|(name, _)| *name = new.clone());
    }

    pub fn clear_best(&mut self) {
        self.best.clear();
    }

    pub fn record(&mut self, name: &Name, score: u32) {
        if score > 0 {
            let place = self.best.partition_point(|(_, earlier)| *earlier >= score);
            self.best.insert(place, (name.clone(), score));
            self.best.truncate(BEST_SCORES);
        }
    }
}
