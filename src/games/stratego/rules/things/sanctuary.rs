//! The places that no enemy reaches.

use glam::Vec2;

use super::{Gate, Planet};
use crate::games::stratego::rules::tuning::SANCTUARY_RADIUS;

/// Whether a circle keeps clear of the planet's gates and starting places.
pub fn spares_sanctuaries(planet: Planet, center: Vec2, radius: f32) -> bool {
    let mut sanctuaries =
        Gate::BOTH.into_iter().flat_map(|gate| [planet.gate(gate), planet.start_by(gate)]);
    sanctuaries.all(|sanctuary| sanctuary.distance(center) >= SANCTUARY_RADIUS + radius)
}
