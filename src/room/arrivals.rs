//! How a connection gets a seat, or a place among the spectators.

use super::desk::Desk;
use super::people::{Agent, Keepsake};
use super::protocol::{self, Hello};
use super::refusal::Refusal;
use super::returning::former_seats;
use super::secret::Secret;
use super::state::RoomState;
use super::viewers::{Browser, Rerun, Sitter, ViewerId, Viewers, Visit};
use crate::game::{Preferences, Presence, SeatId};

/// They have a seat to go back to, or are the host.
pub fn is_known(room: &RoomState, hello: &Hello) -> bool {
    hello.token.as_ref().is_some_and(|token| room.people.seats().with_token(token).is_some())
        || hello.key.as_ref().is_some_and(|key| room.host.has_key(key))
}

/// `fresh_token` is for a replay's viewer, to go on where they were.
pub fn admit_spectator(
    room: &RoomState,
    viewers: &mut Viewers,
    hello: Hello,
    mut browser: Browser,
    fresh_token: Secret,
) -> Result<ViewerId, Refusal> {
    browser.spectator_key = hello.key.filter(|key| room.host.has_spectator_key(key));
    room.policy.audience.admits(browser.spectator_key.is_some())?;
    if !hello.replay {
        return viewers.add(Visit::Watching(None), browser);
    }
    if let Some(rerun) = hello.token.and_then(|token| viewers.take_rerun(&token.fingerprint())) {
        return viewers.add(Visit::Replaying(rerun), browser);
    }
    let id = viewers.add(Visit::Replaying(Rerun::new(fresh_token.fingerprint())), browser)?;
    viewers.send(id, protocol::seat_token(&fresh_token));
    Ok(id)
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
    viewers.unseat(seat, Refusal::SeatMoved);

    browser.secret = hello.browser.map(|secret| secret.within(room.code));
    let sitter = sit_down(room, seat, hello.key, hello.window.presence(), &mut browser);
    let id = viewers.add(Visit::Seated(sitter), browser)?;
    if resumed.is_none() {
        viewers.send(id, protocol::seat_token(&fresh_token));
    }
    Ok(id)
}

/// Moves a viewer to a seat that their browser has held, if that is still on offer.
pub fn continue_as(room: &mut RoomState, viewers: &mut Viewers, id: ViewerId, former: SeatId) {
    let own = viewers.get_mut(id).and_then(|viewer| room.people.seats().get(viewer.seat()?));
    let is_offered = |own: &_| former_seats(&room.people, own).iter().any(|it| it.id == former);
    let Some(own) = own.filter(|own| is_offered(own)) else { return };
    let (own, presence) = (own.id, own.presence);

    viewers.unseat(former, Refusal::SeatMoved);
    viewers.turn_programs_away(Refusal::SeatMoved, |program| program.seat == own);
    room.people.pass_token(own, former);
    if let Some(viewer) = viewers.get_mut(id) {
        let key = viewer.sitter().and_then(|sitter| sitter.host_key.clone());
        viewer.visit = Visit::Seated(sit_down(room, former, key, presence, &mut viewer.browser));
    }
}

fn sit_down(
    room: &mut RoomState,
    seat: SeatId,
    shown_key: Option<Secret>,
    presence: Presence,
    browser: &mut Browser,
) -> Sitter {
    let kept = room.people.seats().get(seat);
    let preferences = kept.map(|seat| seat.preferences).unwrap_or_default();
    let sealed_key = kept.and_then(|seat| seat.keepsake.as_ref()?.host_key.as_ref());
    let kept_key = sealed_key.and_then(|sealed| browser.secret.as_ref()?.open(sealed));
    let has_shown_key = shown_key.is_some();
    let host_key = [shown_key, kept_key].into_iter().flatten().find(|key| room.host.has_key(key));

    room.people.set_agent(seat, if browser.has_editor { Agent::Editor } else { Agent::Hands });
    room.people.connect(seat, presence, host_key.is_some(), room.now);
    let keepsake = browser.secret.as_ref().map(|secret| Keepsake {
        browser: secret.fingerprint(),
        host_key: host_key.as_ref().map(|key| secret.seal(key)),
    });
    room.people.set_keepsake(seat, keepsake);
    browser.preferences = Preferences { touch: browser.preferences.touch, ..preferences };
    browser.spectator_key = host_key.as_ref().map(Secret::for_spectators);

    let is_watching = room.host.is_watching && !room.people.has_joined(seat);
    let desk =
        host_key.as_ref().map(|_| Desk { tab: room.host.tab, is_watching, ..Desk::default() });
    Sitter {
        seat,
        has_wrong_key: has_shown_key && host_key.is_none(),
        host_key,
        desk: desk.unwrap_or_default(),
        is_at_desk: false,
        choice: None,
    }
}

pub fn new_seat(
    room: &mut RoomState,
    viewers: &mut Viewers,
    token: &Secret,
) -> Result<SeatId, Refusal> {
    if room.people.is_full() {
        let spare = room.people.spare_seat().ok_or(Refusal::RoomFull)?;
        viewers.unseat(spare, Refusal::RoomFull);
        room.people.forget(spare);
    }
    Ok(room.people.add_seat(token, room.now))
}
