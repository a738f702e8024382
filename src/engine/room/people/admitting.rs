//! Who is let in: the door, knocking, and the seat that a full room gives up.

use super::door::{Door, EntryRules};
use super::seats::{Admission, Agent, Seat};
use super::{MAX_SEATS, People};
use crate::game::SeatId;
use crate::name::Name;
use crate::room::secret::{Fingerprint, Secret};
use crate::time::Step;

impl People {
    pub fn knocking(&self) -> Vec<SeatId> {
        self.seats.select(Seat::is_knocking)
    }

    /// How many wait for the host: at the door, or to be vouched for.
    pub fn waiting(&self) -> usize {
        self.seats.select(|seat| seat.is_knocking() || seat.claimed_name().is_some()).len()
    }

    /// Whether this browser holds a seat that has been let in.
    pub fn has_let_in(&self, browser: &Fingerprint) -> bool {
        let mut seats = self.seats.all().iter();
        seats.any(|seat| seat.admission == Admission::Inside && seat.is_of_browser(browser))
    }

    pub fn is_full(&self) -> bool {
        self.seats.all().len() >= MAX_SEATS
    }

    /// The seat that a full room gives up for this newcomer, so that nobody can keep a class out by
    /// opening tabs or sockets. A program from the bot socket goes first, and takes no person's seat.
    pub fn spare_seat(&self, newcomer: Agent) -> Option<SeatId> {
        let programs = self.middle_of_flood(|seat| seat.agent.gives_way());
        programs.or_else(|| self.middle_of_flood(|_| !newcomer.gives_way()))
    }

    /// Picks a seat to evict. Only a flood fills a room, and a flood's seats are alike. So this takes the middle
    /// seat of the most common kind that does not play, which spares people who came before or after the flood.
    fn middle_of_flood(&self, is_meant: impl Fn(&Seat) -> bool) -> Option<SeatId> {
        let of_kind = |kind: (bool, bool)| {
            self.seats.select(|seat| {
                is_meant(seat)
                    && !(seat.is_host || seat.member.is_some() || self.is_playing(seat.id))
                    && (seat.has_connection(), self.is_worth_keeping(seat)) == kind
            })
        };
        let kinds = [(true, true), (false, true), (true, false), (false, false)].map(of_kind);
        let flood = kinds.into_iter().max_by_key(Vec::len)?;
        flood.get(flood.len() / 2).copied()
    }

    pub fn add_seat(&mut self, token: &Secret, now: Step) -> SeatId {
        let id = self.seats.next_id();
        let admission = if self.entry.door_in_force() == Door::Open {
            Admission::Inside
        } else {
            Admission::Outside
        };
        self.seats.add(Seat::new(id, token.fingerprint(), admission, now));
        id
    }

    pub fn knock(&mut self, id: SeatId, typed: &str) {
        if let Some(seat) =
            self.seats.get_mut(id).filter(|seat| seat.admission == Admission::Outside)
        {
            match Name::parse(typed) {
                Ok(name) => (seat.own_name, seat.last_error) = (Some(name), None),
                Err(error) => seat.last_error = Some(error.into()),
            }
        }
    }

    pub fn set_admission(&mut self, id: SeatId, admission: Admission) {
        self.change(id, |seat| (seat.admission, seat.last_error) = (admission, None));
    }

    pub fn set_door(&mut self, door: Door) {
        self.set_entry(EntryRules { door, ..self.entry });
    }

    pub fn await_host(&mut self, awaits_host: bool) {
        self.set_entry(EntryRules { awaits_host, ..self.entry });
    }

    /// Changes the entry rules. When the door closes, visitors who have not joined yet are put outside.
    fn set_entry(&mut self, entry: EntryRules) {
        let earlier = std::mem::replace(&mut self.entry, entry);
        let (moved, admission) = match (earlier.door_in_force(), entry.door_in_force()) {
            (_, Door::Open) => {
                (self.seats.select(|seat| seat.admission == Admission::Outside), Admission::Inside)
            }
            (Door::Open, _) => {
                let is_only_open = |seat: &Seat| {
                    seat.admission == Admission::Inside
                        && !seat.is_host
                        && self.name(seat.id).is_none()
                };
                (self.seats.select(is_only_open), Admission::Outside)
            }
            _ => return,
        };
        moved.into_iter().for_each(|id| self.set_admission(id, admission));
    }
}
