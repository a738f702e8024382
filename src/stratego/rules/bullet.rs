//! Bullets in flight, and what they hit.

use glam::Vec2;

use super::tuning::{BULLET_RADIUS, SHIP_RADIUS};
use super::{
    Defeat, Effect, EffectKind, News, Planet, Player, PlayerId, Spacecraft, Team, World,
    in_game_area,
};
use crate::time::{STEP_SECONDS, Step};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    pub shooter: Shooter,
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
    Cannon(usize),
}

impl Bullet {
    /// A cannon's bullet has none.
    pub fn team(&self) -> Option<Team> {
        match self.shooter {
            Shooter::Ship { team, .. } => Some(team),
            Shooter::Cannon(_) => None,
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
        let target = self
            .ships()
            .filter(|(player, ship)| {
                ship.planet == bullet.planet && Some(player.team) != bullet.team()
            })
            .filter_map(|(player, ship)| {
                Some((bullet.time_of_hit(ship)?, player.team, player.id, ship.slot))
            })
            // A guard on top of its Core Commander takes the bullet.
            .min_by(|a, b| a.0.total_cmp(&b.0).then(b.3.index().cmp(&a.3.index())));
        if let Some((time, team, id, slot)) = target {
            let position = bullet.position + bullet.velocity * STEP_SECONDS * time;
            self.effects.push(Effect {
                kind: EffectKind::Hit,
                planet: bullet.planet,
                position,
                cause: id,
                at: self.now,
            });
            self.rosters[team].0[slot.index()] -= 1;
            if self.hits_left(team, slot) == 0 {
                self.tell(id, News::OutOfHits);
                self.destroy(id, Defeat::ShotDown);
            }
            return false;
        }
        bullet.position += bullet.velocity * STEP_SECONDS;
        bullet.position.length() <= bullet.planet.radius() && self.is_in_shooters_area(bullet)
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
