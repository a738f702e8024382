//! A connection's first message: it gets a seat, or a place among the spectators.

use super::desk::{Desk, Tab};
use super::protocol::{self, Hello};
use super::refusal::Refusal;
use super::secret::Secret;
use super::state::RoomState;
use super::viewers::{Browser, Sitter, ViewerId, Viewers, Visit};
use crate::game::{Preferences, SeatId};

pub fn admit_spectator(
    room: &RoomState,
    viewers: &mut Viewers,
    hello: Hello,
    mut browser: Browser,
) -> Result<ViewerId, Refusal> {
    browser.spectator_key = hello.key.filter(|key| room.host.has_spectator_key(key));
    room.policy.audience.admits(browser.spectator_key.is_some())?;
    viewers.add(if hello.replay { Visit::Replaying(None) } else { Visit::Watching(None) }, browser)
}

/// `fresh_token` is for the seat, should it need a new one.
pub fn seat(
    room: &mut RoomState,
    viewers: &mut Viewers,
    hello: Hello,
    mut browser: Browser,
    fresh_token: Secret,
) -> Result<ViewerId, Refusal> {
    let resumed = hello.token.and_then(|token| room.people.seats().with_token(&token));
    let seat = resumed.map_or_else(|| new_seat(room, viewers, &fresh_token), Ok)?;
    // The old connection may not have noticed yet that it is dead. One seat, one ship.
    viewers.turn_away(Refusal::SeatMoved, |other| other.seat() == Some(seat));

    let host_key = hello.key.filter(|key| room.host.has_key(key));
    room.people.connect(seat, hello.window.presence(), host_key.is_some(), room.now);
    let kept = room.people.seats().get(seat).map(|seat| seat.preferences).unwrap_or_default();
    browser.preferences = Preferences { touch: browser.preferences.touch, ..kept };
    browser.spectator_key = host_key.as_ref().map(Secret::for_spectators);
    let tab = if host_key.is_some() { room.host.tab } else { Tab::Closed };
    let sitter = Sitter { seat, host_key, desk: Desk { tab, ..Desk::default() } };

    let id = viewers.add(Visit::Seated(sitter), browser)?;
    if resumed.is_none() {
        viewers.send(id, protocol::seat_token(&fresh_token));
    }
    Ok(id)
}

fn new_seat(
    room: &mut RoomState,
    viewers: &mut Viewers,
    token: &Secret,
) -> Result<SeatId, Refusal> {
    if room.people.is_full() {
        let spare = room.people.spare_seat().ok_or(Refusal::RoomFull)?;
        viewers.turn_away(Refusal::RoomFull, |viewer| viewer.seat() == Some(spare));
        room.people.forget(spare);
    }
    Ok(room.people.add_seat(token, room.now))
}
