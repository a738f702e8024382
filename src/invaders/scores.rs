//! The live ranking, and the room's best scores.

use std::cmp::Reverse;

use crate::game::SeatId;
use crate::name::Name;

pub const BEST_SCORES: usize = 10;

#[derive(Default, Hash)]
pub struct Scores {
    ranking: Vec<Standing>,
    best: Vec<(Name, u32)>,
}

#[derive(Hash)]
pub struct Standing {
    pub seat: SeatId,
    pub name: Name,
    pub score: u32,
}

impl Scores {
    /// Leader first.
    pub fn ranking(&self) -> &[Standing] {
        &self.ranking
    }

    /// Best first.
    pub fn best(&self) -> &[(Name, u32)] {
        &self.best
    }

    /// Equal scores keep their order, so nobody is passed without being beaten.
    pub fn rank(&mut self, mut standings: Vec<Standing>) {
        let place = |seat| {
            self.ranking.iter().position(|earlier| earlier.seat == seat).unwrap_or(usize::MAX)
        };
        standings.sort_by_cached_key(|standing| (Reverse(standing.score), place(standing.seat)));
        self.ranking = standings;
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
