//! The host's screens, which take the place of the game while they are open.

use glam::vec2;

use super::buttons::{self, TOOL_FONT, host_link};
use super::code::{self, CodeView};
use super::dashboard_view::DashboardView;
use super::settings::{self, Entry};
use super::{board, dashboard_bar, invitation, passcode, people, private_links, season};
use crate::draw::{Area, Button, Group, Link, List, Status, Text};
use crate::game::{Tool, Topic};
use crate::room::dashboard::{DashboardAction, RoomTool, Tab};
use crate::room::listing::Listing;
use crate::room::people::Passcode;
use crate::ui::*;
use crate::words::{MESSAGES, Words, words};

const SETTINGS_WIDTH: f32 = 590.0;

pub fn draw((view, page): (&DashboardView, Page), list: &mut List) {
    let tab = match view.dashboard.tab {
        Tab::People if !page.is_small() => Tab::Tools,
        tab => tab,
    };
    list.group(("bar", tab == Tab::Invitation), Group::new(), |list| match tab {
        Tab::Invitation => dashboard_bar::first(view, page, list),
        _ => dashboard_bar::tabs(view, tab, page, list),
    });
    let toolbox = &view.toolbox;
    // The topics share a key, so that the list of people stays as it is beside them.
    let key = if let Tab::Topic(_) = tab { Tab::Tools } else { tab };
    list.group(key, Group::new(), |list| match (tab, view.host_key) {
        (Tab::Invitation, _) => invitation::draw(view, page, list),
        (Tab::PrivateLink | Tab::PrivateLinkShown, Some(key)) => {
            private_links::draw(view, key, page, list)
        }
        (Tab::Deletion, Some(_)) => {
            let (question, no) = (words!("dashboard-delete-explained"), words!("dashboard-keep"));
            ask_first(&toolbox.delete, question, no, page, list)
        }
        (Tab::ChangeOfGame(id), _) if let Some(change) = toolbox.change_to(id) => {
            let (question, no) =
                (words!("dashboard-change-explained"), words!("dashboard-play-on"));
            ask_first(change, question, no, page, list)
        }
        (Tab::Confirmation(id), _)
            if let Some(tool) = toolbox.tools().find(|it| it.action.id() == id) =>
        {
            let tool = Tool { asks_first: false, ..tool.clone() };
            ask_first(
                &tool,
                words!("dashboard-scores-explained"),
                words!("dashboard-keep-scores"),
                page,
                list,
            )
        }
        (Tab::DeletionOf(seat), _)
            if let Some(person) = toolbox.listing(seat)
                && let Some(delete) = person.tool(RoomTool::DeletePerson(seat)) =>
        {
            let question = words!("dashboard-delete-person-explained", name = &person.name);
            ask_first(delete, question, words!("dashboard-keep-person"), page, list)
        }
        (Tab::Passcode(seat), _)
            if let Some(person @ &Listing { passcode: Some(passcode), .. }) =
                toolbox.listing(seat) =>
        {
            passcode_of(person, passcode, page, list)
        }
        (Tab::Code(seat), Some(_)) if let Some(pupil) = toolbox.listing(seat) => {
            code_of(pupil, view, page, list)
        }
        (Tab::Board | Tab::Code(_), Some(_)) => {
            let page = remind_of_link(view, page, list);
            board::draw(&toolbox.listings, view.dashboard.page, board_links(view), page, list)
        }
        (Tab::Season, Some(_)) => {
            season::draw(&view.standings, view.dashboard.page, season_foot(view), page, list)
        }
        (Tab::People, _) => people_panel(view, page.body, page, list),
        (Tab::Topic(topic), _) => tools(view, topic, page, list),
        _ => tools(view, Topic::Lesson, page, list),
    });
}

fn tools(view: &DashboardView, topic: Topic, page: Page, list: &mut List) {
    let mut body = list.flow(page.body, page.large_or_small(GAP, NARROW_GAP));
    let (rows, entries) = (view.toolbox.rows_of(topic), entries(view, topic));
    let settings = if page.is_small() { None } else { Some(body.cut_left(SETTINGS_WIDTH)) };
    if !view.toolbox.situation.is_empty() && (topic == Topic::Lesson || !page.is_small()) {
        let place = body.cut_top(page.large_or_small(44.0, 36.0));
        list.group("situation", Group::new(), |list| {
            list.add(panel(place));
            list.add(fit(Status::new(&view.toolbox.situation, 16.0).fill(GOLD), place, list));
        });
    }
    let mut column = list.flow(settings.unwrap_or(body.rest), NARROW_GAP);
    let topics_place = column.cut_bottom(page.large_or_small(52.0, TARGET));
    list.group(topic, Group::new(), |list| match settings {
        Some(_) => settings::table(&rows, &entries, column.rest, list),
        None => settings::sheet(&rows, &entries, view.dashboard.page, column.rest, list),
    });
    list.group("topics", Group::new(), |list| {
        buttons::side_by_side(topics(view, topic), topics_place, list)
    });
    if settings.is_some() {
        list.group("people", Group::new(), |list| people_panel(view, body.rest, page, list));
    }
}

/// A button for each topic that has something in it.
fn topics(view: &DashboardView, open: Topic) -> Vec<Button> {
    let all = [
        (Topic::Teams, words!("dashboard-topic-teams")),
        (Topic::Rules, words!("dashboard-topic-rules")),
        (Topic::Room, words!("dashboard-topic-room")),
    ];
    let filled = all.into_iter().filter(|(topic, _)| !view.toolbox.rows_of(*topic).is_empty());
    let button = |(topic, label)| {
        Button::new(label, BODY, DashboardAction::Open(Tab::Topic(topic))).chosen(topic == open)
    };
    filled.map(button).collect()
}

/// What the host can do with the room as a whole.
fn entries(view: &DashboardView, topic: Topic) -> Vec<Entry> {
    if topic != Topic::Room || view.host_key.is_none() {
        return Vec::new();
    }
    let open = |label, tab| {
        Entry::Button(Button::new(label, TOOL_FONT, DashboardAction::Open(tab)).chosen(false))
    };
    let link =
        |label, address: &String| Entry::Link(Link::new(label, TOOL_FONT, address).fill(SOFT_INK));
    let games = view.toolbox.other_games.iter().map(|(id, tool)| match view.toolbox.is_in_play {
        true => open(tool.label.clone(), Tab::ChangeOfGame(id)),
        false => Entry::Button(buttons::switch(tool, TOOL_FONT)),
    });
    let others = [
        view.watch_address.as_ref().map(|address| link(words!("dashboard-watch"), address)),
        view.results_address.as_ref().map(|address| link(words!("podium-download"), address)),
        (view.season.matches > 0).then(|| open(words!("season-title"), Tab::Season)),
        view.has_members.then(|| Entry::Link(cards_link(view))),
        Some(open(words!("dashboard-private-link"), Tab::PrivateLink)),
        Some(open(words!("dashboard-delete"), Tab::Deletion)),
    ];
    games.chain(others.into_iter().flatten()).collect()
}

/// Takes a line of the page to say what is at stake, until the host has seen their private link.
fn remind_of_link(view: &DashboardView, mut page: Page, list: &mut List) -> Page {
    if view.should_save_link && view.has_members {
        let open = DashboardAction::Open(Tab::PrivateLink);
        let button = Button::new(words!("board-save-link"), BODY, open).fill(GOLD);
        let place = page.body.cut_bottom(TARGET + 2.0 * NARROW_GAP).inset(0.0, 2.0);
        list.add_keyed("reminder", fit(button, place, list));
    }
    page
}

fn cards_link(view: &DashboardView) -> Link {
    host_link(words!("board-print-cards"), &view.room_path(), "cards")
}

fn board_links(view: &DashboardView) -> Vec<Link> {
    let link = |label, page| host_link(label, &view.room_path(), page);
    let files = [
        cards_link(view),
        link(words!("board-download-code"), "code.zip"),
        link(words!("board-download-progress"), "progress.csv"),
    ];
    games_link(view).into_iter().chain(files).collect()
}

fn games_link(view: &DashboardView) -> Option<Link> {
    view.has_games.then(|| host_link(words!("games-title"), &view.room_path(), "games").fill(GOLD))
}

fn season_foot(view: &DashboardView) -> season::Foot {
    let (path, season) = (view.room_path(), &view.season);
    let keep_group = season.can_be_kept.then(|| buttons::button(&view.toolbox.keep_group, BODY));
    season::Foot {
        retention: season.retention.clone(),
        links: vec![
            host_link(words!("season-download-matches"), &path, "matches.csv"),
            host_link(words!("season-download-table"), &path, "season.csv"),
        ],
        keep_group: keep_group.map(|button| button.fill(GOLD)),
    }
}

fn passcode_of(person: &Listing, passcode: Passcode, page: Page, list: &mut List) {
    let back = Button::new(words!("sign-in-back"), BODY, DashboardAction::Open(Tab::People));
    let reset = person.tool(RoomTool::NewPasscode(person.seat)).map(|it| buttons::switch(it, BODY));
    let text = words!("dashboard-passcode-explained", name = &person.name);
    passcode::card(text, passcode, reset.into_iter().chain([back.fill(INK)]).collect(), page, list);
}

fn code_of(pupil: &Listing, view: &DashboardView, page: Page, list: &mut List) {
    let Some(progress) = &pupil.progress else { return };
    let mut body = list.flow(page.body, NARROW_GAP);
    let offered = [
        RoomTool::LowerHand(pupil.seat),
        RoomTool::Project(Some(pupil.seat)),
        RoomTool::Project(None),
    ];
    let offered = offered.into_iter().filter_map(|tool| pupil.tool(tool));
    let offered = offered.filter(|tool| tool.is_available).map(|tool| buttons::switch(tool, BODY));
    let back = Button::new(words!("sign-in-back"), BODY, DashboardAction::Open(Tab::Board));
    let mut place = body.cut_bottom(TARGET);
    if let Some(link) = games_link(view).filter(|_| !page.is_small()) {
        list.add_keyed("games", fit(link, place.cut_right(place.size.x / 4.0), list));
    }
    buttons::side_by_side([back.chosen(false)].into_iter().chain(offered).collect(), place, list);
    let (task, error) = (progress.task.as_ref(), progress.error.as_deref());
    let view = CodeView {
        name: &pupil.name,
        task,
        text: &progress.text,
        error,
        page: view.dashboard.page,
    };
    code::draw(&view, body.rest, list);
}

fn people_panel(view: &DashboardView, place: Area, page: Page, list: &mut List) {
    list.add(panel(place));
    match view.is_host {
        true if page.is_small() => {
            people::sheet(&view.toolbox, view.dashboard, place.inset(6.0, 6.0), list)
        }
        true => people::draw(&view.toolbox, view.dashboard, place.inset(14.0, 10.0), list),
        false => {
            let note = Text::new(words!("dashboard-standing-in"), 22.0, INK).centered();
            list.add(fit(note, place.inset(0.1 * place.size.x, GAP), list));
        }
    }
}

fn ask_first(tool: &Tool, question: Words, no: Words, page: Page, list: &mut List) {
    let card = page.body.at_most(vec2(640.0, 250.0));
    list.add(panel(card).stroke(ALARM, 2.0));
    let margin = page.large_or_small(28.0, GAP);
    let mut card = list.flow(card.inset(margin, margin), GAP);
    let keep = Button::new(no, HEADING, DashboardAction::Open(Tab::Tools)).fill(INK);
    let go_ahead = buttons::button(tool, HEADING).fill(ALARM);
    let places = list.flow(card.cut_bottom(52.0), 2.0 * GAP).columns(2);
    for (button, place) in [keep, go_ahead].into_iter().zip(places) {
        list.add(fit(button, place, list));
    }
    list.add(fit(Status::new(question, 22.0).fill(INK), card.rest, list));
}
