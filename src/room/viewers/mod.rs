//! A room's connections, and what is waiting to be sent to them.

mod pacing;
mod stream;
mod viewer;

use std::collections::{BTreeMap, VecDeque};

pub use self::viewer::{Browser, Sitter, Viewer, ViewerId, Visit};
use super::audience::Audience;
use super::refusal::Refusal;
use crate::draw::Picture;
use crate::game::Game;
use crate::time::{Step, Steps};

const MAX_SPECTATORS: usize = 400;
/// Each has a whole round simulated for them.
const MAX_REPLAY_VIEWERS: usize = 40;
/// How often the game is asked for a replay that it did not have.
const REPLAY_ASKING_PERIOD: Steps = Steps(10);

#[derive(Debug, PartialEq)]
pub enum Outgoing {
    Message(Vec<u8>),
    /// The last thing that this viewer gets.
    Refusal(Refusal),
}

#[derive(Default)]
pub struct Viewers {
    viewers: BTreeMap<ViewerId, Viewer>,
    added_so_far: u64,
    outgoing: VecDeque<(ViewerId, Outgoing)>,
    skipped_frames: u64,
}

impl Viewers {
    pub fn iter(&self) -> impl Iterator<Item = (ViewerId, &Viewer)> + Clone {
        self.viewers.iter().map(|(&id, viewer)| (id, viewer))
    }

    pub fn get_mut(&mut self, id: ViewerId) -> Option<&mut Viewer> {
        self.viewers.get_mut(&id)
    }

    pub fn count(&self, is_meant: impl Fn(&Viewer) -> bool) -> usize {
        self.viewers.values().filter(|viewer| is_meant(viewer)).count()
    }

    pub fn is_empty(&self) -> bool {
        self.viewers.is_empty()
    }

    pub fn add(&mut self, visit: Visit, browser: Browser) -> Result<ViewerId, Refusal> {
        let is_full = match visit {
            Visit::Seated(_) => false,
            Visit::Watching(_) => self.count(Viewer::is_watching) >= MAX_SPECTATORS,
            Visit::Replaying(_) => self.count(Viewer::is_replaying) >= MAX_REPLAY_VIEWERS,
        };
        if is_full {
            return Err(Refusal::RoomFull);
        }
        let id = ViewerId(self.added_so_far);
        self.added_so_far += 1;
        self.viewers.insert(id, Viewer { visit, browser, stream: Default::default() });
        Ok(id)
    }

    pub fn remove(&mut self, id: ViewerId) -> Option<Viewer> {
        self.viewers.remove(&id)
    }

    pub fn send(&mut self, id: ViewerId, message: Vec<u8>) {
        self.outgoing.push_back((id, Outgoing::Message(message)));
    }

    pub fn turn_away(&mut self, refusal: Refusal, is_meant: impl Fn(&Viewer) -> bool) {
        let gone = self.viewers.extract_if(.., |_, viewer| is_meant(viewer));
        self.outgoing.extend(gone.map(|(id, _)| (id, Outgoing::Refusal(refusal))));
    }

    /// Turns away the spectators that this audience leaves out.
    pub fn limit_to(&mut self, audience: Audience) {
        if let Err(refusal) = audience.admits(false) {
            self.turn_away(refusal, |viewer| {
                viewer.seat().is_none()
                    && audience.admits(viewer.browser.spectator_key.is_some()).is_err()
            });
        }
    }

    pub fn step_replays(&mut self, game: &dyn Game, now: Step) {
        for viewer in self.viewers.values_mut() {
            match &mut viewer.visit {
                Visit::Replaying(Some(replay)) => replay.step(),
                Visit::Replaying(none) if now.is_every(REPLAY_ASKING_PERIOD) => {
                    *none = game.replay()
                }
                _ => {}
            }
        }
    }

    /// Those who have no new picture may get a heartbeat.
    pub fn send_frames(&mut self, mut pictures: BTreeMap<ViewerId, Picture>, now: Step) {
        for (&id, Viewer { stream, .. }) in &mut self.viewers {
            self.skipped_frames += u64::from(stream.skip_turn_if_behind(now));
            if let Some(frame) = stream.poll_frame(now, pictures.remove(&id)) {
                self.outgoing.push_back((id, Outgoing::Message(frame)));
            }
        }
    }

    pub fn poll_outgoing(&mut self) -> Option<(ViewerId, Outgoing)> {
        self.outgoing.pop_front()
    }

    pub fn poll_skipped_frames(&mut self) -> u64 {
        std::mem::take(&mut self.skipped_frames)
    }

    /// Forgets every connection, and gives no id a second time.
    #[cfg(test)]
    pub fn emptied(&self) -> Self {
        Self { added_so_far: self.added_so_far, ..Self::default() }
    }
}
