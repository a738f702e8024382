//! One connection: who it is, and its stream of frames, paced by what its painter has painted.

use std::collections::VecDeque;
use std::hash::Hash;

use glam::Vec2;

use super::Secret;
use super::desk::Desk;
use super::protocol::{Report, Window};
use crate::draw::{self, ControlId, Picture};
use crate::game::{Preferences, Replay, SeatId};
use crate::name::NameError;
use crate::time::{Step, Steps};

/// 30 frames a second.
const FRAME_PERIOD: Steps = Steps(2);

/// Half a second of frames. With this many unpainted, the viewer is skipped: nothing queues, and
/// the next frame holds all that changed meanwhile.
const MAX_UNPAINTED: usize = 16;

/// A large frame is followed by a rest, so that no viewer can keep the server rebuilding screens.
const BYTES_PER_STEP: usize = 5000;

/// Lets the painter tell a still screen from a dead connection.
const HEARTBEAT_PERIOD: Steps = Steps::seconds(2.0);

/// A painter reports at once when it has painted this many, so such a report times the round trip.
const PROMPT_REPORT: u16 = 4;
const POOR_ROUND_TRIP: Steps = Steps::seconds(0.4);
/// It takes this many poor round trips in a row.
const POOR_STREAK: u8 = 3;

#[derive(Default)]
pub struct Viewer {
    /// A spectator has none.
    pub seat: Option<SeatId>,
    pub window: Vec2,
    pub preferences: Preferences,
    /// Where their page came from, such as `https://games.example`.
    pub origin: String,
    /// Only if it is the right one.
    pub host_key: Option<Secret>,
    pub spectator_key: Option<Secret>,
    pub choice: Option<ControlId>,
    pub wants_replay: bool,
    /// Once there is one to have.
    pub replay: Option<Box<dyn Replay>>,
    pub desk: Desk,
    pub selected: Option<SeatId>,
    pub people_page: usize,
    /// Why the name that they last typed into the room's own controls was refused.
    pub name_error: Option<NameError>,
    /// What the painter holds once it has read all that was sent.
    pub picture: Picture,
    last_sent: Step,
    pub next_frame: Step,
    rests_until: Step,
    /// When each of them was sent.
    unpainted: VecDeque<Step>,
    poor_trips: u8,
}

impl Viewer {
    pub fn new(window: Window) -> Self {
        let mut viewer = Self::default();
        viewer.set_window(window);
        viewer
    }

    pub fn take_in(&mut self, report: &Report, now: Step) {
        let painted =
            self.unpainted.drain(..self.unpainted.len().min(report.painted.into())).next_back();
        if let Some(sent) =
            painted.filter(|_| report.painted >= PROMPT_REPORT || !self.unpainted.is_empty())
        {
            self.poor_trips =
                if now - sent > POOR_ROUND_TRIP { self.poor_trips.saturating_add(1) } else { 0 };
        }
        if let Some(window) = report.window {
            self.set_window(window);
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

    pub fn has_poor_connection(&self) -> bool {
        self.poor_trips >= POOR_STREAK
    }

    /// Whether it is time for a new picture.
    pub fn is_due(&self, now: Step) -> bool {
        now >= self.next_frame.max(self.rests_until) && self.unpainted.len() < MAX_UNPAINTED
    }

    /// Whether a frame's time came, and went by.
    pub fn skip_frame_if_behind(&mut self, now: Step) -> bool {
        let is_skipped = now >= self.next_frame && self.unpainted.len() >= MAX_UNPAINTED;
        if is_skipped {
            self.next_frame = now + FRAME_PERIOD;
        }
        is_skipped
    }

    /// Spectators for whom this is the same are shown the same picture.
    pub fn outlook(&self) -> Option<impl Eq + Hash> {
        let shares = self.seat.is_none() && !self.wants_replay;
        shares.then(|| {
            (
                self.window.as_uvec2(),
                self.preferences,
                self.choice,
                &self.origin,
                &self.spectator_key,
                self.has_poor_connection(),
            )
        })
    }

    pub fn poll_frame(&mut self, now: Step, picture: Option<Picture>) -> Option<Vec<u8>> {
        let elapsed = now - self.last_sent;
        let changes = picture.and_then(|picture| self.changes(picture, now, elapsed));
        let frame =
            changes.or_else(|| (elapsed >= HEARTBEAT_PERIOD).then(|| draw::heartbeat(elapsed)))?;
        self.last_sent = now;
        Some(frame)
    }

    fn changes(&mut self, picture: Picture, now: Step, elapsed: Steps) -> Option<Vec<u8>> {
        self.next_frame = now + FRAME_PERIOD;
        let frame = draw::frame(&self.picture, &picture, now, elapsed);
        self.picture = picture;
        let frame = frame?;
        self.unpainted.push_back(now);
        self.rests_until = now + Steps((frame.len() / BYTES_PER_STEP) as u64);
        Some(frame)
    }

    fn set_window(&mut self, window: Window) {
        (self.window, self.preferences.touch) = (window.size(), window.touch);
    }
}
