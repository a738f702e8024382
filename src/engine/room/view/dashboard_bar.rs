//! The bar over the host's screens: on the first the choice of activity, and on the others the tabs.

use super::buttons;
use super::dashboard_view::DashboardView;
use crate::draw::{Button, List, Text};
use crate::game::GameId;
use crate::room::dashboard::{DashboardAction, Tab};
use crate::ui::*;
use crate::words::{MESSAGES, Words, words};

/// A least width, so that a tab stays put when its neighbour's label changes.
const NARROWEST_TAB: f32 = 190.0;
const NARROWEST_BUTTON: f32 = 150.0;

/// The bar over the host's first screen, which has few choices on purpose.
pub fn first(view: &DashboardView, page: Page, list: &mut List) {
    let mut bar = list.flow(page.bar.inset(0.0, page.large_or_small(7.0, 3.0)), 6.0);
    let (more, tab, color) = match view.waiting {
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
    let widest = match page.format {
        Format::Large => f32::INFINITY,
        Format::Upright => (bar.rest.size.x / 2.0 - 3.0).min(NARROWEST_BUTTON),
        Format::Sideways => 0.18 * bar.rest.size.x,
    };
    let [more, play] = [more, play].map(|button| {
        let place = bar.cut_right(list.width_of(&button).max(NARROWEST_BUTTON).min(widest));
        fit(button, place, list)
    });
    list.add_all([play, more]);

    let mut line = match page.format {
        Format::Upright => page.top_middle.inset(0.0, 3.0),
        _ => bar.rest,
    };
    if !page.is_small() && !view.toolbox.squads.is_empty() {
        let joined = words!("dashboard-joined", count = view.toolbox.inside().count());
        let place = line.cut_right(NARROWEST_TAB).inset(GAP, 0.0);
        list.add_keyed(
            "count",
            fit(Text::new(joined, HEADING, SOFT_INK).right_aligned(), place, list),
        );
    }
    if let [(_, title)] = view.games[..] {
        return list.add(fit(Text::new(title, 22.0, INK).bold(), line.inset(4.0, 0.0), list));
    }
    let place = line.cut_left(line.size.x.min(NARROWEST_TAB * view.games.len() as f32));
    let choices = view.games.iter().map(|&(id, title)| activity(view, id, title));
    buttons::side_by_side(choices.collect(), place, list);
}

fn activity(view: &DashboardView, id: GameId, title: &Words) -> Button {
    let Some(change) = view.toolbox.change_to(id) else {
        return Button::new(title, BODY, DashboardAction::Open(Tab::Invitation))
            .chosen(true)
            .fill(INK);
    };
    let action = match view.toolbox.is_in_play {
        true => DashboardAction::Open(Tab::ChangeOfGame(id)),
        false => DashboardAction::Use(change.action.clone()),
    };
    Button::new(title, BODY, action).chosen(false).enabled(change.is_available)
}

pub fn tabs(view: &DashboardView, open: Tab, page: Page, list: &mut List) {
    let button =
        |(tab, label)| Button::new(label, BODY, DashboardAction::Open(tab)).chosen(tab == open);
    let close =
        Button::new(words!("dashboard-close"), BODY, DashboardAction::Open(Tab::Closed)).fill(INK);
    let tabs = tab_labels(view, page).into_iter().map(button);
    if page.is_small() {
        let corner =
            page.top_left.inset(0.0, 3.0).cut_left(page.top_left.size.x.min(NARROWEST_BUTTON));
        list.add(fit(close, corner, list));
        let mut row = if page.format == Format::Upright { page.top_middle } else { page.bar };
        row.cut_left(if page.format == Format::Upright { 0.0 } else { corner.size.x + GAP });
        return buttons::side_by_side(tabs.collect(), row.inset(0.0, 3.0), list);
    }
    let mut bar = list.flow(page.bar.inset(0.0, 7.0), 6.0);
    list.add_all(tabs.map(|tab| bar.left(tab.at_least_wide(NARROWEST_TAB))));
    list.add_keyed("close", bar.right(close.at_least_wide(NARROWEST_BUTTON)));
}

fn tab_labels(view: &DashboardView, page: Page) -> Vec<(Tab, Words)> {
    let mut tabs = vec![(Tab::Invitation, words!("dashboard-invitation"))];
    tabs.extend(match (page.is_small(), view.waiting) {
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
    let board = match view.toolbox.inside().filter(|listing| listing.has_hand_up()).count() {
        0 => words!("board-title"),
        count => words!("board-title-and-hands", count = count),
    };
    tabs.extend(view.has_board.then_some((Tab::Board, board)));
    tabs
}
