//! A viewer's picture: the game, and over it whatever the room has to say.

mod addresses;
mod board;
mod buttons;
mod code;
mod dashboard;
mod dashboard_bar;
mod dashboard_view;
mod door;
mod invitation;
mod notices;
mod only_code;
mod passcode;
mod people;
mod podium;
mod private_links;
mod season;
mod settings;
mod sign_in;
mod start_screen;
mod welcome;

use self::dashboard_view::{DashboardView, should_save_link};
use self::notices::Notices;
use super::dashboard::Tab;
use super::people::{Admission, Door};
use super::returning::former_seats;
use super::state::RoomState;
use super::studio;
use super::viewers::{Browser, Occupant, ReplayViewer, Viewer, Visit};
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
        Self { spectators, podium: room.people.runner.podium() }
    }
}

pub fn picture(room: &RoomState, viewer: &Viewer, for_all: &ForAll) -> Picture {
    let (occupant, page) = (viewer.occupant(), Page::new(viewer.browser.window));
    let seat = occupant.and_then(|occupant| room.people.seats().get(occupant.seat));
    let authority = occupant.and_then(|it| room.host.authority(it.seat, it.host_key.is_some()));
    let former = seat.map(|seat| former_seats(&room.people, seat)).unwrap_or_default();
    let should_save_link = should_save_link(room, &viewer.browser);
    let greeting = notices::greeting(occupant, seat, &former, should_save_link, room);
    let over = || Group::new().scaled(page.scale());
    viewer.stream.latest().next(room.now, viewer.browser.language, |list| {
        if let Some((seat, sign_in)) = seat.and_then(|seat| Some((seat.id, seat.sign_in.as_ref()?)))
        {
            let has_host = !room.people.is_for_one;
            return list.remember(
                "sign in",
                over(),
                (sign_in, seat, has_host, page),
                sign_in::draw,
            );
        }
        if former.iter().any(|seat| !seat.is_in_use) {
            return list.remember("welcome", over(), (&former[..], page), welcome::draw);
        }
        if let Some(seat) = seat.filter(|seat| seat.admission != Admission::Inside) {
            let front_page =
                (!room.people.has_host()).then(|| viewer.browser.site.path_of_front_page());
            door::draw(seat, &room.people, front_page, over(), page, list);
            let notices = Notices { greeting, ..Notices::default() };
            return list.remember("notices", over(), (notices, page), notices::draw);
        }
        if let Some((occupant, authority)) =
            occupant.filter(|it| it.dashboard.tab != Tab::Closed).zip(authority)
        {
            game(room, viewer, false, list);
            let view = DashboardView::of(room, occupant, authority, &viewer.browser);
            return list.remember("dashboard", over(), (&view, page), dashboard::draw);
        }
        if let Some(view) = seat.and_then(|seat| passcode::view(room, seat, &viewer.browser)) {
            game(room, viewer, false, list);
            return list.remember("passcode", over(), (view, page), passcode::draw);
        }
        let projected = code::on_projector(room, viewer);
        let podium = for_all
            .podium
            .as_ref()
            .filter(|_| projected.is_none())
            .and_then(|it| podium::view(it, room, viewer, authority));
        let needs_editor = podium.is_none()
            && occupant.is_some_and(|it| room.needs_editor(it.seat) && !it.dashboard.is_watching);
        game(room, viewer, podium.is_none() && !needs_editor && projected.is_none(), list);
        if let Some(view) = projected {
            list.remember("code", over(), (view, page), code::projected);
        }
        if needs_editor {
            let address = format!("{}/code", viewer.browser.site.path_of(room.code));
            list.remember("only code", over(), (&address[..], page), only_code::draw);
        }
        if let Some(view) = &podium {
            let group = over().muted(is_muted(room, &viewer.browser));
            list.remember("podium", group, (view, page), podium::draw);
        }
        let greeting = greeting.filter(|_| podium.is_none());
        let notices = Notices {
            greeting,
            ..notices::over_game(room, viewer, seat, authority, for_all.spectators)
        };
        list.remember("notices", over(), (notices, page), notices::draw);
    })
}

fn is_muted(room: &RoomState, browser: &Browser) -> bool {
    browser.preferences.muted || room.policy.muted
}

/// Draws the game. Behind the dashboard or the podium it is still sent, but not painted.
fn game(room: &RoomState, viewer: &Viewer, is_shown: bool, list: &mut List) {
    let (people, browser) = (&room.people, &viewer.browser);
    let newcomer = viewer.seat().filter(|&seat| !people.has_joined(seat));
    let given_name = newcomer.and_then(|seat| people.given_name(seat));
    let viewpoint = match (&viewer.visit, newcomer) {
        (Visit::Seated(Occupant { dashboard, choice, .. }), _) if dashboard.is_watching => {
            Viewpoint::Spectator(choice.as_ref())
        }
        (_, Some(seat)) => {
            let last_error = people.seats().get(seat).and_then(|seat| seat.last_error.as_ref());
            Viewpoint::Newcomer(seat, Newcomer { given_name: given_name.as_ref(), last_error })
        }
        (Visit::Seated(occupant), _) => Viewpoint::Player(occupant.seat),
        (Visit::Watching(choice), _) => Viewpoint::Spectator(choice.as_ref()),
        (Visit::Replaying(_), _) => Viewpoint::Spectator(None),
    };
    let muted = is_muted(room, browser);
    let join_link = (viewer.follows_broadcast() && people.entry().door_in_force() != Door::Locked)
        .then(|| browser.site.link_to(room.code));
    // A seat lets its other tabs watch if its browser can store a secret. A spectator is in already.
    let has_seat = browser.secret.is_some() || viewer.seat().is_none();
    let address = |page| addresses::for_spectators(room, page, browser, has_seat);
    let (watch_address, replay_address) =
        (newcomer.and_then(|_| address("watch")), address("replay"));
    let may_go_to_studio = |&seat: &_| {
        people.runner.game().kind.studio.is_some()
            && !browser.has_studio
            && studio::may_make(room, seat)
    };
    let studio_address =
        viewer.seat().filter(may_go_to_studio).map(|_| browser.site.path_of(room.code) + "/make");
    let screen = Screen {
        viewpoint,
        window: browser.window,
        preferences: Preferences { muted, ..browser.preferences },
        room_code: room.code.as_str(),
        host: room.host.name(people),
        join_link: join_link.as_deref(),
        watch_address: watch_address.as_deref(),
        replay_address: replay_address.as_deref(),
        has_start_button: notices::start_button(room, viewer).is_some(),
        is_host: viewer.occupant().is_some_and(|occupant| occupant.host_key.is_some()),
        has_studio: browser.has_studio,
        studio_address: studio_address.as_deref(),
    };
    let roster = people.runner.roster();
    let is_on = newcomer.is_none() && people.runner.game().expects_input(roster);
    let group = Group::new().muted(muted).keeping_awake(is_on || viewer.follows_broadcast());
    list.group("game", group.sent_unpainted(!is_shown), |list| match &viewer.visit {
        Visit::Replaying(ReplayViewer { replay: Some(replay), .. }) => {
            replay.draw(screen, roster, list)
        }
        Visit::Replaying(_) => {}
        Visit::Seated(_) | Visit::Watching(_) => {
            list.set_pace(if room.stands_still() { 0.0 } else { 1.0 });
            let kind = people.runner.game().kind;
            if let (Viewpoint::Newcomer(_, newcomer), false) = (viewpoint, kind.has_start_screen) {
                return start_screen::draw(&kind.title, newcomer, screen, list);
            }
            // Two games may use the same keys for different things.
            list.group(kind.id, Group::new(), |list| {
                people.runner.game().draw(screen, roster, list)
            });
        }
    });
}
