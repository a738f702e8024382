//! A room: seats, viewers and a clock around one game.
//!
//! It touches no socket. `handle_*` takes events in, [`Room::step`] moves time on, and
//! [`Room::poll_outgoing`] hands out what is to be sent.

mod code;
mod protocol;
mod seats;
mod secret;
#[cfg(test)]
pub mod tests;
mod viewer;

use std::collections::{BTreeMap, VecDeque};

pub use self::code::{Code, CodeError};
use self::protocol::{Hello, Report};
pub use self::protocol::{MAX_MESSAGE_BYTES, Refusal, VERSION};
use self::seats::Seats;
pub use self::secret::Secret;
use self::viewer::Viewer;
use crate::game::{Game, Screen, SeatId};
use crate::time::Step;

/// Players and spectators together.
const MAX_VIEWERS: usize = 400;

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
    host_key: Secret,
    host: Option<SeatId>,
    game: Box<dyn Game>,
    now: Step,
    seats: Seats,
    viewers: BTreeMap<ViewerId, Viewer>,
    viewers_so_far: u64,
    outgoing: VecDeque<(ViewerId, Outgoing)>,
}

impl Room {
    pub fn new(code: Code, host_key: Secret, game: Box<dyn Game>) -> Self {
        Self {
            code,
            host_key,
            host: None,
            game,
            now: Step::default(),
            seats: Seats::default(),
            viewers: BTreeMap::new(),
            viewers_so_far: 0,
            outgoing: VecDeque::new(),
        }
    }

    /// A connection's first message. `fresh_token` is for the seat, should it need a new one.
    pub fn handle_hello(
        &mut self,
        message: &[u8],
        fresh_token: Secret,
    ) -> Result<ViewerId, Refusal> {
        let hello: Hello = protocol::decode(message)?;
        if self.viewers.len() >= MAX_VIEWERS {
            return Err(Refusal::RoomFull);
        }
        let id = ViewerId(self.viewers_so_far);
        self.viewers_so_far += 1;
        let seat = if hello.watching { None } else { Some(self.seat(id, &hello, fresh_token)?) };
        let preferences = seat.map(|seat| self.seats.preferences(seat)).unwrap_or_default();
        if let Some(seat) = seat {
            self.seats.update(seat, Some(hello.window), preferences, self.game.as_mut());
        }
        self.viewers.insert(id, Viewer::new(seat, hello.window.size(), preferences));
        Ok(id)
    }

    /// Any later message. After a refusal the connection is to be closed.
    pub fn handle_report(&mut self, id: ViewerId, message: &[u8]) -> Result<(), Refusal> {
        let report: Report = protocol::decode(message)?;
        let Some(viewer) = self.viewers.get_mut(&id) else { return Ok(()) };
        viewer.take_in(&report);
        if let Some(seat) = viewer.seat {
            self.seats.update(seat, report.window, viewer.preferences, self.game.as_mut());
            report.into_inputs().for_each(|input| self.game.input(seat, input, viewer.window));
        }
        Ok(())
    }

    pub fn handle_close(&mut self, id: ViewerId) {
        if let Some(seat) = self.viewers.remove(&id).and_then(|viewer| viewer.seat) {
            self.seats.vacate(seat, self.now, self.game.as_mut());
        }
    }

    pub fn step(&mut self) {
        self.now.advance();
        self.seats.disconnect_overdue(self.now, self.game.as_mut());
        self.game.step(self.viewers.values().any(|viewer| viewer.seat.is_none()));

        let (room_code, host) =
            (self.code.as_str(), self.host.and_then(|seat| self.game.name(seat)));
        for (&id, viewer) in &mut self.viewers {
            let &mut Viewer { seat, window, preferences, .. } = viewer;
            let screen = Screen { seat, window, preferences, room_code, host };
            if let Some(frame) = viewer.poll_frame(self.now, |list| self.game.draw(screen, list)) {
                self.outgoing.push_back((id, Outgoing::Message(frame)));
            }
        }
    }

    pub fn poll_outgoing(&mut self) -> Option<(ViewerId, Outgoing)> {
        self.outgoing.pop_front()
    }

    /// Whether nothing can happen until somebody connects, so that the clock may stop.
    pub fn is_idle(&self) -> bool {
        self.viewers.is_empty() && !self.seats.awaits_anyone()
    }

    fn seat(
        &mut self,
        viewer: ViewerId,
        hello: &Hello,
        fresh_token: Secret,
    ) -> Result<SeatId, Refusal> {
        let resumed =
            hello.token.as_ref().and_then(|token| self.seats.resume(token, self.game.as_mut()));
        let seat = match resumed {
            Some(seat) => seat,
            None => {
                let seat = self
                    .seats
                    .take(fresh_token.clone(), self.game.as_mut())
                    .ok_or(Refusal::RoomFull)?;
                self.outgoing
                    .push_back((viewer, Outgoing::Message(protocol::seat_token(&fresh_token))));
                seat
            }
        };
        // The old connection may not have noticed yet that it is dead. One seat, one ship.
        for (replaced, _) in self.viewers.extract_if(.., |_, viewer| viewer.seat == Some(seat)) {
            self.outgoing.push_back((replaced, Outgoing::Refusal(Refusal::SeatMoved)));
        }
        if hello.host_key.as_ref() == Some(&self.host_key) {
            self.host = Some(seat);
        }
        Ok(seat)
    }
}
