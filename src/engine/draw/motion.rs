//! Straight-line motion, which the painter continues until it is told otherwise.

use glam::Vec2;

use super::units::{from_point, point};
use crate::time::{Step, Steps};

/// A change of course counts as the error that it will have caused after this many seconds.
const LOOK_AHEAD: f32 = 0.1;

/// How something really moves at this moment.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub position: Vec2,
    /// In units a second.
    pub velocity: Vec2,
    /// How far off the painter's position may be before a correction is sent.
    pub tolerance: f32,
}

/// What the painter was told, in quarters of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    pub origin: [i32; 2],
    pub velocity: [i32; 2],
    /// The low 32 bits of the step at which the motion began, which is enough for two years.
    pub since: u32,
}

impl Course {
    /// The motion to show: the one that the painter has, for as long as that is near enough.
    #[inline]
    pub fn reckon(self, known: Option<Motion>, now: Step) -> Motion {
        known.filter(|known| self.error(*known, now) <= self.tolerance).unwrap_or(Motion {
            origin: point(self.position),
            velocity: point(self.velocity),
            since: now.0 as u32,
        })
    }

    #[inline]
    fn error(self, known: Motion, now: Step) -> f32 {
        known.position_at(now).distance(self.position)
            + from_point(known.velocity).distance(self.velocity) * LOOK_AHEAD
    }
}

impl Motion {
    #[inline]
    pub fn position_at(self, now: Step) -> Vec2 {
        from_point(self.origin) + from_point(self.velocity) * self.age(now).as_seconds()
    }

    #[inline]
    pub fn age(self, now: Step) -> Steps {
        Steps((now.0 as u32).wrapping_sub(self.since).into())
    }
}
