//! Time as rooms and games know it: counted in steps, never read from a clock.

use std::fmt;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// How many steps a room takes in a second.
pub const STEPS_PER_SECOND: u32 = 60;

/// How long one step lasts, in seconds.
pub const STEP_SECONDS: f32 = 1.0 / STEPS_PER_SECOND as f32;

/// A moment: the number of steps taken so far.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Step(pub u64);

/// A length of time, in steps.
///
/// ```
/// use space_stratego::time::{Step, Steps};
///
/// let deadline = Step(0) + Steps::seconds(1.5);
/// assert_eq!(deadline, Step(90));
/// assert_eq!((deadline - Step(0)).seconds_left(), 2);
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Steps(pub u64);

/// A moment that means the same after a restart: the seconds since 1970 began.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Date(pub u64);

/// How long what nobody uses is kept: longer than a summer holiday.
pub(crate) const LONG_MEMORY: Steps = Steps::whole_seconds(180 * 24 * 60 * 60);

impl Step {
    /// Moves on by one step.
    pub fn advance(&mut self) {
        self.0 += 1;
    }

    /// True once in every `period`.
    pub fn is_every(self, period: Steps) -> bool {
        self.0.is_multiple_of(period.0)
    }
}

impl Steps {
    /// This many seconds, to the nearest step.
    pub const fn seconds(seconds: f32) -> Self {
        Self((seconds * STEPS_PER_SECOND as f32).round() as u64)
    }

    /// This many whole seconds, which is exact even for long times.
    pub const fn whole_seconds(seconds: u64) -> Self {
        Self(seconds.saturating_mul(STEPS_PER_SECOND as u64))
    }

    /// The length in seconds.
    pub fn as_seconds(self) -> f32 {
        self.0 as f32 * STEP_SECONDS
    }

    /// The whole seconds, rounded down as a stopwatch shows them.
    pub fn seconds_passed(self) -> u64 {
        self.0 / u64::from(STEPS_PER_SECOND)
    }

    pub(crate) fn hours(self) -> u64 {
        self.seconds_passed() / (60 * 60)
    }

    /// The whole seconds, rounded up as a countdown shows them.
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

/// The time from `earlier` until `self`, or zero if `earlier` is in fact later.
impl Sub for Step {
    type Output = Steps;

    fn sub(self, earlier: Step) -> Steps {
        Steps(self.0.saturating_sub(earlier.0))
    }
}

/// The time from `earlier` until `self`, or zero if `earlier` is in fact later, as two machines' clocks may differ.
impl Sub for Date {
    type Output = Steps;

    fn sub(self, earlier: Date) -> Steps {
        Steps::whole_seconds(self.0.saturating_sub(earlier.0))
    }
}

impl Add<Steps> for Date {
    type Output = Date;

    fn add(self, length: Steps) -> Date {
        Date(self.0 + length.seconds_passed())
    }
}

/// The day in UTC, such as `2027-01-15`.
impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let moment = ::time::OffsetDateTime::from_unix_timestamp(self.0.cast_signed());
        moment.unwrap_or(::time::OffsetDateTime::UNIX_EPOCH).date().fmt(formatter)
    }
}
