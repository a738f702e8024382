//! How far a sketch's thread gives way to others on a busy computer.

use thread_priority::{ThreadPriority, set_current_thread_priority};

use super::limits::{FUEL_A_MILLISECOND, START_FUEL};

/// What a light sketch uses in a frame at most.
const LIGHT_FRAME_FUEL: u64 = 3 * FUEL_A_MILLISECOND / 2;
// How much a sketch may use beyond what a light one would have, at each priority.
const USUAL_EXCESS: u64 = 100 * FUEL_A_MILLISECOND;
const LOWER_EXCESS: u64 = USUAL_EXCESS + START_FUEL;

/// Nice 5 on Linux, and "below normal" on Windows.
const LOWER_LEVEL: u8 = 35;

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Priority {
    #[default]
    Usual,
    /// A third of the usual share. Work with an end has this, as its author is waiting for the answer.
    Lower,
    /// Next to nothing while others want the processor.
    Lowest,
}

/// How heavy one sketch has been.
#[derive(Default)]
pub struct Load {
    excess_fuel: u64,
    priority: Priority,
}

impl Priority {
    pub fn give_to_this_thread(self) {
        let priority = match self {
            Self::Usual => return,
            Self::Lower => ThreadPriority::try_from(LOWER_LEVEL).expect("it is under 100"),
            Self::Lowest => ThreadPriority::Min,
        };
        // A system that forbids it leaves the thread its usual share.
        _ = set_current_thread_priority(priority);
    }
}

impl Load {
    /// Lowers this thread's priority as far as the frame under way calls for. A system may not let it rise again.
    pub fn weigh(&mut self, frame_fuel: u64) {
        let priority = match self.excess_fuel + frame_fuel {
            ..USUAL_EXCESS => Priority::Usual,
            USUAL_EXCESS..LOWER_EXCESS => Priority::Lower,
            LOWER_EXCESS.. => Priority::Lowest,
        };
        if priority > self.priority {
            self.priority = priority;
            priority.give_to_this_thread();
        }
    }

    pub fn end_frame(&mut self, fuel: u64) {
        self.weigh(fuel);
        self.excess_fuel = (self.excess_fuel + fuel).saturating_sub(LIGHT_FRAME_FUEL);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sketch::limits::{FRAME_FUEL, STEP_FUEL};

    fn priority_after(frames: &[u64]) -> Priority {
        let mut load = Load::default();
        frames.iter().for_each(|&fuel| load.end_frame(fuel));
        load.priority
    }

    #[test]
    fn only_a_sketch_that_stays_heavy_can_be_starved() {
        assert_eq!(priority_after(&[LIGHT_FRAME_FUEL; 10_000]), Priority::Usual);
        assert_eq!(priority_after(&[START_FUEL]), Priority::Lower, "an endless loop at the start");
        assert_eq!(priority_after(&[LIGHT_FRAME_FUEL, FRAME_FUEL]), Priority::Lower, "or later");
        assert_eq!(priority_after(&[STEP_FUEL; 360]), Priority::Lowest);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn the_priorities_are_nice_5_and_19() {
        let niceness = |priority: Priority| {
            priority.give_to_this_thread();
            let status = std::fs::read_to_string("/proc/thread-self/stat").unwrap();
            status.rsplit(')').next().unwrap().split(' ').nth(17).unwrap().parse::<i32>().unwrap()
        };
        let at_first = niceness(Priority::Usual);
        assert!([5, at_first.max(5)].contains(&niceness(Priority::Lower)));
        assert_eq!(niceness(Priority::Lowest), 19);
    }
}
