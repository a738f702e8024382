//! How a connection gets a seat, or a place among the spectators.

use super::audience::Pass;
use super::dashboard::Dashboard;
use super::people::{Agent, BrowserClaim, Door, Seat, SignIn};
use super::protocol::{self, Hello};
use super::refusal::Refusal;
use super::returning::{FormerSeat, former_seats};
use super::secret::{Fingerprint, Secret};
use super::state::RoomState;
use super::viewers::{Browser, Held, Occupant, ReplayViewer, Viewer, ViewerId, Viewers, Visit};
use crate::game::{Preferences, Presence, SeatId};

/// Whether the caller has a seat to go back to, or is the host.
pub fn is_known(room: &RoomState, hello: &Hello) -> bool {
    resumed(room, hello).is_some() || hello.key.as_ref().is_some_and(|key| room.host.has_key(key))
}

/// Whether this is one of the room's keys, a seat's token, or the secret of a browser with a seat.
pub fn recognises(room: &RoomState, secret: &Secret) -> bool {
    let RoomState { host, people, .. } = room;
    host.has_key(secret)
        || room.has_spectator_key(secret)
        || people.has_hosts_link(secret, Fingerprint::for_results)
        || people.seats().with_token(secret).is_some()
        || people.has_let_in(&secret.within(room.code).fingerprint())
}

/// The seat that the caller comes back to, with its token. A link can carry the token in place of a key.
fn resumed(room: &RoomState, hello: &Hello) -> Option<(SeatId, Secret)> {
    let mut shown = hello.token.iter().chain(&hello.key);
    shown.find_map(|token| Some((room.people.seats().with_token(token)?, token.clone())))
}

pub fn reserve_for_host(room: &mut RoomState, key: &Secret, token: &Secret) {
    let seat = room.people.add_seat(token, room.now);
    room.people.set_claims(seat, None, Some(token.seal(key)));
}

/// Lets a spectator in. A replay's viewer gets `fresh_token`, to resume the replay after a reconnect.
pub fn admit_spectator(
    room: &RoomState,
    viewers: &mut Viewers,
    hello: Hello,
    mut browser: Browser,
    fresh_token: Secret,
) -> Result<ViewerId, Refusal> {
    browser.spectator_key = hello.key.filter(|key| room.has_spectator_key(key));
    let identity = hello.browser.map(|secret| secret.within(room.code).fingerprint());
    room.admits_spectator(pass(room, &browser, identity.as_ref()))?;
    let add = |viewers: &mut Viewers, visit| viewers.add(visit, browser, identity);
    if !hello.replay {
        return add(viewers, Visit::Watching(None));
    }
    if let Some(replay_viewer) =
        hello.token.and_then(|token| viewers.take_replay_viewer(&token.fingerprint()))
    {
        return add(viewers, Visit::Replaying(replay_viewer));
    }
    let id = add(viewers, Visit::Replaying(ReplayViewer::new(fresh_token.fingerprint())))?;
    viewers.send(id, protocol::seat_token(&fresh_token));
    Ok(id)
}

/// Why a spectator who has been let in may no longer watch.
pub fn objection(room: &RoomState, viewer: &Viewer) -> Option<Refusal> {
    let pass = || pass(room, &viewer.browser, viewer.identity.as_ref());
    viewer.seat().is_none().then(|| room.admits_spectator(pass()).err())?
}

fn pass(room: &RoomState, browser: &Browser, identity: Option<&Fingerprint>) -> Pass {
    let is_open = room.people.entry().door_in_force() == Door::Open;
    Pass {
        has_key: browser.spectator_key.is_some(),
        // This runs in every step, so the seats are not searched while the door is open.
        has_seat: !is_open && identity.is_some_and(|it| room.people.has_let_in(it)),
    }
}

/// Gives the caller their old seat, or a new one. `fresh_token` is used if the seat needs a new token.
pub fn seat(
    room: &mut RoomState,
    viewers: &mut Viewers,
    hello: Hello,
    mut browser: Browser,
    fresh_token: Secret,
) -> Result<ViewerId, Refusal> {
    let (seat, token) = match resumed(room, &hello) {
        // A token that came in a link is in the browser's history, so it works only once.
        Some((seat, token)) if hello.key.as_ref() == Some(&token) => {
            room.people.replace_token(seat, &token, &fresh_token);
            (seat, fresh_token)
        }
        Some(resumed) => resumed,
        None => (new_seat(room, viewers, &fresh_token, Agent::Hands)?, fresh_token),
    };
    // The old connection may not have noticed yet that it is dead, and a seat has only one viewer.
    viewers.unseat(seat, Refusal::SeatMoved);

    // A page keeps a key only until it is sent the token that takes its place.
    let is_news = hello.key.is_some() || hello.token.as_ref() != Some(&token);
    let news = is_news.then(|| protocol::seat_token(&token));
    browser.secret = hello.browser.map(|secret| secret.within(room.code));
    let occupant = sit_down(room, seat, token, hello.key, hello.window.presence(), &mut browser);
    let id = viewers.add(Visit::Seated(occupant), browser, None)?;
    news.into_iter().for_each(|message| viewers.send(id, message));
    Ok(id)
}

/// Moves a viewer to a seat that their browser has held, if that is still on offer. For a pupil's seat they are
/// first asked for its passcode.
pub fn continue_as(room: &mut RoomState, viewers: &mut Viewers, id: ViewerId, former: SeatId) {
    let own = viewers.get_mut(id).and_then(|viewer| room.people.seats().get(viewer.seat()?));
    let Some(own) = own else { return };
    let offer = former_seats(&room.people, own).into_iter().find(|offer| offer.id == former);
    match (own.id, offer) {
        (own, Some(FormerSeat { needs_passcode: true, name: Some(name), .. })) => {
            room.people.seat_mut(own).expect("it was just found").sign_in =
                Some(SignIn::under(name));
        }
        (own, Some(_)) => move_to(room, viewers, own, former),
        (_, None) => {}
    }
}

/// Moves those who have signed in to their seats.
pub fn finish_signing_in(room: &mut RoomState, viewers: &mut Viewers) {
    let granted = |seat: &Seat| Some((seat.id, seat.sign_in.as_ref()?.granted?));
    for (own, member) in Vec::from_iter(room.people.seats().all().iter().filter_map(granted)) {
        if room.people.seats().get(member).is_some() {
            room.lead_back_to_tasks(member);
            move_to(room, viewers, own, member);
        }
    }
}

/// Moves the viewer of one seat to another, and gives up the first. The host's rights come along only if this
/// browser has had them.
fn move_to(room: &mut RoomState, viewers: &mut Viewers, own: SeatId, to: SeatId) {
    let viewer = viewers.on_seat(own).map(|(id, _)| id);
    let presence = room.people.seats().get(own).map(|seat| seat.presence);
    let Some((id, presence)) = viewer.zip(presence) else { return };

    viewers.unseat(to, Refusal::SeatMoved);
    viewers.turn_programs_away(Refusal::SeatMoved, |program| program.seat == own);
    room.people.pass_token(own, to, room.now);
    if let Some(Viewer { visit: Visit::Seated(occupant), browser, network, .. }) =
        viewers.get_mut(id)
    {
        room.people.runner.note_network(to, *network);
        let (token, key) = (occupant.token.clone(), occupant.host_key.clone());
        *occupant = sit_down(room, to, token, key, presence, browser);
    }
}

fn sit_down(
    room: &mut RoomState,
    seat: SeatId,
    token: Secret,
    shown_key: Option<Secret>,
    presence: Presence,
    browser: &mut Browser,
) -> Occupant {
    let kept = room.people.seats().get(seat);
    let preferences = kept.map(|seat| seat.preferences).unwrap_or_default();
    let sealed_key = kept.and_then(|seat| seat.browser_claim.as_ref()?.host_key.as_ref());
    let browsers_key = sealed_key.and_then(|sealed| browser.secret.as_ref()?.open(sealed));
    let tokens_key = kept.and_then(|seat| token.open(seat.host_key.as_ref()?));
    let has_shown_key = shown_key.is_some();
    let mut keys = [shown_key, tokens_key, browsers_key].into_iter().flatten();
    let host_key = keys.find(|key| room.host.has_key(key));

    room.people.set_agent(seat, if browser.has_editor { Agent::Editor } else { Agent::Hands });
    room.people.connect(
        seat,
        presence,
        host_key.is_some() || room.host.owner == Some(seat),
        room.now,
    );
    let browser_claim = browser.secret.as_ref().map(|secret| BrowserClaim {
        browser: secret.fingerprint(),
        host_key: host_key.as_ref().map(|key| secret.seal(key)),
    });
    room.people.set_claims(seat, browser_claim, host_key.as_ref().map(|key| token.seal(key)));
    browser.preferences = Preferences { touch: browser.preferences.touch, ..preferences };
    browser.spectator_key = host_key.as_ref().map(|_| token.fingerprint().for_watching());

    let is_watching = room.host.is_watching && !room.people.has_joined(seat);
    let dashboard = host_key.as_ref().map(|_| Dashboard {
        tab: room.host.tab,
        is_watching,
        ..Dashboard::default()
    });
    Occupant {
        seat,
        token,
        held: Held::new(room.now),
        has_wrong_key: has_shown_key && host_key.is_none(),
        host_key,
        dashboard: dashboard.unwrap_or_default(),
        is_at_dashboard: false,
        choice: None,
    }
}

pub fn new_seat(
    room: &mut RoomState,
    viewers: &mut Viewers,
    token: &Secret,
    agent: Agent,
) -> Result<SeatId, Refusal> {
    if room.people.is_full() {
        let spare = room.people.spare_seat(agent).ok_or(Refusal::RoomFull)?;
        viewers.unseat(spare, Refusal::RoomFull);
        room.people.forget(spare);
    }
    Ok(room.people.add_seat(token, room.now))
}
