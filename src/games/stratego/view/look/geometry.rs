//! Corners and angles.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

/// The corners of a star around the origin, with its first point to the right.
pub fn star_points(points: usize, outer: f32, inner: f32) -> impl Iterator<Item = Vec2> {
    (0..2 * points).map(move |corner| {
        Vec2::from_angle(corner as f32 * PI / points as f32) * [outer, inner][corner % 2]
    })
}

/// The nearest of this many directions, so that a slow turn is sent seldom. The painter eases between them.
pub fn rounded_angle(way: Vec2, directions: f32) -> f32 {
    (way.to_angle() * directions / TAU).round() * TAU / directions
}
