//! The seats that a browser has held before, and that a new tab of it is offered.

use std::cmp::Reverse;

use super::people::{People, Seat};
use super::protocol;
use super::refusal::Refusal;
use super::state::RoomState;
use super::viewers::{ViewerId, Viewers};
use crate::game::SeatId;
use crate::name::Name;

const MAX_OFFERS: usize = 3;

#[derive(Clone, Debug, Hash)]
pub struct FormerSeat {
    pub id: SeatId,
    /// None for a host who has given no name.
    pub name: Option<Name>,
    pub is_hosts: bool,
    /// The seat is held by another tab, or by a connection that is not yet known to be dead.
    pub is_in_use: bool,
    /// False while the seat is in use, as whoever is at this browser could simply go to that tab.
    pub needs_passcode: bool,
    /// The room is for one, where nobody need have given a name.
    pub is_alone: bool,
}

/// The seats to offer a tab that has given no name yet, the latest first.
pub fn former_seats(people: &People, own: &Seat) -> Vec<FormerSeat> {
    if people.known_name(own).is_some() {
        return Vec::new();
    }
    let mut seats: Vec<&Seat> = of_same_browser(people, own).collect();
    seats.sort_by_key(|seat| (seat.has_connection(), Reverse(seat.vacated)));
    // A seat with no name offers only the host's rights, so one such offer is enough.
    let mut has_rights = own.is_host;
    let offers = seats.into_iter().filter_map(|seat| {
        let (name, is_hosts) = (people.known_name(seat).cloned(), seat.keeps_host_key());
        let gives_rights = is_hosts && !std::mem::replace(&mut has_rights, true);
        let is_in_use = seat.has_connection();
        (name.is_some() || gives_rights).then_some(FormerSeat {
            id: seat.id,
            name,
            is_hosts,
            is_in_use,
            needs_passcode: !is_in_use && seat.needs_passcode(people.is_for_one),
            is_alone: people.is_for_one,
        })
    });
    offers.take(MAX_OFFERS).collect()
}

/// Handles "I am someone else". The browser's other seats lose their tokens, as those lie in its history and in
/// tabs that can be reopened. The page itself deals with other rooms.
pub fn disown(room: &mut RoomState, viewers: &mut Viewers, own: SeatId) {
    let viewer = viewers.on_seat(own).map(|(id, _)| id);
    viewer.into_iter().for_each(|id| viewers.send(id, protocol::new_owner()));
    let Some(own) = room.people.seats().get(own) else { return };
    for seat in Vec::from_iter(of_same_browser(&room.people, own).map(|seat| seat.id)) {
        revoke(room, viewers, seat);
    }
}

/// Gives up this seat and the browser's other seats.
pub fn sign_out(room: &mut RoomState, viewers: &mut Viewers, own: SeatId) {
    disown(room, viewers, own);
    revoke(room, viewers, own);
}

pub fn remember(
    room: &mut RoomState,
    viewers: &mut Viewers,
    id: ViewerId,
    own: SeatId,
    is_wanted: bool,
) {
    if let Some(seat) = room.people.seat_mut(own).filter(|seat| seat.keeps_host_key()) {
        seat.is_remembered = is_wanted;
        viewers.send(id, protocol::remembered(is_wanted));
    }
}

/// Sends away those whom the host has deleted, or given a new passcode.
pub fn dismiss_the_revoked(room: &RoomState, viewers: &mut Viewers) {
    let has_ended = |&id: &SeatId| room.people.seats().get(id).is_none_or(Seat::is_revoked);
    let ended = viewers.iter().filter_map(|(_, viewer)| viewer.seat()).filter(has_ended);
    Vec::from_iter(ended).into_iter().for_each(|seat| viewers.unseat(seat, Refusal::SignedOut));
}

fn revoke(room: &mut RoomState, viewers: &mut Viewers, seat: SeatId) {
    viewers.unseat(seat, Refusal::SignedOut);
    room.people.revoke(seat, room.now);
}

fn of_same_browser<'a>(people: &'a People, own: &'a Seat) -> impl Iterator<Item = &'a Seat> {
    let browser = own.browser_claim.as_ref().map(|browser_claim| &browser_claim.browser);
    let others = people.seats().all().iter().filter(|seat| seat.id != own.id);
    others.filter(move |seat| browser.is_some_and(|browser| seat.is_of_browser(browser)))
}
