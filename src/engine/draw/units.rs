//! The whole numbers that lengths and shares travel as.

use glam::{IVec2, Vec2};

pub const QUARTERS: f32 = 4.0;
pub const SHARES: f32 = 256.0;
pub const SCALE_STEPS: f32 = 4096.0;

#[inline]
pub fn quarters(length: f32) -> i32 {
    nearest(length * QUARTERS)
}

#[inline]
pub fn point(position: Vec2) -> [i32; 2] {
    position.to_array().map(quarters)
}

#[inline]
pub fn shares(share: f32) -> i32 {
    nearest(share * SHARES)
}

#[inline]
pub fn from_point(point: [i32; 2]) -> Vec2 {
    IVec2::from(point).as_vec2() / QUARTERS
}

/// Rounds without `f32::round`, which on a plain x86-64 is a call to the C library.
#[inline]
fn nearest(number: f32) -> i32 {
    (number + 0.5_f32.next_down().copysign(number)) as i32
}
