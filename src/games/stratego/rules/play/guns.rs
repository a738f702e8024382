//! Ships shoot.

use glam::Vec2;

use crate::games::stratego::rules::things::*;
use crate::games::stratego::rules::tuning::{SHIP_RADIUS, SPREAD_ANGLE};
use crate::games::stratego::rules::world::World;

pub fn fire_guns(world: &mut World) {
    let rules = world.rules();
    for player in world.players.values_mut() {
        let firing = std::mem::take(&mut player.trigger_pulled) || player.helm.firing;
        if firing
            && let Role::Flying(ship) = &mut player.role
            && let Some(speed) = ship.shoot(rules, world.now)
        {
            let angles: &[f32] = if ship.has(Power::SpreadShot) {
                &[0.0, -SPREAD_ANGLE, SPREAD_ANGLE]
            } else {
                &[0.0]
            };
            world.bullets.extend((0..).zip(angles).map(|(barrel, &angle)| {
                let way = Vec2::from_angle(angle).rotate(ship.heading);
                Bullet {
                    shooter: Shooter::Ship {
                        id: player.id,
                        team: player.team,
                        last_seen: ship.position,
                    },
                    barrel,
                    homes: ship.has(Power::HomingMissile),
                    fired: world.now,
                    planet: ship.planet,
                    position: ship.position + way * SHIP_RADIUS,
                    velocity: way * speed,
                }
            }));
        }
    }
}
