//! A ship's latest turns, which a player on a slow connection has yet to see.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use space_stratego::time::{Step, Steps};

/// In u a second. Sliding along the planet's edge changes the velocity by less in a step.
const LEAST_TURN: f32 = 40.0;

/// Two, as one key is often let go just before the next goes down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Turns([Turn; 2]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Turn {
    /// The first step on the new course.
    step: Step,
    /// What it added to the velocity.
    change: Vec2,
}

impl Turns {
    pub fn note(&mut self, change: Vec2, step: Step) {
        if change.length_squared() >= LEAST_TURN * LEAST_TURN {
            self.0 = [Turn { step, change }, self.0[0]];
        }
    }

    /// From the ship to where it shows on a screen that learns of a turn this late, and flies it on meanwhile.
    pub fn drift(&self, lag: Steps, now: Step) -> Vec2 {
        let flown = |turn: &Turn| now + Steps(1) - turn.step;
        let unseen = self.0.iter().filter(|turn| flown(turn) <= lag);
        unseen.map(|turn| -turn.change * flown(turn).as_seconds()).sum()
    }
}
