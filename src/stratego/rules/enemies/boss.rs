//! The hive's queen. She sits in the middle of her planet, and only two teammates together can hurt her.

use glam::Vec2;
use rand::seq::IndexedRandom;

use super::Enemy;
use crate::stratego::rules::tuning::*;
use crate::stratego::rules::*;
use crate::time::Step;

/// In radians, from where she aims.
const FAN: [f32; 5] = [-0.5, -0.25, 0.0, 0.25, 0.5];

#[derive(Clone, Debug, PartialEq)]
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

    pub(super) fn guard(&mut self, world: &mut World) {
        let now = world.now;
        if self.spits.take_if(|spits| now >= *spits).is_some() {
            self.ready = now + BOSS_RELOAD;
            world.bullets.extend((0..).zip(FAN).map(|(barrel, angle)| {
                let way = Vec2::from_angle(angle).rotate(self.heading);
                let (position, velocity) = (way * BOSS_RADIUS, way * ACID_SPEED);
                Bullet {
                    shooter: Shooter::Enemy(Enemy::Boss),
                    barrel,
                    homes: false,
                    fired: now,
                    planet: Boss::PLANET,
                    position,
                    velocity,
                }
            }));
        } else if now >= self.ready && !self.lives() {
            *self = Boss::new(now);
        } else if now >= self.ready
            && self.spits.is_none()
            && let Some(target) = world.nearest_target(Boss::PLANET, Vec2::ZERO, BOSS_RANGE)
        {
            (self.heading, self.spits) =
                (target.normalize_or(self.heading), Some(now + BOSS_WARNING));
        }
    }
}

impl World {
    /// Whether the bullet has struck her, hurting or not.
    pub(in crate::stratego::rules) fn strikes_boss(&mut self, bullet: &Bullet) -> bool {
        let (Shooter::Ship { id, team, .. }, Some(Enemies { boss, .. })) =
            (bullet.shooter, &mut self.enemies)
        else {
            return false;
        };
        if bullet.planet != Boss::PLANET || !boss.lives() || bullet.position.length() > BOSS_RADIUS
        {
            return false;
        }
        let now = self.now;
        boss.attackers.retain(|&(other, _, at)| other != id && now - at <= TEAMWORK_TIME);
        let has_help = boss.attackers.iter().any(|&(_, side, _)| side == team);
        boss.attackers.push((id, team, now));
        boss.hits_left -= u8::from(has_help);

        let effect =
            |kind, position| Effect { kind, planet: Boss::PLANET, position, cause: id, at: now };
        self.effects.extend(has_help.then(|| effect(EffectKind::Hit, bullet.position)));
        if !boss.lives() {
            (boss.spits, boss.ready) = (None, now + BOSS_RETURN);
            self.effects.push(effect(EffectKind::Explosion, Vec2::ZERO));
            self.events.push(Event::BossSlain);
            if let Some(&power) =
                Power::ALL.choose(&mut self.chance()).filter(|_| self.settings.extras.artifacts)
            {
                self.lay(Artifact { power, planet: Boss::PLANET, position: Vec2::ZERO });
            }
        }
        true
    }
}
