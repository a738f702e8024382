//! What is seen close up, around the eye.

use glam::Vec2;

use super::{Dot, EnemiesSight, Eye, Identity, Onlooker};
use crate::games::stratego::rules::tuning::{
    ARTIFACT_RADIUS, BULLET_RADIUS, CANNON_RADIUS, SHIP_RADIUS,
};
use crate::games::stratego::rules::*;
use space_stratego::name::Name;
use space_stratego::time::Steps;

pub const CLASH_TIME: Steps = Steps::seconds(1.6);

#[derive(Clone, Debug, PartialEq)]
pub struct GameAreaSight {
    pub ships: Vec<ShipSight>,
    pub bullets: Vec<BulletSight>,
    pub cannons: Vec<CannonSight>,
    pub effects: Vec<EffectSight>,
    /// Newest first.
    pub clashes: Vec<ClashSight>,
    pub artifacts: Vec<Artifact>,
    pub enemies: EnemiesSight,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShipSight {
    pub dot: Dot,
    pub name: Name,
    pub is_idle: bool,
    pub is_program: bool,
    pub heading: Vec2,
    pub hits_left: u8,
    pub cloaked: bool,
    pub power: Option<Power>,
    pub is_bursting: bool,
    /// For a ship that is known to be a Core Commander: for how much longer it can escape.
    pub escape_left: Option<Steps>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BulletSight {
    pub identity: Identity,
    pub kind: BulletKind,
    /// The viewer has fired it.
    pub is_own: bool,
    pub position: Vec2,
    pub velocity: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BulletKind {
    Shot(Team),
    Missile(Team),
    Cannonball,
    Acid,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CannonSight {
    pub identity: Identity,
    pub position: Vec2,
    pub velocity: Vec2,
    pub heading: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EffectSight {
    pub identity: Identity,
    pub kind: EffectKind,
    pub position: Vec2,
}

/// A battle that has just been fought. It lifts both veils, so the ranks are no secret.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClashSight {
    pub identity: Identity,
    pub position: Vec2,
    /// The winner first, if there was one.
    pub fighters: [(Character, Team); 2],
    pub is_draw: bool,
}

impl GameAreaSight {
    pub(super) fn of(world: &World, viewer: Onlooker, eye: &Eye) -> Self {
        let ships =
            world.ships().filter(|(_, ship)| eye.sees(ship.planet, ship.position, SHIP_RADIUS));
        let ships =
            ships.filter(|(_, ship)| !(ship.cloaked && matches!(viewer, Onlooker::Spectator)));
        let ships =
            ships.map(|(player, ship)| (player, ship, Dot::of(world, player, ship, viewer)));
        let ships = ships.map(|(player, ship, dot)| ShipSight {
            dot,
            name: player.name.clone(),
            is_idle: player.is_idle,
            is_program: player.is_program,
            heading: ship.heading,
            hits_left: world.hits_left(player.team, ship.slot),
            cloaked: ship.cloaked,
            power: ship.power.map(|(power, _)| power),
            is_bursting: ship.is_bursting(world.now),
            escape_left: world.escape_left().filter(|_| dot.is_core_commander()),
        });
        let bullets = world
            .bullets
            .iter()
            .filter(|bullet| eye.sees(bullet.planet, bullet.position, BULLET_RADIUS));
        let cannons = world.cannons.iter().enumerate();
        let cannons =
            cannons.filter(|(_, cannon)| eye.sees(Cannon::PLANET, cannon.position, CANNON_RADIUS));
        let cannons = cannons.map(|(index, &Cannon { position, velocity, heading, .. })| {
            CannonSight { identity: Identity::of(index), position, velocity, heading }
        });
        let effects =
            world.effects.iter().filter(|effect| eye.sees(effect.planet, effect.position, 0.0));
        Self {
            ships: ships.collect(),
            bullets: bullets.map(|bullet| BulletSight::of(bullet, viewer)).collect(),
            cannons: cannons.collect(),
            effects: effects
                .filter(|effect| viewer.notices(world, effect))
                .map(EffectSight::of)
                .collect(),
            clashes: world
                .recent_clashes(CLASH_TIME)
                .filter(|clash| eye.sees(clash.planet, clash.position.as_vec2(), 0.0))
                .map(ClashSight::of)
                .collect(),
            artifacts: world
                .artifacts
                .iter()
                .filter(|artifact| eye.sees(artifact.planet, artifact.position, ARTIFACT_RADIUS))
                .copied()
                .collect(),
            enemies: EnemiesSight::of(world, eye),
        }
    }
}

impl BulletKind {
    pub fn team(self) -> Option<Team> {
        match self {
            BulletKind::Shot(team) | BulletKind::Missile(team) => Some(team),
            BulletKind::Cannonball | BulletKind::Acid => None,
        }
    }
}

impl BulletSight {
    fn of(bullet: &Bullet, viewer: Onlooker) -> Self {
        let (kind, shooter) = match bullet.shooter {
            Shooter::Ship { id, team, .. } if bullet.homes => (BulletKind::Missile(team), Some(id)),
            Shooter::Ship { id, team, .. } => (BulletKind::Shot(team), Some(id)),
            Shooter::Enemy(Enemy::Boss) => (BulletKind::Acid, None),
            Shooter::Enemy(_) => (BulletKind::Cannonball, None),
        };
        let &Bullet { fired, barrel, position, velocity, .. } = bullet;
        let is_own = matches!(viewer, Onlooker::Player(viewer) if shooter == Some(viewer.id));
        Self { identity: Identity::of((fired, shooter, barrel)), kind, is_own, position, velocity }
    }
}

impl ClashSight {
    fn of(clash: &Clash) -> Self {
        Self {
            identity: Identity::of(clash),
            position: clash.position.as_vec2(),
            fighters: clash.fighters.each_ref().map(|fighter| (fighter.character, fighter.team)),
            is_draw: clash.is_draw,
        }
    }
}

impl EffectSight {
    pub(super) fn of(effect: &Effect) -> Self {
        let &Effect { kind, position, cause, at, .. } = effect;
        Self { identity: Identity::of((kind, cause, at)), kind, position }
    }
}
