//! The host's list of people, and the tools for the one who is selected.

use super::board::RAISED_HAND;
use super::buttons::{self, TOOL_FONT, TOOL_GAP};
use crate::draw::{Area, Button, Color, Group, List, Rect, Status, Text, TextField};
use crate::game::{Presence, Tool};
use crate::room::dashboard::{Dashboard, DashboardAction, RoomTool};
use crate::room::listing::Listing;
use crate::room::people::Admission;
use crate::room::tools::Toolbox;
use crate::ui::*;
use crate::words::{MESSAGES, Words, words};

const COLUMNS: usize = 3;
const ROWS: usize = 12;
const TOOL_HEIGHT: f32 = 38.0;
const TOOL_ROW_GAP: f32 = 8.0;
/// The least width of a column, in a small format.
const NARROWEST_COLUMN: f32 = 160.0;

pub fn draw(toolbox: &Toolbox, dashboard: &Dashboard, area: Area, list: &mut List) {
    let listings = &toolbox.listings;
    let pages: Vec<&[Listing]> = listings.chunks(COLUMNS * ROWS).collect();
    let page = dashboard.page % pages.len().max(1);
    let mut area = list.flow(area, 0.0);
    let mut heading = list.flow(area.cut_top(32.0).inset(0.0, 3.0), GAP);
    if pages.len() > 1 {
        let next = DashboardAction::GoTo { page: (page + 1) % pages.len() };
        let more = Button::new(words!("page-next"), TOOL_FONT, next).at_least_wide(80.0);
        list.add_keyed("more", heading.right(more.chosen(false)));
    }
    let joined = words!("dashboard-joined", count = toolbox.inside().count());
    list.add(Text::new(joined, HEADING, INK).bold().within(heading.rest));

    let mut area = list.flow(area.rest, GAP);
    let foot = area.cut_bottom(3.0 * TOOL_HEIGHT + 2.0 * TOOL_ROW_GAP);
    let cells = area.rest.rows(ROWS).flat_map(|row| row.columns(COLUMNS));
    for (listing, cell) in pages.get(page).copied().unwrap_or_default().iter().zip(cells) {
        list.group(listing.seat, Group::new(), |list| {
            line(listing, dashboard.selected == Some(listing.seat), cell.inset(2.0, 2.0), list)
        });
    }
    match listings.iter().find(|listing| dashboard.selected == Some(listing.seat)) {
        // The key changes with the buttons, so that the focus does not stay on one that has a new meaning.
        Some(listing) => {
            list.group(("tools", listing.seat, listing.admission), Group::new(), |list| {
                tools(listing, dashboard, foot, list)
            })
        }
        None => {
            let hint = Text::new(words!("dashboard-select-someone"), BODY, SOFT_INK).centered();
            list.add(hint.within(foot).shown(!listings.is_empty()));
        }
    }
}

/// For a small format: the list a page at a time, or in its place the one who is selected.
pub fn sheet(toolbox: &Toolbox, dashboard: &Dashboard, area: Area, list: &mut List) {
    if let Some(listing) = toolbox.listings.iter().find(|it| dashboard.selected == Some(it.seat)) {
        return list.group(("tools", listing.seat, listing.admission), Group::new(), |list| {
            own_sheet(listing, dashboard, area, list)
        });
    }
    let mut column = list.flow(area, NARROW_GAP);
    let hint = match toolbox.listings.is_empty() {
        true => words!("dashboard-joined", count = 0_usize),
        false => words!("dashboard-select-someone"),
    };
    list.add(column.top(Text::new(hint, SMALL, SOFT_INK).centered()));
    let pager = Pager { open: dashboard.page, go_to: |page| DashboardAction::GoTo { page } };
    let height = |_: &Listing, _, _: &List| TARGET + NARROW_GAP;
    for (listing, mut cell) in
        paged(&toolbox.listings, (column.rest, NARROWEST_COLUMN), height, pager, list)
    {
        list.group(listing.seat, Group::new(), |list| {
            line(listing, false, cell.cut_top(TARGET), list)
        });
    }
}

/// The selected person's tools, in a small format. The field is near the top, where no keyboard covers it.
fn own_sheet(listing: &Listing, dashboard: &Dashboard, area: Area, list: &mut List) {
    let mut column = list.flow(area, TOOL_GAP);
    let mut heading = list.flow(column.cut_top(TARGET), GAP);
    let back = (words!("dashboard-back-to-people"), DashboardAction::Select(None));
    icon_button((Icon::Previous, INK), back, heading.cut_left(TARGET), list);
    name_and_note(listing, HEADING, heading.rest, list);
    let (rename, others) = split_tools(listing);
    if let Some(rename) = rename {
        rename_form(listing, rename, column.cut_top(TARGET), list);
    }
    list.add(fit(last_error(listing, dashboard), column.cut_top(34.0), list));
    for line in buttons::lines(others, area.size.x, list) {
        buttons::row(line, column.cut_top(TARGET), list);
    }
}

fn line(listing: &Listing, is_selected: bool, area: Area, list: &mut List) {
    let plate = Rect::new(area).rounded(6.0).fill(RAISED);
    list.add(if is_selected { plate.stroke(GOLD, 2.0) } else { plate });
    name_and_note(listing, BODY, area.inset(4.0, 0.0), list);
    let label = Words::joined([listing.label(), note(listing).0], " ");
    list.add(Button::bare(area, label, DashboardAction::Select(Some(listing.seat))));
}

fn name_and_note(listing: &Listing, size: f32, area: Area, list: &mut List) {
    let (note, color) = note(listing);
    let mut row = list.flow(area, 2.0);
    list.add(row.right(Text::new(note, SMALL, color).right_aligned()));
    let ink = listing.side.as_ref().map_or(INK, |(_, color)| *color);
    list.add(fit(Text::new(listing.label(), size, ink), row.rest, list));
}

fn note(listing: &Listing) -> (Words, Color) {
    match (listing.admission, listing.presence) {
        (Admission::Removed, _) => (words!("dashboard-is-removed"), ALARM),
        (_, Presence::Dropped | Presence::Disconnected) => (words!("dashboard-is-away"), SOFT_INK),
        (Admission::Outside, _) => (words!("dashboard-is-waiting"), GOLD),
        _ if listing.has_hand_up() => (RAISED_HAND.into(), GOLD),
        _ if listing.is_idle => (words!("dashboard-is-idle"), ALARM),
        _ => listing.side.clone().unwrap_or((Words::default(), INK)),
    }
}

fn tools(listing: &Listing, dashboard: &Dashboard, area: Area, list: &mut List) {
    let (rename, others) = split_tools(listing);
    let mut rows = list.flow(area, TOOL_ROW_GAP);
    let mut row = list.flow(rows.cut_bottom(TOOL_HEIGHT), TOOL_GAP);
    // The game's tools are on one line, and the room's on another.
    let is_of_game = |tool: &&Tool| tool.action.get::<RoomTool>().is_none();
    let (of_game, of_room): (Vec<_>, Vec<_>) = others.into_iter().partition(is_of_game);
    let lines = [of_room, of_game].map(|tools| (tools, rows.cut_bottom(TOOL_HEIGHT)));
    lines.into_iter().rev().for_each(|(tools, line)| buttons::row(tools, line, list));
    if let Some(rename) = rename {
        rename_form(listing, rename, row.cut_left(0.6 * area.size.x), list);
    }
    list.add(fit(last_error(listing, dashboard), row.rest, list));
}

/// The tool that renames, and the others.
fn split_tools(listing: &Listing) -> (Option<&Tool>, Vec<&Tool>) {
    let renames = |tool: &&Tool| tool.action.get() == Some(&RoomTool::Rename(listing.seat));
    let tools = || listing.tools.iter();
    (tools().find(renames), tools().filter(|tool| !renames(tool)).collect())
}

fn rename_form(listing: &Listing, rename: &Tool, area: Area, list: &mut List) {
    let mut row = list.flow(area, TOOL_GAP);
    let button = row.right(buttons::switch(rename, TOOL_FONT).at_least_wide(86.0));
    let label = words!("dashboard-new-name", name = &listing.name);
    let field =
        TextField::new(label, TYPED, DashboardAction::Use(rename.action.clone())).unfocused();
    list.add(field.within(row.rest));
    list.add(button);
}

fn last_error(listing: &Listing, dashboard: &Dashboard) -> Status {
    let last_error = dashboard.last_error.clone().or(listing.remark.clone()).unwrap_or_default();
    Status::new(last_error, TOOL_FONT).fill(ALARM)
}
