//! A viewer's picture: the game, and over it whatever the room has to say.

mod buttons;
mod desk;
mod door;
mod invitation;
mod notices;
mod only_code;
mod people;
mod podium;
mod private_links;
mod settings;
mod steps;
mod welcome;

use self::desk::DeskView;
use self::invitation::Invitation;
use self::notices::Notices;
use self::podium::{Encore, PodiumView};
use super::audience::Pass;
use super::desk::Tab;
use super::host::Authority;
use super::people::{Admission, Door, Seat, Stage};
use super::returning::former_seats;
use super::state::RoomState;
use super::tools::{self, Toolbox};
use super::viewers::{Browser, Rerun, Sitter, Viewer, Visit};
use crate::draw::{Group, List, Picture};
use crate::game::{Newcomer, Preferences, Results, Screen, Viewpoint};
use crate::ui::Page;

/// What is worked out once for all the pictures of a step.
pub struct ForAll {
    spectators: usize,
    podium: Option<Results>,
}

impl ForAll {
    pub fn of(room: &RoomState, spectators: usize) -> Self {
        Self { spectators, podium: room.people.lineup.podium() }
    }
}

pub fn picture(room: &RoomState, viewer: &Viewer, for_all: &ForAll) -> Picture {
    let (sitter, page) = (viewer.sitter(), Page::new(viewer.browser.window));
    let seat = sitter.and_then(|sitter| room.people.seats().get(sitter.seat));
    let authority = sitter.and_then(|it| room.host.authority(it.seat, it.host_key.is_some()));
    let former = seat.map(|seat| former_seats(&room.people, seat)).unwrap_or_default();
    let should_save_link = should_save_link(room, &viewer.browser);
    let greeting = notices::greeting(sitter, seat, &former, should_save_link, room);
    let over = || Group::new().scaled(page.scale());
    viewer.stream.latest().next(room.now, viewer.browser.language, |list| {
        if former.iter().any(|seat| !seat.is_in_use) {
            return list.remember("welcome", over(), (&former[..], page), welcome::draw);
        }
        if let Some(seat) = seat.filter(|seat| seat.admission != Admission::Inside) {
            let front_page =
                (!room.people.has_host()).then(|| viewer.browser.site.path_of_front_page());
            door::draw(seat, room.people.entry(), front_page, over(), page, list);
            let notices = Notices { greeting, ..Notices::default() };
            return list.remember("notices", over(), (notices, page), notices::draw);
        }
        if let Some((sitter, authority)) =
            sitter.filter(|it| it.desk.tab != Tab::Closed).zip(authority)
        {
            game(room, viewer, false, list);
            let view = desk_view(room, sitter, authority, &viewer.browser);
            return list.remember("desk", over(), (&view, page), desk::draw);
        }
        let podium =
            for_all.podium.as_ref().and_then(|it| podium_view(it, room, viewer, authority));
        let needs_editor = podium.is_none()
            && sitter.is_some_and(|it| room.needs_editor(it.seat) && !it.desk.is_watching);
        game(room, viewer, podium.is_none() && !needs_editor, list);
        if needs_editor {
            let address = format!("{}/code", viewer.browser.site.path_of(room.code));
            list.remember("only code", over(), (&address[..], page), only_code::draw);
        }
        if let Some(view) = &podium {
            let group = over().muted(is_muted(room, &viewer.browser));
            list.remember("podium", group, (view, page), podium::draw);
        }
        let greeting = greeting.filter(|_| podium.is_none());
        let notices =
            Notices { greeting, ..notices(room, viewer, seat, authority, for_all.spectators) };
        list.remember("notices", over(), (notices, page), notices::draw);
    })
}

/// A link is not worth saving on a server that will lose the room.
fn should_save_link(room: &RoomState, browser: &Browser) -> bool {
    !room.host.has_seen_link && browser.site.keeps_rooms()
}

fn is_muted(room: &RoomState, browser: &Browser) -> bool {
    browser.preferences.muted || room.policy.muted
}

/// Behind the desk or the podium it stays with the painter, hidden.
fn game(room: &RoomState, viewer: &Viewer, is_shown: bool, list: &mut List) {
    let (people, browser) = (&room.people, &viewer.browser);
    let newcomer = viewer.seat().filter(|&seat| !people.has_joined(seat));
    let given_name = newcomer.and_then(|seat| people.given_name(seat));
    let viewpoint = match (&viewer.visit, newcomer) {
        (Visit::Seated(Sitter { desk, choice, .. }), _) if desk.is_watching => {
            Viewpoint::Spectator(choice.as_ref())
        }
        (_, Some(seat)) => {
            let setback = people.seats().get(seat).and_then(|seat| seat.setback.as_ref());
            Viewpoint::Newcomer(seat, Newcomer { given_name: given_name.as_ref(), setback })
        }
        (Visit::Seated(sitter), _) => Viewpoint::Player(sitter.seat),
        (Visit::Watching(choice), _) => Viewpoint::Spectator(choice.as_ref()),
        (Visit::Replaying(_), _) => Viewpoint::Spectator(None),
    };
    let muted = is_muted(room, browser);
    let join_link = (viewer.follows_broadcast() && people.entry().door_in_force() != Door::Locked)
        .then(|| browser.site.link_to(room.code));
    // A seat lets its other tabs watch if its browser can store a secret. A spectator is in already.
    let has_seat = browser.secret.is_some() || viewer.seat().is_none();
    let address = |page| spectators_address(room, page, browser, has_seat);
    let (watch_address, replay_address) =
        (newcomer.and_then(|_| address("watch")), address("replay"));
    let screen = Screen {
        viewpoint,
        window: browser.window,
        preferences: Preferences { muted, ..browser.preferences },
        room_code: room.code.as_str(),
        host: room.host.name(people),
        join_link: join_link.as_deref(),
        watch_address: watch_address.as_deref(),
        replay_address: replay_address.as_deref(),
    };
    let company = people.lineup.company();
    let is_on = newcomer.is_none() && people.lineup.game().expects_input(company);
    let group = Group::new().muted(muted).keeping_awake(is_on || viewer.follows_broadcast());
    list.group("game", group.shown(is_shown), |list| match &viewer.visit {
        Visit::Replaying(Rerun { replay: Some(replay), .. }) => replay.draw(screen, company, list),
        Visit::Replaying(_) => {}
        Visit::Seated(_) | Visit::Watching(_) => {
            list.set_pace(if room.stands_still() { 0.0 } else { 1.0 });
            // Two games may use the same keys for different things.
            list.group(people.lineup.games().on.id, Group::new(), |list| {
                people.lineup.game().draw(screen, company, list)
            });
        }
    });
}

/// The address of `watch` or `replay` that lets this viewer in, if there is one. It has their key even
/// while none is needed, so that it outlasts a change of audience or a lock.
fn spectators_address(
    room: &RoomState,
    page: &str,
    browser: &Browser,
    has_seat: bool,
) -> Option<String> {
    let key = browser.spectator_key.as_ref();
    room.admits_spectator(Pass { has_key: key.is_some(), has_seat }).ok()?;
    let (query, key) = key.map_or(("", ""), |key| ("?key=", key.reveal()));
    Some([&browser.site.path_of(room.code), "/", page, query, key].concat())
}

fn desk_view<'a>(
    room: &'a RoomState,
    sitter: &'a Sitter,
    authority: Authority,
    browser: &'a Browser,
) -> DeskView<'a> {
    let lineup = &room.people.lineup;
    DeskView {
        desk: &sitter.desk,
        toolbox: Toolbox::of(room, authority),
        game: &lineup.games().on.title,
        invitation: Invitation {
            site: &browser.site,
            code: room.code,
            is_locked: room.people.entry().door == Door::Locked,
        },
        host_key: sitter.host_key.as_ref(),
        plays: room.people.has_joined(sitter.seat),
        should_save_link: should_save_link(room, browser),
        watch_address: spectators_address(room, "watch", browser, browser.secret.is_some()),
        results_address: lineup.results().and_then(|_| results_address(room, authority, browser)),
        knocking: room.people.knocking().len(),
    }
}

fn results_address(room: &RoomState, authority: Authority, browser: &Browser) -> Option<String> {
    let key = (authority == Authority::Host).then(|| room.host.key.for_results())?;
    Some(format!(
        "{}/results.csv?key={}&lang={}",
        browser.site.path_of(room.code),
        key.reveal(),
        browser.language.tag()
    ))
}

/// A newcomer has the start screen to fill in, a replay goes on, and a delayed broadcast ends first.
fn podium_view<'a>(
    results: &'a Results,
    room: &RoomState,
    viewer: &Viewer,
    authority: Option<Authority>,
) -> Option<PodiumView<'a>> {
    let player = viewer.seat().filter(|&seat| room.people.has_joined(seat));
    let is_shown = player.is_some() || authority.is_some() || viewer.is_watching();
    let is_behind = viewer.follows_broadcast() && room.people.lineup.game().is_broadcast_behind();
    // A stand-in may not begin a match that would replace these results.
    let encore = authority.filter(|&it| it == Authority::Host).map(|authority| Encore {
        play_again: tools::start(room),
        go_to_lobby: tools::go_to_lobby(room),
        results_address: results_address(room, authority, &viewer.browser),
    });
    (is_shown && !is_behind).then_some(PodiumView { results, code: room.code, player, encore })
}

fn notices(
    room: &RoomState,
    viewer: &Viewer,
    seat: Option<&Seat>,
    authority: Option<Authority>,
    spectators: usize,
) -> Notices {
    let (people, is_host) = (&room.people, authority == Some(Authority::Host));
    let (game, company) = (people.lineup.game(), people.lineup.company());
    let browser = &viewer.browser;
    let rerun = if let Visit::Replaying(rerun) = &viewer.visit { Some(rerun) } else { None };
    let is_at_podium = people.lineup.stage == Stage::Podium;
    let awaits_start = company.start_is_held && !is_at_podium;
    let asked = seat.filter(|seat| !is_at_podium && people.is_asked_for_name(seat));
    Notices {
        desk: authority.map(|_| if awaits_start { Tab::Invitation } else { Tab::Tools }),
        knocking: if is_host { people.knocking().len() } else { 0 },
        greeting: None,
        is_muted: (browser.preferences.touch && !room.policy.muted)
            .then_some(browser.preferences.muted),
        name_request: asked.map(|seat| notices::NameRequest {
            setback: seat.setback.clone(),
            takes_focus: !game.expects_input(company),
        }),
        spectators: if seat.is_some() { spectators } else { 0 },
        why_no_replay: rerun
            .filter(|it| it.replay.is_none())
            .and_then(|_| game.latest_replay().err()),
        has_newer_replay: rerun.is_some_and(|rerun| rerun.is_outdated(game)),
        halt: room.halt().filter(|_| rerun.is_none()),
        is_unsaved: room.is_unsaved && rerun.is_none(),
        has_poor_connection: viewer.stream.has_poor_connection(),
    }
}
