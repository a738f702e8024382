//! Time as rooms and games know it: counted in steps, never read from a clock.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

pub const STEPS_PER_SECOND: u32 = 60;

/// How long one step lasts.
pub const STEP_SECONDS: f32 = 1.0 / STEPS_PER_SECOND as f32;

/// A moment: the number of steps taken so far.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Step(pub u64);

/// A length of time.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Steps(pub u64);

/// A moment that means the same after a restart: the seconds since 1970 began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Date(pub u64);

impl Step {
    pub fn advance(&mut self) {
        self.0 += 1;
    }

    /// True once in every `period`.
    pub fn is_every(self, period: Steps) -> bool {
        self.0.is_multiple_of(period.0)
    }
}

impl Steps {
    pub const fn seconds(seconds: f32) -> Self {
        Self((seconds * STEPS_PER_SECOND as f32).round() as u64)
    }

    pub const fn whole_seconds(seconds: u64) -> Self {
        Self(seconds.saturating_mul(STEPS_PER_SECOND as u64))
    }

    pub fn as_seconds(self) -> f32 {
        self.0 as f32 * STEP_SECONDS
    }

    /// As a stopwatch shows it.
    pub fn seconds_passed(self) -> u64 {
        self.0 / u64::from(STEPS_PER_SECOND)
    }

    /// As a countdown shows it.
    pub fn seconds_left(self) -> u64 {
        self.0.div_ceil(u64::from(STEPS_PER_SECOND))
    }
}

impl Add<Steps> for Step {
    type Output = Step;

    fn add(self, length: Steps) -> Step {
        Step(self.0 + length.0)
    }
}

/// The time from `earlier` until `self`, or none at all if that is still to come.
impl Sub for Step {
    type Output = Steps;

    fn sub(self, earlier: Step) -> Steps {
        Steps(self.0.saturating_sub(earlier.0))
    }
}

/// None at all if `earlier` is still to come, as two machines' clocks may differ.
impl Sub for Date {
    type Output = Steps;

    fn sub(self, earlier: Date) -> Steps {
        Steps::whole_seconds(self.0.saturating_sub(earlier.0))
    }
}
