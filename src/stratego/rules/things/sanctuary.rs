//! The places that no enemy reaches.

use glam::Vec2;

use super::{Gate, Planet};
use crate::stratego::rules::tuning::SANCTUARY_RADIUS;

/// Whether a circle keeps clear of the planet's gates and starting place.
pub fn spares_sanctuaries(planet: Planet, center: Vec2, radius: f32) -> bool {
    let starts =
        Planet::starts().into_iter().filter(|(start, _)| *start == planet).map(|(_, place)| place);
    let mut sanctuaries = Gate::BOTH.map(|gate| planet.gate(gate)).into_iter().chain(starts);
    sanctuaries.all(|sanctuary| sanctuary.distance(center) >= SANCTUARY_RADIUS + radius)
}
