//! The hive's queen. She sits in the middle of her planet, and only two teammates together can hurt her.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Bullet, Enemy, Planet, PlayerId, Shooter, Team};
use crate::games::stratego::rules::tuning::*;
use space_stratego::time::Step;

/// The directions of her acid, in radians from where she aims.
const FAN: [f32; 5] = [-0.5, -0.25, 0.0, 0.25, 0.5];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Boss {
    pub hits_left: u8,
    /// Where she last took aim.
    pub heading: Vec2,
    /// While she rears up: when she will spit.
    pub spits: Option<Step>,
    /// When she can take aim again, or is back if she was slain.
    ready: Step,
    /// Who has hit her lately, and when.
    attackers: Vec<(PlayerId, Team, Step)>,
}

impl Boss {
    pub const PLANET: Planet = Planet::Hive;

    pub(super) fn new(now: Step) -> Self {
        Self {
            hits_left: BOSS_HITS,
            heading: Vec2::X,
            spits: None,
            ready: now,
            attackers: Vec::new(),
        }
    }

    pub fn lives(&self) -> bool {
        self.hits_left > 0
    }

    /// Gives the acid that she spits, if she does. `target` is the nearest ship in her range.
    pub fn guard(&mut self, target: Option<Vec2>, now: Step) -> Vec<Bullet> {
        if self.spits.take_if(|spits| now >= *spits).is_some() {
            self.ready = now + BOSS_RELOAD;
            return self.acid(now);
        }
        if now >= self.ready && !self.lives() {
            *self = Boss::new(now);
        } else if now >= self.ready
            && self.spits.is_none()
            && let Some(target) = target
        {
            (self.heading, self.spits) =
                (target.normalize_or(self.heading), Some(now + BOSS_WARNING));
        }
        Vec::new()
    }

    /// Returns whether the hit hurts her.
    pub fn take_hit(&mut self, id: PlayerId, team: Team, now: Step) -> bool {
        self.attackers.retain(|&(other, _, at)| other != id && now - at <= TEAMWORK_TIME);
        let has_help = self.attackers.iter().any(|&(_, side, _)| side == team);
        self.attackers.push((id, team, now));
        self.hits_left -= u8::from(has_help);
        if !self.lives() {
            (self.spits, self.ready) = (None, now + BOSS_RETURN);
        }
        has_help
    }

    fn acid(&self, now: Step) -> Vec<Bullet> {
        let drops = (0..).zip(FAN).map(|(barrel, angle)| {
            let way = Vec2::from_angle(angle).rotate(self.heading);
            Bullet {
                shooter: Shooter::Enemy(Enemy::Boss),
                barrel,
                homes: false,
                fired: now,
                planet: Boss::PLANET,
                position: way * BOSS_RADIUS,
                velocity: way * ACID_SPEED,
            }
        });
        drops.collect()
    }
}
