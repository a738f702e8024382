//! The three cannons that hover over planet 0.

use std::f32::consts::TAU;

use glam::Vec2;

use super::tuning::*;
use super::{Bullet, Enemy, Planet, Shooter, World};
use crate::time::{STEP_SECONDS, Step, Steps};

/// How long a cannon takes to drift once around its post.
const DRIFT_TIME: Steps = Steps::seconds(12.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cannon {
    pub position: Vec2,
    pub velocity: Vec2,
    /// Where it last shot. A barrel that followed its target would point out ships that the
    /// viewer cannot see.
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
}

impl World {
    pub(super) fn fire_cannons(&mut self) {
        let mut cannons = self.cannons;
        for (index, cannon) in cannons.iter_mut().enumerate() {
            let position = Cannon::place(index, self.now);
            cannon.velocity = (position - cannon.position) / STEP_SECONDS;
            cannon.position = position;
            if self.now >= cannon.ready
                && let Some(target) = self.nearest_target(Cannon::PLANET, position, CANNON_RANGE)
            {
                cannon.heading = (target - position).normalize_or(cannon.heading);
                cannon.ready = self.now + CANNON_RELOAD;
                self.bullets.push(Bullet {
                    shooter: Shooter::Enemy(Enemy::Cannon),
                    barrel: index as u8,
                    homes: false,
                    fired: self.now,
                    planet: Cannon::PLANET,
                    position: position + cannon.heading * CANNON_RADIUS,
                    velocity: cannon.heading * BULLET_SPEED,
                });
            }
        }
        self.cannons = cannons;
    }
}
