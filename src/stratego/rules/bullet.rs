//! Bullets in flight, and what they hit.

use glam::Vec2;

use super::tuning::{BULLET_RADIUS, MISSILE_TIME, MISSILE_TURNING, SHIP_RADIUS};
use super::*;
use crate::time::{STEP_SECONDS, Step};

#[derive(Clone, Copy, Debug, PartialEq)]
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

#[derive(Clone, Copy, Debug, PartialEq)]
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

    /// How far through this step it first touches the ship, from 0 to 1.
    ///
    /// It follows both paths through the whole step, so no speed lets it skip a target.
    fn time_of_hit(&self, ship: &Spacecraft) -> Option<f32> {
        let start = self.position - (ship.position - ship.velocity * STEP_SECONDS);
        let path = (self.velocity - ship.velocity) * STEP_SECONDS;
        let gap = start.length_squared() - (SHIP_RADIUS + BULLET_RADIUS).powi(2);
        if gap <= 0.0 {
            return Some(0.0);
        }
        let approach = -start.dot(path);
        let discriminant = approach * approach - path.length_squared() * gap;
        let time = (approach - discriminant.sqrt()) / path.length_squared();
        // A miss gives NaN, which is in no range.
        (0.0..=1.0).contains(&time).then_some(time)
    }
}

impl World {
    pub(super) fn fly_bullets(&mut self) {
        let mut bullets = std::mem::take(&mut self.bullets);
        bullets.retain_mut(|bullet| self.fly_bullet(bullet));
        self.bullets = bullets;
    }

    /// Whether it flies on.
    fn fly_bullet(&mut self, bullet: &mut Bullet) -> bool {
        if bullet.homes {
            self.steer_missile(bullet);
        }
        let target = self
            .ships()
            .filter(|(player, ship)| {
                ship.planet == bullet.planet && Some(player.team) != bullet.team()
            })
            .filter_map(|(player, ship)| {
                Some((bullet.time_of_hit(ship)?, ship.has(Power::Shield), player.id, ship.slot))
            })
            // A guard on top of its Core Commander takes the bullet.
            .min_by(|a, b| a.0.total_cmp(&b.0).then(b.3.index().cmp(&a.3.index())));
        if let Some((time, is_shielded, id, _)) = target {
            let attacker = match bullet.shooter {
                Shooter::Ship { id, .. } => Attacker::Ship(id),
                Shooter::Enemy(enemy) => Attacker::Enemy(enemy),
            };
            if !is_shielded {
                self.hit(id, bullet.position + bullet.velocity * STEP_SECONDS * time, attacker);
            }
            return false;
        }
        bullet.position += bullet.velocity * STEP_SECONDS;
        let is_spent = match bullet.shooter {
            Shooter::Ship { .. } => {
                (bullet.homes && self.now - bullet.fired >= MISSILE_TIME)
                    || self.strikes_boss(bullet)
            }
            Shooter::Enemy(_) => {
                let next_stretch = bullet.velocity.length() * STEP_SECONDS + BULLET_RADIUS;
                self.enemies.is_some()
                    && !spares_sanctuaries(bullet.planet, bullet.position, next_stretch)
            }
        };
        !is_spent
            && bullet.position.length() <= bullet.planet.radius()
            && self.is_in_shooters_area(bullet)
    }

    /// Toward the nearest uncloaked enemy that its shooter can see.
    fn steer_missile(&self, missile: &mut Bullet) {
        let Shooter::Ship { team, last_seen, .. } = missile.shooter else { return };
        let targets = self.ships().filter(|(player, ship)| {
            player.team != team
                && ship.planet == missile.planet
                && !ship.cloaked
                && in_game_area(last_seen, ship.position, 0.0)
        });
        let ways = targets
            .map(|(_, ship)| ship.position - missile.position)
            .filter(|way| *way != Vec2::ZERO);
        if let Some(way) = ways.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared())) {
            missile.velocity = missile.velocity.rotate_towards(way, MISSILE_TURNING * STEP_SECONDS);
        }
    }

    fn is_in_shooters_area(&self, bullet: &mut Bullet) -> bool {
        let Shooter::Ship { id, last_seen, .. } = &mut bullet.shooter else { return true };
        if let Some(ship) = self.player(*id).and_then(Player::ship) {
            if ship.planet != bullet.planet {
                return false;
            }
            *last_seen = ship.position;
        }
        in_game_area(*last_seen, bullet.position, 0.0)
    }
}
