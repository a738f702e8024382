//! The three cannons that hover over planet 0.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Bullet, Enemy, Planet, Shooter};
use crate::games::stratego::rules::tuning::*;
use space_stratego::time::{STEP_SECONDS, Step, Steps};

/// How long a cannon takes to drift once around its post.
const DRIFT_TIME: Steps = Steps::seconds(12.0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cannon {
    pub position: Vec2,
    pub velocity: Vec2,
    /// The direction of the cannon's last shot. A barrel that followed its target would point out ships that the viewer
    /// cannot see.
    pub heading: Vec2,
    ready: Step,
}

impl Cannon {
    pub const PLANET: Planet = Planet::Rock;

    pub fn all(now: Step) -> [Cannon; 3] {
        std::array::from_fn(|index| Cannon {
            position: Cannon::place(index, now),
            velocity: Vec2::ZERO,
            heading: Vec2::NEG_Y,
            ready: now,
        })
    }

    fn place(index: usize, now: Step) -> Vec2 {
        let turns = (now.0 % DRIFT_TIME.0) as f32 / DRIFT_TIME.0 as f32 + index as f32 / 3.0;
        CANNON_POSTS[index] + Vec2::from_angle(turns * TAU) * CANNON_DRIFT
    }

    pub fn drift(&mut self, index: usize, now: Step) {
        let position = Cannon::place(index, now);
        (self.position, self.velocity) = (position, (position - self.position) / STEP_SECONDS);
    }

    pub fn is_ready(&self, now: Step) -> bool {
        now >= self.ready
    }

    pub fn fire(&mut self, index: usize, target: Vec2, now: Step) -> Bullet {
        self.heading = (target - self.position).normalize_or(self.heading);
        self.ready = now + CANNON_RELOAD;
        Bullet {
            shooter: Shooter::Enemy(Enemy::Cannon),
            barrel: index as u8,
            homes: false,
            fired: now,
            planet: Cannon::PLANET,
            position: self.position + self.heading * CANNON_RADIUS,
            velocity: self.heading * BULLET_SPEED,
        }
    }
}
