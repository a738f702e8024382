//! Dangerous ground: lava, storm and web. Each marks its place for a while before it strikes.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Planet, PlayerId, Spacecraft};
use crate::games::stratego::rules::tuning::*;
use space_stratego::time::{Step, Steps};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum HazardKind {
    Lava,
    Storm,
    Web,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hazard {
    pub kind: HazardKind,
    /// Where it was thrown from.
    pub source: Vec2,
    pub position: Vec2,
    /// The hazard moves only once it has struck.
    pub velocity: Vec2,
    pub strikes: Step,
    /// The players whom the hazard has caught, as it harms each only once.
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

    pub fn drifting(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    pub fn holds(&self, ship: &Spacecraft, now: Step) -> bool {
        now >= self.strikes
            && ship.planet == self.kind.planet()
            && ship.position.distance(self.position) < self.kind.radius() + SHIP_RADIUS
    }

    /// Whether the hazard catches the ship in this step, for the first time.
    pub fn catches(&mut self, id: PlayerId, ship: &Spacecraft, now: Step) -> bool {
        let is_new = self.holds(ship, now) && !self.caught.contains(&id);
        self.caught.extend(is_new.then_some(id));
        is_new
    }
}
