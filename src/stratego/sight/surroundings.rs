//! What a player sees of a round in progress: their game area, or their minimap.

use std::hash::{BuildHasher, Hash};

use glam::Vec2;
use rustc_hash::FxBuildHasher;

use super::{EnemiesSight, Looking};
use crate::name::Name;
use crate::stratego::rules::tuning::{ARTIFACT_RADIUS, BULLET_RADIUS, CANNON_RADIUS, SHIP_RADIUS};
use crate::stratego::rules::*;
use crate::time::Steps;

#[derive(Clone, Debug, PartialEq)]
pub struct Surroundings {
    pub eye: Eye,
    pub view: View,
}

/// Whose eyes, which decides what cloaks and veils hide.
#[derive(Clone, Copy, Debug)]
pub enum Onlooker<'a> {
    Player(&'a Player),
    Spectator,
    /// In a replay.
    AllSeeing,
}

impl Onlooker<'_> {
    /// A spark on a cloaked ship would show a spectator where that is.
    pub(super) fn notices(self, world: &World, effect: &Effect) -> bool {
        let is_cloaked =
            world.player(effect.cause).and_then(Player::ship).is_some_and(|ship| ship.cloaked);
        !(is_cloaked && matches!(self, Onlooker::Spectator))
    }
}

/// The place that the player looks from: their ship, its wreck, or their Core Commander.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    /// None for a camera that moves freely.
    pub pilot: Option<PlayerId>,
    pub planet: Planet,
    pub position: Vec2,
    pub velocity: Vec2,
    /// For each of [`Gate::BOTH`].
    pub gates_work: [bool; 2],
    pub gate_cooldown: Steps,
}

#[derive(Clone, Debug, PartialEq)]
pub enum View {
    GameArea(GameAreaSight),
    Minimap(MinimapSight),
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameAreaSight {
    pub ships: Vec<ShipSight>,
    pub bullets: Vec<BulletSight>,
    pub cannons: Vec<CannonSight>,
    pub effects: Vec<EffectSight>,
    pub artifacts: Vec<Artifact>,
    pub enemies: EnemiesSight,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MinimapSight {
    /// The eye's own planet.
    pub dots: Vec<Dot>,
    pub artifacts: Vec<Artifact>,
    /// The solar system, farthest first.
    pub bodies: Vec<BodySight>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BodySight {
    pub placement: Placement,
    /// None for a planet that is hidden, and for what is no planet.
    pub dots: Option<Vec<Dot>>,
}

/// All that a minimap tells of a ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dot {
    pub pilot: PlayerId,
    pub team: Team,
    /// None while it is veiled.
    pub character: Option<Character>,
    pub position: Vec2,
    pub velocity: Vec2,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShipSight {
    pub dot: Dot,
    pub name: Name,
    pub is_idle: bool,
    pub heading: Vec2,
    pub hits_left: u8,
    pub cloaked: bool,
    pub power: Option<Power>,
}

/// Tells a thing from its like for as long as it lasts, without saying whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Identity(u64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BulletSight {
    pub identity: Identity,
    pub kind: BulletKind,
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

impl Surroundings {
    pub(super) fn of(world: &World, player: &Player, looking: Looking) -> Option<Self> {
        let Phase::InGame { .. } = world.phase else { return None };
        let eye = Eye::of(world, player)?;
        let view = match looking {
            Looking::AtGameArea => {
                View::GameArea(GameAreaSight::of(world, Onlooker::Player(player), &eye))
            }
            Looking::AtMinimap => View::Minimap(MinimapSight::of(world, player, &eye)),
        };
        Some(Self { eye, view })
    }
}

impl Eye {
    pub fn of_camera(planet: Planet, position: Vec2, velocity: Vec2) -> Self {
        Self {
            pilot: None,
            planet,
            position,
            velocity,
            gates_work: [true; 2],
            gate_cooldown: Steps(0),
        }
    }

    pub(super) fn of(world: &World, player: &Player) -> Option<Self> {
        let (pilot, ship, velocity) = match &player.role {
            Role::Flying(ship) => (player.id, ship, ship.velocity),
            Role::Wrecked { ship, .. } => (player.id, ship, Vec2::ZERO),
            Role::Waiting | Role::Picked { .. } => {
                let commander = world.core_commander(player.team)?;
                let ship = commander.ship()?;
                (commander.id, ship, ship.velocity)
            }
        };
        Some(Self {
            pilot: Some(pilot),
            planet: ship.planet,
            position: ship.position,
            velocity,
            gates_work: Gate::BOTH.map(|gate| ship.can_use(gate, world.now)),
            gate_cooldown: ship.gates_ready - world.now,
        })
    }

    pub(super) fn sees(&self, planet: Planet, position: Vec2, radius: f32) -> bool {
        planet == self.planet && in_game_area(self.position, position, radius)
    }
}

impl GameAreaSight {
    pub(super) fn of(world: &World, viewer: Onlooker, eye: &Eye) -> Self {
        let ships =
            world.ships().filter(|(_, ship)| eye.sees(ship.planet, ship.position, SHIP_RADIUS));
        let ships =
            ships.filter(|(_, ship)| !(ship.cloaked && matches!(viewer, Onlooker::Spectator)));
        let ships = ships.map(|(player, ship)| ShipSight {
            dot: Dot::of(world, player, ship, viewer),
            name: player.name.clone(),
            is_idle: player.is_idle,
            heading: ship.heading,
            hits_left: world.hits_left(player.team, ship.slot),
            cloaked: ship.cloaked,
            power: ship.power.map(|(power, _)| power),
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
            bullets: bullets.map(BulletSight::of).collect(),
            cannons: cannons.collect(),
            effects: effects
                .filter(|effect| viewer.notices(world, effect))
                .map(EffectSight::of)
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

impl MinimapSight {
    fn of(world: &World, player: &Player, eye: &Eye) -> Self {
        let placements = player.solar_system.placements(world.round_time());
        let body = |(index, &placement): (usize, &Placement)| {
            let nearer = &placements[index + 1..];
            let dots = match placement.body {
                Body::Planet(planet) if SolarSystem::shows(placement.position, nearer) => {
                    let scale = placement.radius / planet.radius();
                    let is_shown = |dot: &Dot| {
                        SolarSystem::shows(placement.position + dot.position * scale, nearer)
                    };
                    Some(
                        Dot::all_on(world, planet, Onlooker::Player(player))
                            .filter(is_shown)
                            .collect(),
                    )
                }
                _ => None,
            };
            BodySight { placement, dots }
        };
        Self {
            dots: Dot::all_on(world, eye.planet, Onlooker::Player(player)).collect(),
            artifacts: world
                .artifacts
                .iter()
                .filter(|artifact| artifact.planet == eye.planet)
                .copied()
                .collect(),
            bodies: placements.iter().enumerate().map(body).collect(),
        }
    }
}

impl Dot {
    fn of(world: &World, player: &Player, ship: &Spacecraft, viewer: Onlooker) -> Self {
        let &Spacecraft { position, velocity, slot, .. } = ship;
        let is_known = !world.settings.extras.veiled_ranks
            || matches!(viewer, Onlooker::AllSeeing)
            || matches!(viewer, Onlooker::Player(viewer) if viewer.team == player.team)
            || world.revealed.contains(&(player.team, slot));
        Self {
            pilot: player.id,
            team: player.team,
            character: is_known.then(|| slot.character()),
            position,
            velocity,
        }
    }

    /// A cloaked ship is on its own player's minimap alone.
    pub(super) fn all_on(
        world: &World,
        planet: Planet,
        viewer: Onlooker,
    ) -> impl Iterator<Item = Self> {
        let sees_through_cloak = move |player: &Player| match viewer {
            Onlooker::Player(viewer) => viewer.id == player.id,
            Onlooker::Spectator => false,
            Onlooker::AllSeeing => true,
        };
        world
            .ships()
            .filter(move |(player, ship)| {
                world.is_in_game()
                    && ship.planet == planet
                    && (!ship.cloaked || sees_through_cloak(player))
            })
            .map(move |(player, ship)| Self::of(world, player, ship, viewer))
    }

    pub fn is_core_commander(&self) -> bool {
        self.character == Some(Character::CoreCommander)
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

impl Identity {
    pub(super) fn of(thing: impl Hash) -> Self {
        Self(FxBuildHasher.hash_one(thing))
    }
}

impl BulletSight {
    fn of(bullet: &Bullet) -> Self {
        let (kind, shooter) = match bullet.shooter {
            Shooter::Ship { id, team, .. } if bullet.homes => (BulletKind::Missile(team), Some(id)),
            Shooter::Ship { id, team, .. } => (BulletKind::Shot(team), Some(id)),
            Shooter::Enemy(Enemy::Boss) => (BulletKind::Acid, None),
            Shooter::Enemy(_) => (BulletKind::Cannonball, None),
        };
        let &Bullet { fired, barrel, position, velocity, .. } = bullet;
        Self { identity: Identity::of((fired, shooter, barrel)), kind, position, velocity }
    }
}

impl EffectSight {
    pub(super) fn of(effect: &Effect) -> Self {
        let &Effect { kind, position, cause, at, .. } = effect;
        Self { identity: Identity::of((kind, cause, at)), kind, position }
    }
}
