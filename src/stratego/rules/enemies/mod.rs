//! The planets' enemies, which are hostile to both teams.

mod boss;
mod hazard;
mod spider;

use glam::Vec2;

pub use self::boss::Boss;
pub use self::hazard::{Hazard, HazardKind};
pub use self::spider::Spider;
use super::tuning::SANCTUARY_RADIUS;
use super::{Gate, Planet, World};
use crate::time::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Enemy {
    Cannon,
    Volcano,
    Spider,
    Storm,
    Boss,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Enemies {
    pub hazards: Vec<Hazard>,
    pub spiders: [Spider; 3],
    pub boss: Boss,
}

impl Enemies {
    pub fn new(now: Step) -> Self {
        Self { hazards: Vec::new(), spiders: Spider::all(now), boss: Boss::new(now) }
    }
}

/// Whether a circle keeps clear of the planet's gates and starting place.
pub fn spares_sanctuaries(planet: Planet, center: Vec2, radius: f32) -> bool {
    let starts =
        Planet::starts().into_iter().filter(|(start, _)| *start == planet).map(|(_, place)| place);
    let mut sanctuaries = Gate::BOTH.map(|gate| planet.gate(gate)).into_iter().chain(starts);
    sanctuaries.all(|sanctuary| sanctuary.distance(center) >= SANCTUARY_RADIUS + radius)
}

impl World {
    pub(super) fn rouse_enemies(&mut self) {
        let Some(mut enemies) = self.enemies.take() else { return };
        enemies.hazards.extend(self.weather());
        for (index, spider) in enemies.spiders.iter_mut().enumerate() {
            enemies.hazards.extend(spider.prowl(index, self));
        }
        enemies.hazards.retain_mut(|hazard| hazard.rage(self));
        enemies.boss.guard(self);
        self.enemies = Some(enemies);
    }

    /// Where the nearest ship within `range` is.
    pub(super) fn nearest_target(&self, planet: Planet, from: Vec2, range: f32) -> Option<Vec2> {
        self.ships()
            .filter(|(_, ship)| ship.planet == planet)
            .map(|(_, ship)| ship.position)
            .filter(|position| position.distance(from) <= range)
            .min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))
    }
}
