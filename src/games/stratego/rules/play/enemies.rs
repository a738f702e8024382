//! The planets' enemies attack, and the queen is attacked.

use glam::Vec2;
use rand::seq::IndexedRandom;

use super::damage::hit;
use super::weather::weather;
use crate::games::stratego::rules::things::*;
use crate::games::stratego::rules::tuning::{
    BOSS_RADIUS, BOSS_RANGE, CANNON_RANGE, SPIDER_RANGE, WEB_RADIUS,
};
use crate::games::stratego::rules::world::World;
use space_stratego::time::STEP_SECONDS;

pub fn fire_cannons(world: &mut World) {
    let mut cannons = world.cannons;
    for (index, cannon) in cannons.iter_mut().enumerate() {
        cannon.drift(index, world.now);
        if cannon.is_ready(world.now)
            && let Some(target) =
                world.nearest_target(Cannon::PLANET, cannon.position, CANNON_RANGE)
        {
            world.bullets.push(cannon.fire(index, target, world.now));
        }
    }
    world.cannons = cannons;
}

pub fn rouse_enemies(world: &mut World) {
    let Some(mut enemies) = world.enemies.take() else { return };
    enemies.hazards.extend(weather(world));
    for (index, spider) in enemies.spiders.iter_mut().enumerate() {
        spider.walk(index, world.now);
        if spider.is_ready(world.now)
            && let Some(target) =
                world.nearest_target(Spider::PLANET, spider.position, SPIDER_RANGE)
            && spares_sanctuaries(Spider::PLANET, target, WEB_RADIUS)
        {
            enemies.hazards.push(spider.throw_web(target, world.now));
        }
    }
    enemies.hazards.retain_mut(|hazard| rage(world, hazard));
    let target = world.nearest_target(Boss::PLANET, Vec2::ZERO, BOSS_RANGE);
    world.bullets.extend(enemies.boss.guard(target, world.now));
    world.enemies = Some(enemies);
}

/// Moves a hazard, and harms the ships that it catches. Returns whether the hazard goes on.
fn rage(world: &mut World, hazard: &mut Hazard) -> bool {
    if world.now < hazard.strikes {
        return true;
    }
    hazard.position += hazard.velocity * STEP_SECONDS;
    let victims = world.ships().filter(|(player, ship)| hazard.catches(player.id, ship, world.now));
    let victims: Vec<_> = victims.map(|(player, ship)| (player.id, ship.position)).collect();
    for (id, position) in victims {
        match hazard.kind {
            HazardKind::Lava => hit(world, id, position, Attacker::Enemy(Enemy::Volcano)),
            HazardKind::Storm => hit(world, id, position, Attacker::Enemy(Enemy::Storm)),
            HazardKind::Web => world.incidents.push(Incident::Webbed),
        }
    }
    world.now - hazard.strikes < hazard.kind.length()
}

/// Whether the bullet has struck the queen, even if it did not hurt her.
pub fn strikes_boss(world: &mut World, bullet: &Bullet) -> bool {
    let (Shooter::Ship { id, team, .. }, Some(Enemies { boss, .. })) =
        (bullet.shooter, &mut world.enemies)
    else {
        return false;
    };
    if bullet.planet != Boss::PLANET || !boss.lives() || bullet.position.length() > BOSS_RADIUS {
        return false;
    }
    let now = world.now;
    let is_hurt = boss.take_hit(id, team, now);
    let effect =
        |kind, position| Effect { kind, planet: Boss::PLANET, position, cause: id, at: now };
    world.effects.extend(is_hurt.then(|| effect(EffectKind::Hit, bullet.position)));
    if !boss.lives() {
        world.effects.push(effect(EffectKind::Explosion, Vec2::ZERO));
        world.incidents.push(Incident::BossSlain);
        if let Some(&power) =
            Power::ALL.choose(&mut world.chance()).filter(|_| world.settings.extras.artifacts)
        {
            world.lay(Artifact { power, planet: Boss::PLANET, position: Vec2::ZERO });
        }
    }
    true
}
