//! Where and when lava and storm come.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::RngExt;

use crate::games::stratego::rules::things::{Hazard, HazardKind, spares_sanctuaries};
use crate::games::stratego::rules::tuning::{LAVA_POOLS, LAVA_RADIUS, STORM_SPEED, WEATHER_PERIOD};
use crate::games::stratego::rules::world::World;

/// The volcano erupts and the storm gathers in the same step, at places that chance alone picks.
pub fn weather(world: &World) -> Vec<Hazard> {
    if !world.round_time().0.is_multiple_of(WEATHER_PERIOD.0) {
        return Vec::new();
    }
    let mut rng = world.chance();
    let kinds = std::iter::repeat_n(HazardKind::Lava, LAVA_POOLS.into()).chain([HazardKind::Storm]);
    let hazard = |kind: HazardKind| loop {
        let mut direction = || Vec2::from_angle(rng.random_range(0.0..TAU));
        let (bearing, velocity) =
            (direction(), direction() * if kind == HazardKind::Storm { STORM_SPEED } else { 0.0 });
        let position =
            bearing * rng.random::<f32>().sqrt() * (kind.planet().radius() - LAVA_RADIUS);
        let half_way = velocity * kind.length().as_seconds() / 2.0;
        if spares_sanctuaries(
            kind.planet(),
            position + half_way,
            kind.radius() + half_way.length() + 1.0,
        ) {
            break Hazard::new(kind, Vec2::ZERO, position, world.now).drifting(velocity);
        }
    };
    kinds.map(hazard).collect()
}
