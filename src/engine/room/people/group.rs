//! The people whom a room keeps: who becomes a member, how they are found again, and how they are deleted.

use super::People;
use super::generated_names::generated_name;
use super::member::{MAX_MEMBERS, Member};
use super::passcode::Passcode;
use super::seats::{Admission, Seat};
use crate::game::SeatId;
use crate::name::Name;
use crate::time::Step;
use crate::work::WorkId;

impl People {
    pub fn members(&self) -> impl Iterator<Item = (&Seat, &Name, &Member)> {
        let seats = self.seats.all().iter();
        seats
            .filter_map(|seat| Some((seat, seat.member.as_ref()?)))
            .filter_map(|(seat, member)| Some((seat, self.name(seat.id)?, member)))
    }

    /// The members who may be meant by this name, the one who has exactly that name first.
    pub fn members_called(&self, typed: &Name) -> Vec<SeatId> {
        let folded = typed.folded();
        let is_meant = |seat: &Seat, name: &Name| {
            [name].into_iter().chain(&seat.own_name).any(|name| name.folded() == folded)
        };
        let mut meant =
            Vec::from_iter(self.members().filter(|(seat, name, _)| is_meant(seat, name)));
        meant.sort_by_key(|(_, name, _)| (*name != typed, name.folded() != folded));
        meant.into_iter().map(|(seat, ..)| seat.id).collect()
    }

    /// Makes the person a member, and returns whether they are one. A room can have too many.
    pub fn enrol(&mut self, id: SeatId) -> bool {
        let has_place = self.members().count() < MAX_MEMBERS;
        let Some(seat) = self.seats.get_mut(id) else { return false };
        if has_place && seat.member.is_none() {
            let mut member = Member::new(Passcode::random(&mut self.secrets));
            seat.browser_claim.iter().for_each(|claim| member.note_browser(&claim.browser));
            seat.member = Some(member);
        }
        seat.member.is_some()
    }

    /// Keeps everyone who has played so far, and from now on everyone who joins.
    pub fn keep_group(&mut self) {
        self.keeps_group = true;
        let is_person = |it: &Seat| it.admission == Admission::Inside && !it.agent.gives_way();
        for id in self.seats.select(|seat| is_person(seat) && self.name(seat.id).is_some()) {
            self.enrol(id);
        }
    }

    /// Gives a pupil who has opened the editor a place for their work. Someone alone becomes a member only when
    /// they save something, so that a mere visit leaves nothing that lasts.
    pub fn open_work(&mut self, id: SeatId) {
        let Some(seat) = self.seats.get_mut(id).filter(|seat| seat.work.is_none()) else { return };
        seat.work = Some(WorkId::random(&mut self.secrets));
        if !self.is_for_one {
            self.enrol(id);
        }
    }

    pub fn note_passcode_seen(&mut self, id: SeatId, has_seen: bool) {
        if let Some(member) = self.seats.get_mut(id).and_then(|seat| seat.member.as_mut()) {
            member.has_seen_passcode = has_seen;
        }
    }

    /// Also signs the member out, as whoever has their seat may be the one who learnt the old pictures.
    pub fn reset_passcode(&mut self, id: SeatId, now: Step) {
        if let Some(member) = self.seats.get_mut(id).and_then(|seat| seat.member.as_mut()) {
            *member = Member::new(Passcode::random(&mut self.secrets));
            self.revoke(id, now);
        }
    }

    /// Removes a person with all that is theirs. Their work is noted, for the store to delete.
    pub fn delete(&mut self, id: SeatId) {
        self.set_admission(id, Admission::Removed);
        self.runner.delete(id, &generated_name(id));
        self.deleted_work.extend(self.seats.get(id).and_then(|seat| seat.work));
        self.forget(id);
    }
}
