//! When a viewer may have their next frame.

use crate::time::{Step, Steps};

/// 20 frames a second. All of a room's viewers get theirs in the same step, as pictures are far quicker to make in
/// a row.
const FRAME_PERIOD: Steps = Steps(3);

/// A large frame is followed by a rest, so that no viewer can keep the server rebuilding screens.
const BYTES_PER_STEP: usize = 5000;

/// The least time between layouts after a resize, as each one rebuilds the whole screen.
const LAYOUT_PERIOD: Steps = Steps::seconds(0.2);

#[derive(Default)]
pub struct Pacing {
    next_frame: Step,
    rests_until: Step,
    is_resized: bool,
    last_layout: Option<Step>,
}

impl Pacing {
    pub fn next_frame(&self) -> Step {
        self.next_frame
    }

    pub fn is_due(&self, now: Step) -> bool {
        now >= self.next_frame.max(self.rests_until)
    }

    /// Schedules the next frame. `bytes` is the size of this one, or 0 if nothing was sent.
    pub fn note_frame(&mut self, now: Step, bytes: usize) {
        // Frames are due in step 1 and every period after. A hurried frame replaces the next regular one.
        self.next_frame = Step((now.0 + FRAME_PERIOD.0 - 1).next_multiple_of(FRAME_PERIOD.0) + 1);
        if std::mem::take(&mut self.is_resized) {
            self.last_layout = Some(now);
        }
        self.rests_until = self.rests_until.max(now + Steps((bytes / BYTES_PER_STEP) as u64));
    }

    pub fn skip_a_frame(&mut self) {
        self.next_frame = self.next_frame + FRAME_PERIOD;
    }

    pub fn note_resize(&mut self) {
        self.is_resized = true;
        let next_layout = self.last_layout.map(|last| last + LAYOUT_PERIOD);
        self.rests_until = self.rests_until.max(next_layout.unwrap_or_default());
    }

    /// Makes the next frame due at once, though it still waits for the rest after a large frame or a resize.
    pub fn hurry(&mut self) {
        self.next_frame = Step::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hurry_skips_the_turn_but_not_the_rest_after_a_large_frame() {
        let first_due = |bytes, hurries| {
            let mut pacing = Pacing::default();
            pacing.note_frame(Step(10), bytes);
            if hurries {
                pacing.hurry();
            }
            (10..).find(|&step| pacing.is_due(Step(step))).unwrap()
        };
        assert_eq!([first_due(100, false), first_due(100, true)], [13, 10]);
        assert_eq!([first_due(25_000, false), first_due(25_000, true)], [15, 15]);
    }

    #[test]
    fn after_a_frame_in_any_step_the_next_is_on_the_beat() {
        let next_frame = |now| {
            let mut pacing = Pacing::default();
            pacing.note_frame(Step(now), 100);
            pacing.next_frame().0
        };
        assert_eq!([10, 11, 12, 13].map(next_frame), [13, 16, 16, 16]);
    }
}
