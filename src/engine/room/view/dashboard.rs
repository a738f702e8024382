//! The host's screens, which take the place of the game while they are open.

use glam::vec2;

use super::buttons::{self, TOOL_FONT};
use super::invitation::{self, Invitation};
use super::settings::{self, RoomEntry};
use super::{people, private_links};
use crate::draw::{Area, Button, Group, Link, List, Status, Text};
use crate::game::Tool;
use crate::room::dashboard::{Dashboard, DashboardAction, Tab};
use crate::room::secret::Secret;
use crate::room::tools::Toolbox;
use crate::ui::*;
use crate::words::{MESSAGES, Words, words};

const SETTINGS_WIDTH: f32 = 590.0;
/// A least width, so that a tab stays put when its neighbour's label changes.
const NARROWEST_TAB: f32 = 190.0;

/// All that the dashboard shows.
#[derive(Hash)]
pub struct DashboardView<'a> {
    pub dashboard: &'a Dashboard,
    pub toolbox: Toolbox,
    pub game: &'a Words,
    pub invitation: Invitation<'a>,
    /// None for a stand-in.
    pub host_key: Option<&'a Secret>,
    pub plays: bool,
    pub should_save_link: bool,
    pub watch_address: Option<String>,
    pub results_address: Option<String>,
    pub knocking: usize,
}

pub fn draw((view, page): (&DashboardView, Page), list: &mut List) {
    let tab = match view.dashboard.tab {
        Tab::People if !page.is_small() => Tab::Tools,
        tab => tab,
    };
    list.group(("bar", tab == Tab::Invitation), Group::new(), |list| match tab {
        Tab::Invitation => first_bar(view, page, list),
        _ => tabs(view, tab, page, list),
    });
    list.group(tab, Group::new(), |list| match (tab, view.host_key) {
        (Tab::Invitation, _) => invitation::draw(&view.invitation, &view.toolbox, page, list),
        (Tab::PrivateLink, Some(key)) => {
            private_links::draw(&view.invitation, key, view.watch_address.is_some(), page, list)
        }
        (Tab::Deletion, Some(_)) => {
            let (question, no) = (words!("dashboard-delete-explained"), words!("dashboard-keep"));
            ask_first(&view.toolbox.delete, question, no, page, list)
        }
        (Tab::ChangeOfGame(id), Some(_)) if let Some(change) = view.toolbox.change_to(id) => {
            ask_first(
                change,
                words!("dashboard-change-explained"),
                words!("dashboard-play-on"),
                page,
                list,
            )
        }
        (Tab::People, _) => people_panel(view, page.body, page, list),
        _ if page.is_small() => small_tools(view, page, list),
        _ => tools(view, page, list),
    });
}

/// The bar over the host's first screen, which has few choices on purpose.
fn first_bar(view: &DashboardView, page: Page, list: &mut List) {
    let mut bar = list.flow(page.bar.inset(0.0, page.large_or_small(7.0, 3.0)), 6.0);
    let (more, tab, color) = match view.knocking {
        0 => (words!("dashboard-more"), Tab::Tools, SOFT_INK),
        count => (words!("dashboard-more-and-waiting", count = count), Tab::People, GOLD),
    };
    let more = Button::new(more, BODY, DashboardAction::Open(tab)).fill(color);
    let label = if view.plays {
        words!("dashboard-back-to-playing")
    } else {
        words!("dashboard-play-along")
    };
    let play = Button::new(label, BODY, DashboardAction::PlayAlong).fill(SOFT_INK);
    let widest = page.large_or_small(f32::INFINITY, (bar.rest.size.x / 2.0 - 3.0).min(150.0));
    let [more, play] = [more, play].map(|button| {
        let place = bar.cut_right(list.width_of(&button).max(150.0).min(widest));
        fit(button, place, list)
    });
    list.add_all([play, more]);

    let line = if page.format == Format::Upright { page.top_middle } else { bar.rest };
    let mut line = list.flow(line.inset(4.0, 0.0), GAP);
    let title = Text::new(view.game, page.large_or_small(22.0, HEADING), INK).bold();
    let has_count = !view.toolbox.squads.is_empty();
    let widest = line.rest.size.x * if has_count { 0.6 } else { 1.0 };
    let place = line.cut_left(list.width_of(&title).min(widest));
    list.add(fit(title, place, list));
    if has_count {
        let joined = words!("dashboard-joined", count = view.toolbox.inside().count());
        list.add(fit(
            Text::new(joined, page.large_or_small(HEADING, BODY), SOFT_INK),
            line.rest,
            list,
        ));
    }
}

fn tabs(view: &DashboardView, open: Tab, page: Page, list: &mut List) {
    let button =
        |(tab, label)| Button::new(label, BODY, DashboardAction::Open(tab)).chosen(tab == open);
    let close =
        Button::new(words!("dashboard-close"), BODY, DashboardAction::Open(Tab::Closed)).fill(INK);
    let tabs = tab_labels(view, page).into_iter().map(button);
    if page.is_small() {
        let corner = page.top_left.inset(0.0, 3.0).cut_left(page.top_left.size.x.min(150.0));
        list.add(fit(close, corner, list));
        let mut row = if page.format == Format::Upright { page.top_middle } else { page.bar };
        row.cut_left(if page.format == Format::Upright { 0.0 } else { corner.size.x + GAP });
        let cells = list.flow(row.inset(0.0, 3.0), NARROW_GAP).columns(tabs.len());
        return tabs.zip(cells).for_each(|(tab, cell)| list.add(fit(tab, cell, list)));
    }
    let mut bar = list.flow(page.bar.inset(0.0, 7.0), 6.0);
    list.add_all(tabs.map(|tab| bar.left(tab.at_least_wide(NARROWEST_TAB))));
    list.add(bar.right(close.at_least_wide(150.0)));
    if let Some(link) = watch_link(view) {
        let place = bar.cut_right(list.width_of(&link));
        list.add(fit(link.fill(SOFT_INK), place, list));
    }
}

fn tab_labels(view: &DashboardView, page: Page) -> Vec<(Tab, Words)> {
    let mut tabs = vec![(Tab::Invitation, words!("dashboard-invitation"))];
    tabs.extend(match (page.is_small(), view.knocking) {
        (false, 0) => vec![(Tab::Tools, words!("dashboard-tools"))],
        (false, count) => vec![(Tab::Tools, words!("dashboard-tools-and-waiting", count = count))],
        (true, 0) => {
            vec![
                (Tab::Tools, words!("dashboard-settings")),
                (Tab::People, words!("dashboard-people")),
            ]
        }
        (true, count) => vec![
            (Tab::Tools, words!("dashboard-settings")),
            (Tab::People, words!("room-at-the-door", count = count)),
        ],
    });
    let is_brief = !view.should_save_link || page.is_small();
    let link =
        if is_brief { words!("dashboard-private-link") } else { words!("dashboard-save-link") };
    tabs.extend(view.host_key.map(|_| (Tab::PrivateLink, link)));
    tabs
}

fn watch_link(view: &DashboardView) -> Option<Link> {
    view.watch_address.as_ref().map(|address| Link::new(words!("dashboard-watch"), BODY, address))
}

fn tools(view: &DashboardView, page: Page, list: &mut List) {
    let mut body = list.flow(page.body, GAP);
    settings::table(&view.toolbox.rows, body.cut_left(SETTINGS_WIDTH), list);
    situation(view, body.cut_top(44.0), list);
    if view.host_key.is_some() {
        let place = body.cut_bottom(52.0);
        list.group("room", Group::new(), |list| {
            settings::whole_room(room_entries(view, None), place, list)
        });
    }
    people_panel(view, body.rest, page, list);
}

fn small_tools(view: &DashboardView, page: Page, list: &mut List) {
    let mut body = list.flow(page.body, NARROW_GAP);
    situation(view, body.cut_top(36.0), list);
    let room = view.host_key.map(|_| room_entries(view, watch_link(view))).unwrap_or_default();
    settings::sheet(&view.toolbox.rows, room, view.dashboard.page, body.rest, list);
}

fn situation(view: &DashboardView, place: Area, list: &mut List) {
    list.add(panel(place));
    list.add(fit(Status::new(&view.toolbox.situation, 16.0).fill(GOLD), place, list));
}

fn room_entries<'a>(view: &'a DashboardView, other_link: Option<Link>) -> Vec<RoomEntry<'a>> {
    let results = view.results_address.iter();
    let results = results.map(|address| Link::new(words!("podium-download"), TOOL_FONT, address));
    let games = view.toolbox.other_games.iter().map(|(id, tool)| match view.toolbox.is_in_play {
        true => RoomEntry::Question(tool.label.clone(), Tab::ChangeOfGame(id)),
        false => RoomEntry::OtherGame(tool),
    });
    games
        .chain(results.chain(other_link).map(RoomEntry::Link))
        .chain([RoomEntry::Question(words!("dashboard-delete"), Tab::Deletion)])
        .collect()
}

fn people_panel(view: &DashboardView, place: Area, page: Page, list: &mut List) {
    list.add(panel(place));
    match view.host_key {
        Some(_) if page.is_small() => {
            people::sheet(&view.toolbox, view.dashboard, place.inset(6.0, 6.0), list)
        }
        Some(_) => people::draw(&view.toolbox, view.dashboard, place.inset(14.0, 10.0), list),
        None => {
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
