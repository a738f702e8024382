//! The baby, and the keys that move it.

use glam::{IVec2, ivec2};
use serde::{Deserialize, Serialize};

use super::{Body, FIELD, Gun};
use crate::time::{STEPS_PER_SECOND, Step};

/// In the middle of its walk.
pub const BABY_START: IVec2 = ivec2(300, 360);
const BABY_SPEED: i32 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Baby {
    pub body: Body,
    /// How far it went in the last step.
    pub speed: i32,
    pub gun: Gun,
    pub(super) safe_until: Step,
}

/// The keys that the player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    pub left: bool,
    pub right: bool,
    pub fire: bool,
}

impl Baby {
    /// In units a second.
    pub const SPEED: f32 = BABY_SPEED as f32 * STEPS_PER_SECOND as f32;

    pub(super) fn new() -> Self {
        let body = Body { position: BABY_START, size: Body::BABY };
        Self { body, speed: 0, gun: Gun::BABY, safe_until: Step::default() }
    }

    pub(super) fn walk(&mut self, keys: Keys) {
        let x = &mut self.body.position.x;
        let wanted = *x + BABY_SPEED * (i32::from(keys.right) - i32::from(keys.left));
        let reached = wanted.clamp(Body::BABY.x / 2, FIELD.x - Body::BABY.x / 2);
        self.speed = reached - std::mem::replace(x, reached);
    }
}
