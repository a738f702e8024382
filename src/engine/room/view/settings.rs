//! The rows of the host's tools.

use super::buttons::{self, TOOL_FONT, TOOL_GAP};
use crate::draw::{Area, Button, Group, Link, List, Text};
use crate::game::{Tool, ToolRow};
use crate::room::dashboard::{DashboardAction, Tab};
use crate::ui::*;
use crate::words::Words;

const NARROWEST_LABEL: f32 = 118.0;
const TALLEST_ROW: f32 = 52.0;

// In a small format.
const NARROWEST_COLUMN: f32 = 250.0;
const LABEL_HEIGHT: f32 = 20.0;
const LINE: f32 = TARGET + TOOL_GAP;

/// An entry about the room as a whole, which a stand-in does not get.
pub enum RoomEntry<'a> {
    OtherGame(&'a Tool),
    Link(Link),
    /// A button that opens a tab which asks for confirmation.
    Question(Words, Tab),
}

enum Entry<'a> {
    Row(&'a ToolRow),
    Room(RoomEntry<'a>),
}

/// Draws all the rows at once, each beside its label.
pub fn table(rows: &[ToolRow], place: Area, list: &mut List) {
    list.add(panel(place));
    let mut area = place.inset(14.0, 8.0);
    let height = (area.size.y / rows.len() as f32).min(TALLEST_ROW);
    let widths = rows.iter().map(|row| list.width_of(&label(row)) + 1.5 * TOOL_GAP);
    let label_width = widths.fold(NARROWEST_LABEL, f32::max);
    for row in rows {
        let mut line = area.cut_top(height).inset(0.0, 0.08 * height);
        list.group(&row.label, Group::new(), |list| {
            // A crowded row takes what its own label can spare.
            let is_crowded = buttons::lines(&row.tools, line.size.x - label_width, list).len() > 1;
            let width =
                if is_crowded { list.width_of(&label(row)) + TOOL_GAP } else { label_width };
            list.add(label(row).within(line.cut_left(width)));
            buttons::row(&row.tools, line, list);
        });
    }
}

/// Draws the entries about the whole room side by side.
pub fn whole_room(entries: Vec<RoomEntry>, place: Area, list: &mut List) {
    list.add(panel(place));
    let cells = list.flow(place.inset(14.0, 6.0), TOOL_GAP).columns(entries.len());
    entries.iter().zip(cells).for_each(|(entry, cell)| entry.draw(cell, list));
}

/// Draws the rows a page at a time, each under its label.
pub fn sheet(rows: &[ToolRow], room: Vec<RoomEntry>, open: usize, place: Area, list: &mut List) {
    list.add(panel(place));
    let entries =
        Vec::from_iter(rows.iter().map(Entry::Row).chain(room.into_iter().map(Entry::Room)));
    let height_of = |entry: &Entry, width, list: &List| match entry {
        Entry::Row(row) => {
            LABEL_HEIGHT + LINE * buttons::lines(&row.tools, width, list).len() as f32
        }
        Entry::Room(_) => LINE,
    };
    let pager = Pager { open, go_to: |page| DashboardAction::GoTo { page } };
    let room = (place.inset(8.0, NARROW_GAP), NARROWEST_COLUMN);
    for (entry, mut area) in paged(&entries, room, height_of, pager, list) {
        match entry {
            Entry::Room(entry) => entry.draw(area.cut_bottom(TARGET), list),
            Entry::Row(row) => list.group(&row.label, Group::new(), |list| {
                list.add(label(row).within(area.cut_top(LABEL_HEIGHT)));
                for line in buttons::lines(&row.tools, area.size.x, list) {
                    buttons::row(line, area.cut_top(LINE).cut_top(TARGET), list);
                }
            }),
        }
    }
}

fn label(row: &ToolRow) -> Text {
    Text::new(&row.label, TOOL_FONT, SOFT_INK).bold()
}

impl RoomEntry<'_> {
    fn draw(&self, area: Area, list: &mut List) {
        let button = match self {
            RoomEntry::Link(link) => return list.add(fit(link.clone().fill(SOFT_INK), area, list)),
            RoomEntry::OtherGame(tool) => buttons::switch(tool, TOOL_FONT),
            RoomEntry::Question(label, tab) => {
                Button::new(label, TOOL_FONT, DashboardAction::Open(*tab)).chosen(false)
            }
        };
        list.add(fit(button, area, list));
    }
}
