//! Dangerous ground: lava, storm and web. Each marks its place for a while before it strikes.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::RngExt;

use super::{Enemy, Spider, spares_sanctuaries};
use crate::stratego::rules::tuning::*;
use crate::stratego::rules::{Attacker, Event, Planet, PlayerId, Spacecraft, World};
use crate::time::{STEP_SECONDS, Step, Steps};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HazardKind {
    Lava,
    Storm,
    Web,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hazard {
    pub kind: HazardKind,
    /// Where it was thrown from.
    pub source: Vec2,
    pub position: Vec2,
    /// From when it strikes.
    pub velocity: Vec2,
    pub strikes: Step,
    /// It does its harm to each of them once.
    caught: Vec<PlayerId>,
}

impl HazardKind {
    pub const ALL: [HazardKind; 3] = [HazardKind::Lava, HazardKind::Storm, HazardKind::Web];

    pub fn planet(self) -> Planet {
        [Planet::Jungle, Planet::Ice, Planet::Desert][self as usize]
    }

    pub fn radius(self) -> f32 {
        [LAVA_RADIUS, STORM_RADIUS, WEB_RADIUS][self as usize]
    }

    pub fn warning(self) -> Steps {
        [WEATHER_WARNING, WEATHER_WARNING, WEB_WARNING][self as usize]
    }

    pub fn length(self) -> Steps {
        [LAVA_TIME, STORM_TIME, WEB_TIME][self as usize]
    }
}

impl Hazard {
    pub fn new(kind: HazardKind, source: Vec2, position: Vec2, now: Step) -> Self {
        Self {
            kind,
            source,
            position,
            velocity: Vec2::ZERO,
            strikes: now + kind.warning(),
            caught: Vec::new(),
        }
    }

    pub fn holds(&self, ship: &Spacecraft, now: Step) -> bool {
        now >= self.strikes
            && ship.planet == self.kind.planet()
            && ship.position.distance(self.position) < self.kind.radius() + SHIP_RADIUS
    }

    /// Whether it goes on.
    pub(super) fn rage(&mut self, world: &mut World) -> bool {
        if world.now < self.strikes {
            return true;
        }
        self.position += self.velocity * STEP_SECONDS;
        let victims = world.ships().filter(|(player, ship)| {
            self.holds(ship, world.now) && !self.caught.contains(&player.id)
        });
        for (id, position) in
            victims.map(|(player, ship)| (player.id, ship.position)).collect::<Vec<_>>()
        {
            self.caught.push(id);
            match self.kind {
                HazardKind::Lava => world.hit(id, position, Attacker::Enemy(Enemy::Volcano)),
                HazardKind::Storm => world.hit(id, position, Attacker::Enemy(Enemy::Storm)),
                HazardKind::Web => world.events.push(Event::Webbed),
            }
        }
        world.now - self.strikes < self.kind.length()
    }
}

impl World {
    /// The volcano erupts and the storm gathers in the same step, at places that chance alone picks.
    pub(super) fn weather(&self) -> Vec<Hazard> {
        if !self.round_time().0.is_multiple_of(WEATHER_PERIOD.0) {
            return Vec::new();
        }
        let mut rng = self.chance();
        let kinds =
            std::iter::repeat_n(HazardKind::Lava, LAVA_POOLS.into()).chain([HazardKind::Storm]);
        let hazard = |kind: HazardKind| loop {
            let mut direction = || Vec2::from_angle(rng.random_range(0.0..TAU));
            let (bearing, velocity) = (
                direction(),
                direction() * if kind == HazardKind::Storm { STORM_SPEED } else { 0.0 },
            );
            let position =
                bearing * rng.random::<f32>().sqrt() * (kind.planet().radius() - LAVA_RADIUS);
            let half_way = velocity * kind.length().as_seconds() / 2.0;
            if spares_sanctuaries(
                kind.planet(),
                position + half_way,
                kind.radius() + half_way.length() + 1.0,
            ) {
                break Hazard { velocity, ..Hazard::new(kind, Vec2::ZERO, position, self.now) };
            }
        };
        kinds.map(hazard).collect()
    }

    pub fn is_webbed(&self, ship: &Spacecraft) -> bool {
        let mut hazards = self.enemies.iter().flat_map(|enemies| &enemies.hazards);
        ship.planet == Spider::PLANET
            && hazards.any(|hazard| hazard.kind == HazardKind::Web && hazard.holds(ship, self.now))
    }
}
