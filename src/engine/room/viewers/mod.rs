//! A room's connections, and what is waiting to be sent to them.

mod held;
mod pacing;
mod program;
mod replay_viewer;
mod round_trip;
mod stream;
mod viewer;

use std::collections::{BTreeMap, VecDeque};

pub use self::held::{Held, SILENCE_TIMEOUT};
pub use self::program::Program;
pub use self::replay_viewer::ReplayViewer;
pub use self::viewer::{Browser, Occupant, Viewer, ViewerId, Visit};
use super::refusal::Refusal;
use super::secret::Fingerprint;
use super::state::Attendance;
use crate::draw::Picture;
use crate::game::{RunningGame, SeatId};
use crate::time::{Step, Steps};

const MAX_SPECTATORS: usize = 400;
/// Kept low, as each replay's viewer has a whole round simulated for them.
const MAX_REPLAY_VIEWERS: usize = 40;
/// How long a replay waits for a viewer whose connection has closed.
const PARKING_TIME: Steps = Steps::seconds(300.0);

#[derive(Debug, PartialEq)]
pub enum Outgoing {
    Message(Vec<u8>),
    /// The last thing that this viewer gets.
    Refusal(Refusal),
}

#[derive(Default)]
pub struct Viewers {
    viewers: BTreeMap<ViewerId, Viewer>,
    pub programs: BTreeMap<ViewerId, Program>,
    /// The replays whose viewers have left, oldest first, each with the step at which that happened.
    parked: VecDeque<(Step, ReplayViewer)>,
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

    pub fn on_seat(&self, seat: SeatId) -> Option<(ViewerId, &Viewer)> {
        self.iter().find(|(_, viewer)| viewer.seat() == Some(seat))
    }

    pub fn occupants_mut(&mut self) -> impl Iterator<Item = &mut Occupant> {
        self.viewers.values_mut().filter_map(|viewer| match &mut viewer.visit {
            Visit::Seated(occupant) => Some(occupant),
            _ => None,
        })
    }

    pub fn count(&self, is_meant: impl Fn(&Viewer) -> bool) -> usize {
        self.viewers.values().filter(|viewer| is_meant(viewer)).count()
    }

    pub fn attendance(&self) -> Attendance {
        let mut looking =
            self.viewers.values().filter(|viewer| !viewer.browser.is_hidden).peekable();
        let is_unattended = looking.peek().is_none()
            && self.programs.values().all(|program| program.is_in_editor)
            && self.count(|it| it.seat().is_some()) > 0;
        Attendance { is_watched: looking.any(Viewer::follows_broadcast), is_unattended }
    }

    pub fn is_empty(&self) -> bool {
        self.viewers.is_empty() && self.programs.is_empty()
    }

    /// The seats that a painter or a program holds.
    pub fn seats(&self) -> impl Iterator<Item = SeatId> {
        let of_programs = self.programs.values().filter_map(Program::held_seat);
        self.viewers.values().filter_map(Viewer::seat).chain(of_programs)
    }

    pub fn add(
        &mut self,
        visit: Visit,
        browser: Browser,
        identity: Option<Fingerprint>,
    ) -> Result<ViewerId, Refusal> {
        let is_full = match visit {
            Visit::Seated(_) => false,
            Visit::Watching(_) => self.count(Viewer::is_watching) >= MAX_SPECTATORS,
            Visit::Replaying(_) => self.count(Viewer::is_replaying) >= MAX_REPLAY_VIEWERS,
        };
        if is_full {
            return Err(Refusal::RoomFull);
        }
        let id = self.new_id();
        let (network, stream) = Default::default();
        self.viewers.insert(id, Viewer { visit, browser, identity, network, stream });
        Ok(id)
    }

    pub fn add_program(&mut self, program: Program) -> ViewerId {
        let id = self.new_id();
        self.programs.insert(id, program);
        id
    }

    /// Removes a connection, and returns the seat that it held.
    pub fn remove(&mut self, id: ViewerId, now: Step) -> Option<SeatId> {
        if let Some(program) = self.programs.remove(&id) {
            return program.held_seat();
        }
        match self.viewers.remove(&id)?.visit {
            Visit::Seated(Occupant { seat, .. }) => {
                self.turn_programs_away(Refusal::SeatMoved, |program| program.seat == seat);
                return Some(seat);
            }
            Visit::Replaying(replay_viewer) => self.parked.push_back((now, replay_viewer)),
            Visit::Watching(_) => {}
        }
        self.parked.drain(..self.parked.len().saturating_sub(MAX_REPLAY_VIEWERS));
        None
    }

    /// Takes the replay with this token, even from a connection that has not noticed that it is dead.
    pub fn take_replay_viewer(&mut self, token: &Fingerprint) -> Option<ReplayViewer> {
        let has_it =
            |viewer: &Viewer| matches!(&viewer.visit, Visit::Replaying(it) if it.token == *token);
        let holder = self.iter().find(|(_, viewer)| has_it(viewer)).map(|(id, _)| id);
        if let Some(id) = holder {
            self.remove(id, Step::default());
            self.outgoing.push_back((id, Outgoing::Refusal(Refusal::SeatMoved)));
        }
        let place =
            self.parked.iter().position(|(_, replay_viewer)| replay_viewer.token == *token)?;
        self.parked.remove(place).map(|(_, replay_viewer)| replay_viewer)
    }

    pub fn send(&mut self, id: ViewerId, message: Vec<u8>) {
        self.outgoing.push_back((id, Outgoing::Message(message)));
        self.programs.entry(id).and_modify(|program| program.unread += 1);
    }

    pub fn unseat(&mut self, seat: SeatId, refusal: Refusal) {
        self.dismiss(|viewer| (viewer.seat() == Some(seat)).then_some(refusal));
        self.turn_programs_away(refusal, |program| program.seat == seat);
    }

    pub fn turn_all_away(&mut self, refusal: Refusal) {
        self.dismiss(|_| Some(refusal));
        self.turn_programs_away(refusal, |_| true);
    }

    pub fn turn_programs_away(&mut self, refusal: Refusal, is_meant: impl Fn(&Program) -> bool) {
        let gone = self.programs.extract_if(.., |_, program| is_meant(program));
        self.outgoing.extend(gone.map(|(id, _)| (id, Outgoing::Refusal(refusal))));
    }

    /// Turns away each viewer against whom there is an objection, with that as the reason.
    pub fn dismiss(&mut self, objection: impl Fn(&Viewer) -> Option<Refusal>) {
        self.viewers.retain(|&id, viewer| {
            let refusal = objection(viewer);
            self.outgoing.extend(refusal.map(|refusal| (id, Outgoing::Refusal(refusal))));
            refusal.is_none()
        });
    }

    pub fn step_replays(&mut self, game: &RunningGame, now: Step) {
        self.parked.retain(|&(left, _)| now - left < PARKING_TIME);
        for viewer in self.viewers.values_mut() {
            if let Visit::Replaying(replay_viewer) = &mut viewer.visit {
                replay_viewer.step(game, now);
            }
        }
    }

    /// The seats whose keys are from now on to count as released.
    pub fn poll_silences(&mut self, now: Step) -> impl Iterator<Item = SeatId> {
        self.viewers.values_mut().filter_map(move |Viewer { visit, stream, .. }| {
            let Visit::Seated(Occupant { held, seat, .. }) = visit else { return None };
            held.poll_silence(now, stream.latest().has_steering()).then_some(*seat)
        })
    }

    /// Sends each viewer their frame. A viewer with no new picture may get a heartbeat.
    pub fn send_frames(
        &mut self,
        now: Step,
        mut picture: impl FnMut(ViewerId, &Viewer) -> Option<Picture>,
    ) {
        for (&id, viewer) in &mut self.viewers {
            self.skipped_frames += u64::from(viewer.stream.skip_frame_if_behind(now));
            let (picture, is_steering) = (picture(id, viewer), viewer.is_steering());
            if let Some(frame) = viewer.stream.poll_frame(now, picture, is_steering) {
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

    fn new_id(&mut self) -> ViewerId {
        self.added_so_far += 1;
        ViewerId(self.added_so_far - 1)
    }

    /// Forgets every connection, and gives no id a second time.
    pub fn emptied(&self) -> Self {
        Self { added_so_far: self.added_so_far, ..Self::default() }
    }
}
