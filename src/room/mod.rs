//! A room: seats, viewers, a host and a clock around one game.
//!
//! It touches no socket. `handle_*` takes events in, [`Room::step`] moves time on, and
//! [`Room::poll_outgoing`] hands out what is to be sent.

mod admission;
mod audience;
mod code;
mod desk;
mod frames;
mod host;
mod protocol;
mod record;
mod seats;
mod secret;
#[cfg(test)]
pub mod tests;
mod texts;
mod tools;
mod view;
mod viewer;

use std::collections::{BTreeMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};

use self::admission::Door;
use self::audience::Audience;
pub use self::code::{Code, CodeError};
use self::desk::Desk;
use self::host::Host;
use self::protocol::Report;
pub use self::protocol::{MAX_MESSAGE_BYTES, Refusal, VERSION, split_messages};
pub use self::record::Record;
use self::seats::{Seats, Standing};
pub use self::secret::Secret;
use self::viewer::Viewer;
use crate::game::{Game, Input, SeatId};
use crate::time::{Date, Step, Steps};

/// A room that fails again this soon cannot be mended by ending the round.
const RELAPSE_TIME: Steps = Steps::seconds(1.0);

/// One connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ViewerId(u64);

#[derive(Debug, PartialEq)]
pub enum Outgoing {
    Message(Vec<u8>),
    /// The last thing that this viewer gets.
    Refusal(Refusal),
}

pub struct Room {
    code: Code,
    host: Host,
    policy: Policy,
    game: Box<dyn Game>,
    /// The date of step 0.
    epoch: Date,
    now: Step,
    seats: Seats,
    viewers: BTreeMap<ViewerId, Viewer>,
    viewers_so_far: u64,
    /// When a seat last had a connection.
    last_occupied: Step,
    last_fault: Option<Step>,
    outgoing: VecDeque<(ViewerId, Outgoing)>,
    skipped_frames: u64,
    /// What others must type in place of `localhost`.
    pub network_name: Option<String>,
    /// Its record has changed, and the store is taking its time.
    pub is_unsaved: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Census {
    pub seats: usize,
    /// Connected, and with a name.
    pub players: usize,
    pub spectators: usize,
}

/// What the host has decided for the room, whatever its game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Policy {
    door: Door,
    audience: Audience,
    paused: bool,
    muted: bool,
    generated_names: bool,
}

impl Room {
    /// The host of a class finds the invitation on show.
    pub fn new(code: Code, key: &Secret, game: Box<dyn Game>, is_class: bool, today: Date) -> Self {
        let desk = if is_class { Desk::Invitation } else { Desk::Closed };
        let spectator_key = key.for_spectators().fingerprint();
        let host = Host::new(key.fingerprint(), spectator_key, desk, Step::default());
        Self::with_host(code, host, game, today)
    }

    fn with_host(code: Code, host: Host, game: Box<dyn Game>, epoch: Date) -> Self {
        Self {
            code,
            host,
            policy: Policy::default(),
            game,
            epoch,
            now: Step::default(),
            seats: Seats::default(),
            viewers: BTreeMap::new(),
            viewers_so_far: 0,
            last_occupied: Step::default(),
            last_fault: None,
            outgoing: VecDeque::new(),
            skipped_frames: 0,
            network_name: None,
            is_unsaved: false,
        }
    }

    /// A connection's first message. `fresh_token` is for the seat, should it need a new one.
    pub fn handle_hello(
        &mut self,
        message: &[u8],
        fresh_token: Secret,
    ) -> Result<ViewerId, Refusal> {
        let hello = protocol::decode(message)?;
        self.guarded(|room| room.receive(hello, fresh_token)).unwrap_or(Err(Refusal::Fault))
    }

    /// Any later message. After a refusal the connection is to be closed.
    pub fn handle_report(&mut self, id: ViewerId, message: &[u8]) -> Result<(), Refusal> {
        let report = Report::decode(message)?;
        self.guarded(|room| room.take_in(id, report));
        Ok(())
    }

    pub fn handle_close(&mut self, id: ViewerId) {
        if let Some(seat) = self.viewers.remove(&id).and_then(|viewer| viewer.seat) {
            self.guarded(|room| room.seats.vacate(seat, room.now, room.game.as_mut()));
        }
    }

    /// Tells an idle room how long its clock has stood still.
    pub fn handle_rest(&mut self, time: Steps) {
        self.now = self.now + time;
        self.guarded(|room| {
            room.seats.disconnect_overdue(room.now, room.game.as_mut());
            room.open_if_deserted();
        });
    }

    /// Sends everyone away. Their seats stay as they are, for the record.
    pub fn handle_closing(&mut self, reason: Refusal) {
        self.turn_away(reason, |_| true);
    }

    pub fn step(&mut self) {
        self.now.advance();
        self.guarded(|room| {
            room.seats.disconnect_overdue(room.now, room.game.as_mut());
            room.open_if_deserted();
            room.find_who_is_in_charge();
            if !room.policy.paused {
                room.game.step(room.spectators() > 0);
            }
            room.play_replays();
            room.send_frames();
        });
    }

    pub fn poll_outgoing(&mut self) -> Option<(ViewerId, Outgoing)> {
        self.outgoing.pop_front()
    }

    /// How many frames viewers have been too slow for since the last call.
    pub fn poll_skipped_frames(&mut self) -> u64 {
        std::mem::take(&mut self.skipped_frames)
    }

    pub fn census(&self) -> Census {
        let seated = self.viewers.values().filter_map(|viewer| viewer.seat);
        Census {
            seats: self.seats.all().len(),
            spectators: self.viewers.len() - seated.clone().count(),
            players: seated.filter(|&seat| self.has_joined(seat)).count(),
        }
    }

    /// Whether nothing can happen until somebody connects, so that the clock may stop.
    pub fn is_idle(&self) -> bool {
        self.viewers.is_empty() && !self.seats.awaits_anyone()
    }

    fn take_in(&mut self, id: ViewerId, report: Report) {
        let Some(viewer) = self.viewers.get_mut(&id) else { return };
        viewer.take_in(&report, self.now);
        let window = viewer.window;
        let Some(seat) = viewer.seat else {
            return report.into_inputs().for_each(|input| viewer.spectate(input, window));
        };
        self.seats.update(seat, report.window, viewer.preferences, self.game.as_mut());
        for input in report.into_inputs() {
            let Some(mut input) = self.intercept(id, seat, input) else { continue };
            if let Input::Press { text, .. } = &mut input
                && let Some(name) = self.given_name(seat)
            {
                *text = name.to_string();
            }
            if self.seats.get(seat).is_some_and(|seat| seat.standing == Standing::Inside) {
                self.game.input(seat, input, window);
            }
        }
    }

    fn turn_away(&mut self, refusal: Refusal, is_meant: impl Fn(&Viewer) -> bool) -> Vec<SeatId> {
        let gone: Vec<_> = self.viewers.extract_if(.., |_, viewer| is_meant(viewer)).collect();
        self.outgoing.extend(gone.iter().map(|(id, _)| (*id, Outgoing::Refusal(refusal))));
        gone.into_iter().filter_map(|(_, viewer)| viewer.seat).collect()
    }

    /// A panic costs this room its round, and no other room anything.
    fn guarded<T>(&mut self, work: impl FnOnce(&mut Room) -> T) -> Option<T> {
        let result = catch_unwind(AssertUnwindSafe(|| work(self))).ok();
        if result.is_none() {
            let is_relapse = self
                .last_fault
                .replace(self.now)
                .is_some_and(|last| self.now - last < RELAPSE_TIME);
            if is_relapse || catch_unwind(AssertUnwindSafe(|| self.game.recover())).is_err() {
                self.turn_away(Refusal::Fault, |_| true);
                self.seats.abandon();
            }
        }
        result
    }
}
