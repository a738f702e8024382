//! A viewer's picture: the game, and over it whatever the room has to say.

mod buttons;
mod desk;
mod door;
mod invitation;
mod notices;
mod people;

use self::desk::DeskView;
use self::notices::Notices;
use super::desk::Tab;
use super::host::Authority;
use super::people::{Admission, Door};
use super::state::RoomState;
use super::tools::Toolbox;
use super::viewers::{Browser, Sitter, Viewer, Visit};
use crate::draw::{Group, List, Picture};
use crate::game::{Newcomer, Preferences, Screen, Viewpoint};
use crate::ui::Page;

pub fn picture(room: &RoomState, viewer: &Viewer, spectators: usize) -> Picture {
    let (sitter, page) = (viewer.sitter(), Page::new(viewer.browser.window.as_vec2()));
    let seat = sitter.and_then(|sitter| room.people.seats().get(sitter.seat));
    let authority = sitter.and_then(|it| room.host.authority(it.seat, it.host_key.is_some()));
    let at_desk = sitter.filter(|sitter| sitter.desk.tab != Tab::Closed).zip(authority);
    let over = Group::new().scaled(page.scale());
    viewer.stream.latest().next(room.now, viewer.browser.language, |list| {
        if let Some(seat) = seat.filter(|seat| seat.admission != Admission::Inside) {
            return door::draw(seat, room.people.entry().door, over, page, list);
        }
        game(room, viewer, at_desk.is_none(), list);
        if let Some((sitter, authority)) = at_desk {
            let view = desk_view(room, sitter, authority, &viewer.browser);
            list.remember("desk", over, (&view, page), desk::draw);
        } else {
            let notices = notices(room, viewer, authority, spectators);
            list.remember("notices", over, (notices, page), notices::draw);
        }
    })
}

/// Behind the desk it stays with the painter, hidden.
fn game(room: &RoomState, viewer: &Viewer, is_shown: bool, list: &mut List) {
    let (people, browser) = (&room.people, &viewer.browser);
    let newcomer = viewer.seat().filter(|&seat| !people.has_joined(seat));
    let given_name = newcomer.and_then(|seat| people.given_name(seat));
    let viewpoint = match (&viewer.visit, newcomer) {
        (_, Some(seat)) => {
            let setback = people.seats().get(seat).and_then(|seat| seat.setback.as_ref());
            Viewpoint::Newcomer(seat, Newcomer { given_name: given_name.as_ref(), setback })
        }
        (Visit::Seated(sitter), _) => Viewpoint::Player(sitter.seat),
        (Visit::Watching(choice), _) => Viewpoint::Spectator(choice.as_ref()),
        (Visit::Replaying(_), _) => Viewpoint::Spectator(None),
    };
    let muted = browser.preferences.muted || room.policy.muted;
    let join_link = (viewer.is_watching() && people.entry().door != Door::Locked)
        .then(|| format!("{}/r/{}", browser.origin, room.code));
    let replay_address =
        room.policy.audience.address(room.code, "replay", browser.spectator_key.as_ref());
    let screen = Screen {
        viewpoint,
        window: browser.window.as_vec2(),
        preferences: Preferences { muted, ..browser.preferences },
        room_code: room.code.as_str(),
        host: room.host.name(people),
        join_link: join_link.as_deref(),
        replay_address: replay_address.as_deref(),
    };
    list.group("game", Group::new().muted(muted).shown(is_shown), |list| match &viewer.visit {
        Visit::Replaying(Some(replay)) => replay.draw(screen, list),
        Visit::Replaying(None) => {}
        Visit::Seated(_) | Visit::Watching(_) => {
            list.set_pace(if room.policy.paused { 0.0 } else { 1.0 });
            people.lineup.game().draw(screen, people.lineup.company(), list);
        }
    });
}

fn desk_view<'a>(
    room: &RoomState,
    sitter: &'a Sitter,
    authority: Authority,
    browser: &'a Browser,
) -> DeskView<'a> {
    let key = browser.spectator_key.as_ref();
    DeskView {
        desk: &sitter.desk,
        toolbox: Toolbox::of(room, authority),
        code: room.code,
        origin: &browser.origin,
        host_key: sitter.host_key.as_ref(),
        has_seen_link: room.host.has_seen_link,
        watch_address: room.policy.audience.address(room.code, "watch", key),
        knocking: room.people.knocking().len(),
    }
}

fn notices(
    room: &RoomState,
    viewer: &Viewer,
    authority: Option<Authority>,
    spectators: usize,
) -> Notices {
    let is_host = authority == Some(Authority::Host);
    let has_joined = viewer.seat().is_some_and(|seat| room.people.has_joined(seat));
    Notices {
        has_desk: authority.is_some(),
        knocking: if is_host { room.people.knocking().len() } else { 0 },
        should_save_link: is_host && !room.host.has_seen_link && !has_joined,
        spectators: if viewer.seat().is_some() { spectators } else { 0 },
        awaits_replay: matches!(viewer.visit, Visit::Replaying(None)),
        is_paused: room.policy.paused && !viewer.is_replaying(),
        is_unsaved: room.is_unsaved && !viewer.is_replaying(),
        has_poor_connection: viewer.stream.has_poor_connection(),
    }
}
