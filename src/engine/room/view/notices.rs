//! What the room puts over a game that is on show.

use glam::{Vec2, vec2};

use super::{buttons, welcome};
use crate::draw::{Area, Button, Color, Group, List, Status, Text, TextField};
use crate::game::Tool;
use crate::room::dashboard::{Answer, DashboardAction, Mute, SignInAction, Tab};
use crate::room::host::Authority;
use crate::room::people::{Seat, Stage};
use crate::room::returning::FormerSeat;
use crate::room::state::RoomState;
use crate::room::tools;
use crate::room::viewers::{Occupant, Viewer, Visit};
use crate::ui::*;
use crate::words::{MESSAGES, Words, words};

const WIDE_NOTICE: f32 = 560.0;

#[derive(Default, Hash)]
pub struct Notices {
    /// Where the host's button leads, for someone who has it.
    pub dashboard: Option<Tab>,
    pub knocking: usize,
    /// For a host who plays along in the lobby.
    pub start: Option<Tool>,
    pub greeting: Option<Greeting>,
    /// The state of the sound button, or none if there is no such button.
    pub is_muted: Option<bool>,
    pub name_request: Option<NameRequest>,
    pub spectators: usize,
    pub why_no_replay: Option<Words>,
    pub has_newer_replay: bool,
    pub halt: Option<Words>,
    pub is_unsaved: bool,
    pub has_poor_connection: bool,
}

/// A notice over a start screen or the door, which have no status line.
#[derive(Hash)]
pub enum Greeting {
    BrokenHostLink,
    ContinueAs(FormerSeat),
    SaveLink,
    SignIn,
}

#[derive(Hash)]
pub struct NameRequest {
    pub last_error: Option<Words>,
    /// False during play, as the player needs their keys.
    pub takes_focus: bool,
}

pub fn greeting(
    occupant: Option<&Occupant>,
    seat: Option<&Seat>,
    former: &[FormerSeat],
    should_save_link: bool,
    room: &RoomState,
) -> Option<Greeting> {
    let (occupant, seat) = occupant.zip(seat)?;
    match former.first() {
        _ if room.people.has_joined(seat.id) || occupant.dashboard.is_watching => None,
        _ if occupant.has_wrong_key => Some(Greeting::BrokenHostLink),
        Some(former) => Some(Greeting::ContinueAs(former.clone())),
        None if seat.is_host && should_save_link => Some(Greeting::SaveLink),
        None => {
            let is_nameless = room.people.name(seat.id).is_none();
            (is_nameless && room.people.members().next().is_some()).then_some(Greeting::SignIn)
        }
    }
}

pub fn over_game(
    room: &RoomState,
    viewer: &Viewer,
    seat: Option<&Seat>,
    authority: Option<Authority>,
    spectators: usize,
) -> Notices {
    let (people, is_host) = (&room.people, authority == Some(Authority::Host));
    let (game, roster) = (people.runner.game(), people.runner.roster());
    let browser = &viewer.browser;
    let replay_viewer = if let Visit::Replaying(replay_viewer) = &viewer.visit {
        Some(replay_viewer)
    } else {
        None
    };
    let is_at_podium = people.runner.stage == Stage::Podium;
    let awaits_start = roster.start_is_held && !is_at_podium;
    let asked = seat.filter(|seat| !is_at_podium && people.is_asked_for_name(seat));
    // A game with a start screen of its own has a lobby, and says this there.
    let is_waiting = seat.is_some_and(|seat| people.has_joined(seat.id)) && authority.is_none();
    let held_start = (awaits_start && is_waiting && !game.kind.has_start_screen)
        .then(|| words!("room-waiting-for-start"));
    Notices {
        dashboard: authority.map(|_| if awaits_start { Tab::Invitation } else { Tab::Tools }),
        knocking: if is_host { people.waiting() } else { 0 },
        start: start_button(room, viewer),
        greeting: None,
        is_muted: ((browser.preferences.touch || game.kind.takes_all_keys) && !room.policy.muted)
            .then_some(browser.preferences.muted),
        name_request: asked.map(|seat| NameRequest {
            last_error: seat.last_error.clone(),
            takes_focus: !game.expects_input(roster),
        }),
        spectators: if seat.is_some() { spectators } else { 0 },
        why_no_replay: replay_viewer
            .filter(|it| it.replay.is_none())
            .and_then(|_| game.latest_replay().err()),
        has_newer_replay: replay_viewer
            .is_some_and(|replay_viewer| replay_viewer.is_outdated(game)),
        halt: room.halt().or(held_start).filter(|_| replay_viewer.is_none()),
        is_unsaved: room.is_unsaved && replay_viewer.is_none(),
        has_poor_connection: viewer.stream.round_trip.is_poor(),
    }
}

/// Start, for a host who plays along in the lobby.
pub fn start_button(room: &RoomState, viewer: &Viewer) -> Option<Tool> {
    let (people, runner) = (&room.people, &room.people.runner);
    let plays = |it: &&Occupant| people.has_joined(it.seat) && !it.dashboard.is_watching;
    viewer.occupant().filter(|occupant| occupant.host_key.is_some()).filter(plays)?;
    let is_in_lobby = runner.roster().start_is_held
        && runner.stage != Stage::Podium
        && !runner.game().expects_input(runner.roster())
        && !runner.game().kind.is_only_for_programs
        && runner.game().kind.studio.is_none();
    is_in_lobby.then(|| tools::start(room))
}

pub fn draw((notices, page): (Notices, Page), list: &mut List) {
    top_bar(&notices, page, list);
    if let Some(greeting) = &notices.greeting {
        greet(greeting, page.top_middle.inset(0.0, page.large_or_small(7.0, 2.0)), list);
    }
    if let Some(start) = &notices.start {
        let place = page.top_middle.inset(0.0, 3.0).at_most(vec2(260.0, TARGET));
        list.add_keyed("start", fit(buttons::button(start, 24.0).fill(GOLD), place, list));
    }
    let near_top = { page.body }.cut_top(168.0);
    if let Some(request) = &notices.name_request {
        let card = near_top.at_most(vec2(WIDE_NOTICE, 108.0));
        list.group("name", Group::new(), |list| ask_for_name(request, card, list));
    }
    if let Some(reason) = &notices.why_no_replay {
        notice(reason.clone(), 22.0, INK, list, |_| page.body.at_most(vec2(WIDE_NOTICE, 150.0)));
    }
    if notices.has_newer_replay {
        let button = Button::new(words!("room-newer-replay"), 20.0, Answer::NewerReplay);
        let place = near_top.at_most(vec2(list.width_of(&button), 48.0));
        list.add_keyed("newer", fit(button.fill(GOLD), place, list));
    }
    if page.is_small() {
        small_warnings(&notices, page, list)
    } else {
        warnings(&notices, page, list)
    }
}

fn warnings(notices: &Notices, page: Page, list: &mut List) {
    if let Some(halt) = &notices.halt {
        // Under a game's tallies and the card that asks for a name, and above the middle, where the player often
        // is.
        let center = page.body.corner + vec2(page.body.size.x / 2.0, 185.0);
        let around = |width: f32| Area::around(center, vec2(width.max(WIDE_NOTICE), 70.0));
        notice(halt.clone(), 32.0, GOLD, list, around);
    }
    if notices.is_unsaved {
        let mut corner = { page.body }.cut_top(26.0);
        notice(words!("room-not-saved"), 13.0, GOLD, list, |width| corner.cut_right(width));
    }
    if notices.has_poor_connection {
        let line = { page.body }.cut_top(56.0);
        let around = |width| line.at_most(vec2(width + 2.0 * BODY, 32.0));
        notice(words!("room-poor-connection"), BODY, ALARM, list, around);
    }
}

/// Draws the warnings under the status line, where no screen has a button.
fn small_warnings(notices: &Notices, page: Page, list: &mut List) {
    let (Area { corner, size }, body) = (page.top_middle, page.body);
    let mut line = list.flow(Area::new(corner.x, body.corner.y, size.x, body.size.y), 2.0);
    for (is_so, words, ink) in [
        (notices.halt.is_some(), notices.halt.clone().unwrap_or_default(), GOLD),
        (notices.has_poor_connection, words!("room-poor-connection"), ALARM),
        (notices.is_unsaved, words!("room-not-saved"), GOLD),
    ] {
        if is_so {
            notice(words, HEADING, ink, list, |width| {
                line.cut_top(36.0).at_most(vec2(width, 36.0))
            });
        }
    }
}

fn top_bar(notices: &Notices, page: Page, list: &mut List) {
    let tools = notices.dashboard.map(|tab| match (notices.knocking, tab) {
        (0, Tab::Invitation) => (words!("dashboard-tools"), DashboardAction::Open(tab), GOLD),
        (0, _) => (words!("dashboard-tools"), DashboardAction::Open(tab), SOFT_INK),
        (count, _) => {
            (words!("room-at-the-door", count = count), DashboardAction::Open(Tab::People), GOLD)
        }
    });
    let square = |place: Area| place.at_most(Vec2::splat(TARGET));
    match tools {
        _ if !page.is_small() => beside_code(tools, notices.spectators, page, list),
        Some((label, action, ink)) => list.group("tools", Group::new(), |list| {
            icon_button((Icon::Tools, ink), (label, action), square(page.top_right), list)
        }),
        None => {}
    }
    if let Some(is_muted) = notices.is_muted {
        let label = if is_muted { words!("room-unmute") } else { words!("room-mute") };
        let icon = (Icon::Sound { is_on: !is_muted }, INK);
        list.group("sound", Group::new(), |list| {
            icon_button(icon, (label, Mute(!is_muted)), square(page.sound_button), list)
        });
    }
}

fn beside_code(
    tools: Option<(Words, DashboardAction, Color)>,
    spectators: usize,
    page: Page,
    list: &mut List,
) {
    let mut corner = list.flow(page.top_left.inset(0.0, 9.0), 6.0);
    corner.cut_left(room_code_width(list));
    if let Some((label, action, color)) = tools {
        list.add_keyed("tools", corner.left(Button::new(label, BODY, action).fill(color)));
    }
    if spectators > 0 {
        let text = |words: Words| Text::new(words, SMALL, SOFT_INK);
        let count = text(words!("room-spectators", count = spectators));
        // The count can wrap after its number. In a wordy language it is left out to make room for the host's
        // button.
        let narrowest = list.width_of(&count) - list.width_of(&text(spectators.into()));
        let fits = narrowest <= corner.rest.size.x;
        list.add_keyed("spectators", count.within(corner.rest.inset(0.0, -5.0)).shown(fits));
    }
}

fn greet(greeting: &Greeting, bar: Area, list: &mut List) {
    let place = |width: f32| bar.at_most(bar.size.with_x(width));
    let button = match greeting {
        Greeting::BrokenHostLink => {
            return notice(words!("room-broken-link"), BODY, ALARM, list, place);
        }
        Greeting::ContinueAs(former) => {
            let buttons = [welcome::button(former, BODY), welcome::someone_else(BODY)];
            let width = buttons.iter().map(|it| list.width_of(it)).fold(0.0, f32::max);
            let places = list.flow(place(2.0 * width + GAP), GAP).columns(2);
            return buttons
                .into_iter()
                .zip(places)
                .for_each(|(it, place)| list.add(fit(it, place, list)));
        }
        Greeting::SaveLink => {
            Button::new(words!("room-save-link"), BODY, DashboardAction::Open(Tab::PrivateLink))
                .fill(GOLD)
        }
        Greeting::SignIn => {
            Button::new(words!("sign-in-begin"), BODY, SignInAction::Begin).fill(SOFT_INK)
        }
    };
    let place = place(list.width_of(&button));
    list.add_keyed("greeting", fit(button, place, list));
}

/// Draws a card that asks a player for their own name, while the game goes on around it.
fn ask_for_name(request: &NameRequest, card: Area, list: &mut List) {
    list.add(panel(card).fill(PANEL).stroke(GOLD, 2.0));
    let mut rows = list.flow(card.inset(GAP, GAP), 4.0);
    let (message, ink) =
        request.last_error.clone().map_or((words!("name-own"), INK), |why| (why, ALARM));
    list.add(fit(Status::new(message, HEADING).fill(ink), rows.cut_top(38.0), list));
    let mut row = list.flow(rows.rest, GAP);
    let button = Button::new(words!("name-use"), HEADING, Answer::OwnName).fill(GOLD);
    let place = row.cut_right(list.width_of(&button).min(0.4 * card.size.x));
    let button = fit(button, place, list);
    let field = TextField::new(words!("name-field"), HEADING, Answer::OwnName).within(row.rest);
    list.add(if request.takes_focus { field } else { field.unfocused() });
    list.add(button);
}

/// `place` gets the width that the words take on one line.
fn notice(words: Words, size: f32, color: Color, list: &mut List, place: impl FnOnce(f32) -> Area) {
    let status = Status::new(&words, size).fill(color);
    let area = place(list.width_of(&status));
    list.group(words, Group::new(), |list| {
        list.add(panel(area).fill(PANEL).stroke(color, 2.0));
        list.add(fit(status, area, list));
    });
}
