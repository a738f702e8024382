//! The whole state of one player's game.

use glam::IVec2;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::{Baby, Body, Bullet, Explosion, House, Swarm, Victim};
use space_stratego::time::Step;

pub const LIVES: u8 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub now: Step,
    pub baby: Baby,
    pub swarm: Swarm,
    pub houses: Vec<House>,
    /// There is at most one lizard, as each leaves the field before the next comes.
    pub lizard: Option<Body>,
    pub bullets: Vec<Bullet>,
    pub explosions: Vec<Explosion>,
    pub score: u32,
    pub lives: u8,
    pub lizards_shot: u32,
    /// Counted from 1.
    pub wave: u32,
    pub wave_began: Step,
    pub(super) lizard_counter: u32,
    /// No more lizards come in a wave once one is shot, or waiting for lizards would score more than playing.
    pub(super) lizard_is_shot: bool,
    pub(super) rng: Xoshiro256PlusPlus,
}

impl Board {
    pub fn new(seed: u64) -> Self {
        let now = Step::default();
        Self {
            now,
            baby: Baby::new(),
            swarm: Swarm::of_wave(1),
            houses: House::row(),
            lizard: None,
            bullets: Vec::new(),
            explosions: Vec::new(),
            score: 0,
            lives: LIVES,
            lizards_shot: 0,
            wave: 1,
            wave_began: now,
            lizard_counter: 200,
            lizard_is_shot: false,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// A board whose game is over, with nothing left but its score.
    pub fn ended(seed: u64, score: u32) -> Self {
        Self { score, lives: 0, ..Self::new(seed) }
    }

    pub fn is_over(&self) -> bool {
        self.lives == 0
            || self.swarm.bugs.iter().any(|bug| bug.body.bottom() > self.baby.body.top())
    }

    pub fn baby_is_safe(&self) -> bool {
        self.now < self.baby.safe_until
    }

    pub(super) fn explode(&mut self, victim: Victim, position: IVec2) {
        self.score += victim.points();
        self.explosions.push(Explosion { victim, position, at: self.now });
    }
}
