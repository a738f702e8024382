//! One viewer's frames: what their painter has been sent, and what it has painted.

use std::collections::VecDeque;

use super::pacing::Pacing;
use super::round_trip::RoundTrip;
use crate::draw::{self, AnyAction, ControlId, Picture, Targets};
use crate::time::{Step, Steps};

/// Under a second of frames. With this many unpainted, the viewer is skipped: nothing queues, and
/// the next frame holds all that changed meanwhile.
const MAX_UNPAINTED: usize = 16;

/// Lets the painter tell a still screen from a dead connection.
const HEARTBEAT_PERIOD: Steps = Steps::seconds(2.0);
/// The painter of someone who steers must tell that sooner, to stop when the server does.
const STEERING_HEARTBEAT_PERIOD: Steps = Steps::seconds(0.2);

/// A painter reports at once when it has painted this many frames, so such a report times the round trip.
const PROMPT_REPORT: usize = 4;

#[derive(Default)]
pub struct Stream {
    pub pacing: Pacing,
    pub round_trip: RoundTrip,
    /// What the painter holds once it has read all that was sent.
    latest: Picture,
    last_sent: Step,
    /// The controls and zones of the last picture that the painter has painted.
    on_screen: Targets,
    /// The targets of each frame that is not painted yet, oldest first, with when it was sent.
    unpainted: VecDeque<(Step, Targets)>,
    /// The number of the last change of direction that the painter has reported.
    sequence: Option<u8>,
}

impl Stream {
    pub fn latest(&self) -> &Picture {
        &self.latest
    }

    pub fn on_screen(&self) -> &Targets {
        &self.on_screen
    }

    /// The action of a control that the viewer could press on their screen, and that has not been
    /// taken off it since.
    pub fn resolve(&self, control: ControlId) -> Option<&AnyAction> {
        self.on_screen.pressed(control).filter(|_| self.latest.targets.has_control(control))
    }

    pub fn note_painted(&mut self, frames: usize, now: Step) {
        // A viewer who catches up gets the current picture at once.
        if frames > 0 && self.is_behind() {
            self.pacing.hurry();
        }
        let painted = self.unpainted.drain(..frames.min(self.unpainted.len())).next_back();
        let Some((sent, targets)) = painted else { return };
        self.on_screen = targets;
        let is_prompt = frames >= PROMPT_REPORT || !self.unpainted.is_empty();
        self.round_trip.note(now - sent, is_prompt);
    }

    /// Notes a change of direction. The painter times its prediction by the acknowledgement, so that is sent at
    /// once.
    pub fn note_sequence(&mut self, sequence: u8) {
        self.sequence = Some(sequence);
        self.pacing.hurry();
    }

    /// Whether it is time for a new picture.
    pub fn is_due(&self, now: Step) -> bool {
        self.pacing.is_due(now) && !self.is_behind()
    }

    /// Skips the frame that is due if the viewer is behind, and returns whether it did.
    pub fn skip_frame_if_behind(&mut self, now: Step) -> bool {
        let is_skipped = self.is_behind() && now >= self.pacing.next_frame();
        if is_skipped {
            self.pacing.note_frame(now, 0);
        }
        is_skipped
    }

    /// The changes that lead to this picture, or else a heartbeat if one is due.
    pub fn poll_frame(
        &mut self,
        now: Step,
        picture: Option<Picture>,
        is_steering: bool,
    ) -> Option<Vec<u8>> {
        let elapsed = now - self.last_sent;
        let changes = picture.and_then(|picture| self.changes(picture, now, elapsed));
        let period = if is_steering { STEERING_HEARTBEAT_PERIOD } else { HEARTBEAT_PERIOD };
        let frame = changes.or_else(|| (elapsed >= period).then(|| draw::heartbeat(elapsed)))?;
        self.last_sent = now;
        Some(frame)
    }

    fn changes(&mut self, picture: Picture, now: Step, elapsed: Steps) -> Option<Vec<u8>> {
        debug_assert!(!self.is_behind());
        let picture = self.sequence.into_iter().fold(picture, Picture::acknowledging);
        let frame = draw::frame(&self.latest, &picture, now, elapsed);
        self.pacing.note_frame(now, frame.as_ref().map_or(0, Vec::len));
        if picture.has_canvas() {
            self.pacing.hurry();
        } else if picture.is_leisurely {
            self.pacing.skip_a_frame();
        }
        let targets = picture.targets.clone();
        match (&frame, self.unpainted.back_mut()) {
            (Some(_), _) => self.unpainted.push_back((now, targets)),
            // A zone can move with its shape although no frame is sent.
            (None, Some((_, newest))) => *newest = targets,
            (None, None) => self.on_screen = targets,
        }
        self.latest = picture;
        frame
    }

    fn is_behind(&self) -> bool {
        self.unpainted.len() >= MAX_UNPAINTED
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether the connection is poor after this many reports, each `steps` after its frames left.
    fn is_poor(reports: usize, steps: u64, sent: usize, painted: usize) -> bool {
        let mut stream = Stream::default();
        for _ in 0..reports {
            stream.unpainted = vec![Default::default(); sent].into();
            stream.note_painted(painted, Step(steps));
        }
        stream.round_trip.is_poor()
    }

    #[test]
    fn a_connection_is_poor_after_three_round_trips_of_over_400_ms() {
        let trips = [(3, 25), (2, 25), (3, 24)];
        assert_eq!(
            trips.map(|(reports, steps)| is_poor(reports, steps, 4, 4)),
            [true, false, false]
        );
    }

    #[test]
    fn a_late_report_of_a_few_frames_counts_only_if_others_are_still_unpainted() {
        assert_eq!([3, 4].map(|sent| is_poor(3, 60, sent, 3)), [false, true]);
    }
}
