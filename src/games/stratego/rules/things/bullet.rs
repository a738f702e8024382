//! A bullet in flight.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Enemy, Planet, PlayerId, Team};
use crate::games::stratego::rules::tuning::{AIM_ALLOWANCE, BULLET_RADIUS, SHIP_RADIUS};
use space_stratego::time::{STEP_SECONDS, Step};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bullet {
    pub shooter: Shooter,
    /// Tells apart the bullets that leave together.
    pub barrel: u8,
    /// It is a missile.
    pub homes: bool,
    pub fired: Step,
    pub planet: Planet,
    pub position: Vec2,
    pub velocity: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shooter {
    /// `last_seen` keeps the shooter's game area in place if the bullet outlives the ship.
    Ship {
        id: PlayerId,
        team: Team,
        last_seen: Vec2,
    },
    Enemy(Enemy),
}

impl Bullet {
    /// An enemy's bullet has none.
    pub fn team(&self) -> Option<Team> {
        match self.shooter {
            Shooter::Ship { team, .. } => Some(team),
            Shooter::Enemy(_) => None,
        }
    }

    /// How far through this step it first touches a ship that ends the step at `position`, from 0 to 1.
    ///
    /// It follows both paths through the whole step, so no speed lets it skip a target.
    pub fn time_of_hit(&self, position: Vec2, velocity: Vec2) -> Option<f32> {
        let start = self.position - (position - velocity * STEP_SECONDS);
        let path = (self.velocity - velocity) * STEP_SECONDS;
        let gap = start.length_squared() - (SHIP_RADIUS + self.reach()).powi(2);
        if gap <= 0.0 {
            return Some(0.0);
        }
        let approach = -start.dot(path);
        let discriminant = approach * approach - path.length_squared() * gap;
        let time = (approach - discriminant.sqrt()) / path.length_squared();
        // A miss gives NaN, which no range contains.
        (0.0..=1.0).contains(&time).then_some(time)
    }

    fn reach(&self) -> f32 {
        match self.shooter {
            Shooter::Ship { id, .. } if !id.is_bot() => BULLET_RADIUS + AIM_ALLOWANCE,
            _ => BULLET_RADIUS,
        }
    }
}
