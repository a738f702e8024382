//! One connection's stream of frames, paced by what its painter says it has painted.

use glam::Vec2;

use super::protocol::Report;
use crate::draw::{self, List, Picture};
use crate::game::{Preferences, SeatId};
use crate::time::{Step, Steps};

/// 30 frames a second.
const FRAME_PERIOD: Steps = Steps(2);

/// Half a second of frames. With this many unpainted, the viewer is skipped: nothing queues, and
/// the next frame holds all that changed meanwhile.
const MAX_UNPAINTED: u16 = 16;

/// Lets the painter tell a still screen from a dead connection.
const HEARTBEAT_PERIOD: Steps = Steps::seconds(2.0);

pub struct Viewer {
    /// A spectator has none.
    pub seat: Option<SeatId>,
    pub window: Vec2,
    pub preferences: Preferences,
    /// What the painter holds once it has read all that was sent.
    picture: Picture,
    last_sent: Step,
    next_frame: Step,
    unpainted: u16,
}

impl Viewer {
    pub fn new(seat: Option<SeatId>, window: Vec2, preferences: Preferences) -> Self {
        let never = Step::default();
        Self {
            seat,
            window,
            preferences,
            picture: Picture::default(),
            last_sent: never,
            next_frame: never,
            unpainted: 0,
        }
    }

    pub fn take_in(&mut self, report: &Report) {
        self.unpainted = self.unpainted.saturating_sub(report.painted);
        if let Some(window) = report.window {
            self.window = window.size();
        }
        for (code, down) in report.keys.iter().flatten() {
            self.preferences.muted ^= *down && code == "KeyM";
            self.preferences.plain ^= *down && code == "KeyP";
        }
        if report.keys.is_some() && self.seat.is_some() {
            // The answer to one's own keys does not wait for its turn.
            self.next_frame = Step::default();
        }
    }

    pub fn poll_frame(&mut self, now: Step, view: impl FnOnce(&mut List)) -> Option<Vec<u8>> {
        let elapsed = now - self.last_sent;
        let changes = self.poll_changes(now, elapsed, view);
        let frame =
            changes.or_else(|| (elapsed >= HEARTBEAT_PERIOD).then(|| draw::heartbeat(elapsed)))?;
        self.last_sent = now;
        Some(frame)
    }

    fn poll_changes(
        &mut self,
        now: Step,
        elapsed: Steps,
        view: impl FnOnce(&mut List),
    ) -> Option<Vec<u8>> {
        if now < self.next_frame || self.unpainted >= MAX_UNPAINTED {
            return None;
        }
        self.next_frame = now + FRAME_PERIOD;
        let picture = self.picture.next(now, view).muted(self.preferences.muted);
        let frame = draw::frame(&self.picture, &picture, now, elapsed);
        self.picture = picture;
        self.unpainted += u16::from(frame.is_some());
        frame
    }
}
