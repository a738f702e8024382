//! The baby, and the keys that move it.

use glam::{IVec2, ivec2};
use serde::{Deserialize, Serialize};

use super::{Body, FIELD, Gun};
use space_stratego::time::{STEPS_PER_SECOND, Step};

/// The baby starts in the middle of the line that it walks along.
pub const BABY_START: IVec2 = ivec2(300, 360);
const BABY_SPEED: i32 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Baby {
    pub body: Body,
    /// How far it went in the last step.
    pub speed: i32,
    /// In units a second. At part speed it stays the same, while the steps differ in length.
    pub velocity: i32,
    /// What it has walked short of a whole unit, in 60ths of one.
    remainder: i32,
    pub gun: Gun,
    pub(super) safe_until: Step,
}

/// The keys that the player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    pub left: bool,
    pub right: bool,
    pub fire: bool,
    /// The speed that a program asks for, in units a second to the right.
    pub held_controls: i32,
}

impl Baby {
    /// In units a second.
    pub const SPEED: f32 = BABY_SPEED as f32 * STEPS_PER_SECOND as f32;

    pub(super) fn new() -> Self {
        let body = Body { position: BABY_START, size: Body::BABY };
        Self {
            body,
            speed: 0,
            velocity: 0,
            remainder: 0,
            gun: Gun::BABY,
            safe_until: Step::default(),
        }
    }

    pub(super) fn walk(&mut self, keys: Keys) {
        let (pace, full) = (STEPS_PER_SECOND as i32, Self::SPEED as i32);
        let by_keys = full * (i32::from(keys.right) - i32::from(keys.left));
        let velocity = (by_keys + keys.held_controls).clamp(-full, full);
        let walked = self.remainder + velocity;
        let (leftmost, rightmost) = (Body::BABY.x / 2, FIELD.x - Body::BABY.x / 2);
        let x = &mut self.body.position.x;
        let reached = (*x + walked / pace).clamp(leftmost, rightmost);
        self.speed = reached - std::mem::replace(x, reached);
        let is_stopped =
            velocity == 0 || reached == if velocity < 0 { leftmost } else { rightmost };
        (self.velocity, self.remainder) =
            if is_stopped { (0, 0) } else { (velocity, walked % pace) };
    }
}
