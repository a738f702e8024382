//! Bullets in flight, and what they hit.

use glam::Vec2;

use super::damage::hit;
use super::enemies::strikes_boss;
use crate::games::stratego::rules::things::*;
use crate::games::stratego::rules::tuning::{
    BULLET_RADIUS, MAX_HIT_DRIFT, MISSILE_TIME, MISSILE_TURNING,
};
use crate::games::stratego::rules::world::World;
use space_stratego::time::{STEP_SECONDS, Steps};

pub fn fly_bullets(world: &mut World) {
    let mut bullets = std::mem::take(&mut world.bullets);
    bullets.retain_mut(|bullet| fly_bullet(world, bullet));
    world.bullets = bullets;
}

/// Returns whether the bullet flies on.
fn fly_bullet(world: &mut World, bullet: &mut Bullet) -> bool {
    if bullet.homes {
        steer_missile(world, bullet);
    }
    let lag = match bullet.shooter {
        Shooter::Ship { id, .. } => world.player(id).map(|shooter| shooter.lag).unwrap_or_default(),
        Shooter::Enemy(_) => Steps(0),
    };
    let target = world
        .ships()
        .filter(|(player, ship)| ship.planet == bullet.planet && Some(player.team) != bullet.team())
        .filter_map(|(player, ship)| {
            let places = ship.places_for(lag, MAX_HIT_DRIFT, world.now).into_iter();
            let time =
                places.filter_map(|it| bullet.time_of_hit(it, ship.velocity)).reduce(f32::min)?;
            Some((time, ship.has(Power::Shield), player.id, ship.slot))
        })
        // A guard on top of its Core Commander takes the bullet.
        .min_by(|a, b| a.0.total_cmp(&b.0).then(b.3.index().cmp(&a.3.index())));
    if let Some((time, is_shielded, id, _)) = target {
        let attacker = match bullet.shooter {
            Shooter::Ship { id, .. } => Attacker::Ship(id),
            Shooter::Enemy(enemy) => Attacker::Enemy(enemy),
        };
        if !is_shielded {
            hit(world, id, bullet.position + bullet.velocity * STEP_SECONDS * time, attacker);
        }
        return false;
    }
    bullet.position += bullet.velocity * STEP_SECONDS;
    let is_spent = match bullet.shooter {
        Shooter::Ship { .. } => {
            (bullet.homes && world.now - bullet.fired >= MISSILE_TIME)
                || strikes_boss(world, bullet)
        }
        Shooter::Enemy(_) => {
            let next_stretch = bullet.velocity.length() * STEP_SECONDS + BULLET_RADIUS;
            world.enemies.is_some()
                && !spares_sanctuaries(bullet.planet, bullet.position, next_stretch)
        }
    };
    !is_spent
        && bullet.position.length() <= bullet.planet.radius()
        && is_in_shooters_area(world, bullet)
}

/// Turns a missile toward the nearest uncloaked enemy that its shooter can see.
fn steer_missile(world: &World, missile: &mut Bullet) {
    let Shooter::Ship { team, last_seen, .. } = missile.shooter else { return };
    let targets = world.ships().filter(|(player, ship)| {
        player.team != team
            && ship.planet == missile.planet
            && !ship.cloaked
            && in_game_area(last_seen, ship.position, 0.0)
    });
    let ways =
        targets.map(|(_, ship)| ship.position - missile.position).filter(|way| *way != Vec2::ZERO);
    if let Some(way) = ways.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared())) {
        missile.velocity = missile.velocity.rotate_towards(way, MISSILE_TURNING * STEP_SECONDS);
    }
}

fn is_in_shooters_area(world: &World, bullet: &mut Bullet) -> bool {
    let Shooter::Ship { id, last_seen, .. } = &mut bullet.shooter else { return true };
    if let Some(ship) = world.player(*id).and_then(Player::ship) {
        if ship.planet != bullet.planet {
            return false;
        }
        *last_seen = ship.position;
    }
    in_game_area(*last_seen, bullet.position, 0.0)
}
