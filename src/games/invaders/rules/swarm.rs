//! The bugs, which march and fire as one.

use glam::{IVec2, ivec2};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Body, Bullet, Gun};
use space_stratego::time::Step;

const FIRST_BUG: IVec2 = ivec2(120, 100);
const SPACING: IVec2 = ivec2(60, 40);
const COLUMNS: i32 = 7;
const DROP: i32 = 20;
const FIRE_CHANCE: f32 = 0.06;

/// Each row has its own kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Insect {
    Ladybug,
    Beetle,
    Bee,
    Moth,
}

impl Insect {
    pub const ALL: [Insect; 4] = [Insect::Ladybug, Insect::Beetle, Insect::Bee, Insect::Moth];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bug {
    pub insect: Insect,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swarm {
    pub bugs: Vec<Bug>,
    /// 1 is to the right.
    pub direction: i32,
    /// How far all of them have come from where they started.
    pub marched: IVec2,
    counter: u32,
    gun: Gun,
}

impl Swarm {
    pub fn of_wave(wave: u32) -> Self {
        let rows = (0..).zip(Insect::ALL).take(wave as usize);
        let bugs = rows.flat_map(|(row, insect)| {
            (0..COLUMNS).map(move |column| {
                let position = FIRST_BUG + SPACING * ivec2(column, row);
                Bug { insect, body: Body { position, size: Body::BUG } }
            })
        });
        Self {
            bugs: bugs.collect(),
            direction: 1,
            marched: IVec2::ZERO,
            counter: 100,
            gun: Gun::BUG,
        }
    }

    pub fn march(&mut self) {
        let mut stride = ivec2(self.direction, 0);
        if self.counter > 200 {
            (self.counter, self.direction) = (0, -self.direction);
            if self.direction > 0 {
                stride.y = DROP;
            }
        }
        self.counter += 1;
        self.marched += stride;
        self.bugs.iter_mut().for_each(|bug| bug.body.position += stride);
    }

    pub fn fire(&mut self, now: Step, rng: &mut impl Rng) -> Option<Bullet> {
        // Both numbers are drawn in every step, so that all boards with one seed are fired on in the same steps.
        let [roll, pick]: [f32; 2] = rng.random();
        let picked = self
            .bugs
            .get((pick * self.bugs.len() as f32) as usize)
            .filter(|_| roll < FIRE_CHANCE)?;
        let places = self.bugs.iter().map(|bug| bug.body.position);
        let front =
            places.filter(|place| place.x == picked.body.position.x).max_by_key(|place| place.y)?;
        self.gun.fire(front, now)
    }
}
