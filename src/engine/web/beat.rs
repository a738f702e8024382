//! The moments at which timers go off. Timers that go off together wake a thread only once.

use std::cell::Cell;
use std::sync::LazyLock;
use std::time::Duration;

use tokio::time::{Instant, Interval, interval_at};

use crate::time::STEPS_PER_SECOND;

pub const STEP: Duration = Duration::from_nanos(1_000_000_000 / STEPS_PER_SECOND as u64);

static FIRST: LazyLock<Instant> = LazyLock::new(Instant::now);

/// Shares of a step that follow each other by this much are spread evenly, however many there are.
const GOLDEN_RATIO: f64 = 0.618_034;

thread_local! {
    static NEXT_PHASE: Cell<f64> = const { Cell::new(GOLDEN_RATIO) };
}

/// A room's clock. A thread's rooms are spread over the time between two beats, or the last would always be late.
pub fn steps() -> Interval {
    let phase = NEXT_PHASE.replace((NEXT_PHASE.get() + GOLDEN_RATIO).fract());
    interval_at(from(Instant::now() - STEP.mul_f64(phase)) + STEP.mul_f64(phase), STEP)
}

/// The first beat that is no earlier than this.
pub fn from(moment: Instant) -> Instant {
    let since_first = (moment - *FIRST).as_nanos().next_multiple_of(STEP.as_nanos());
    *FIRST + Duration::from_nanos_u128(since_first)
}

/// Ticks after each period, counted from now.
pub fn every(period: Duration) -> Interval {
    interval_at(from(Instant::now() + period), from(*FIRST + period) - *FIRST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_moment_is_put_off_to_the_next_beat() {
        let beat = from(Instant::now());
        assert_eq!(from(beat), beat);
        assert_eq!(from(beat + STEP / 100), beat + STEP);
        assert_eq!(from(beat + 1000 * STEP - STEP / 3), beat + 1000 * STEP);
    }
}
