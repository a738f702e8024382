//! The rows of the host's tools.

use super::buttons::{self, TOOL_FONT, TOOL_GAP};
use crate::draw::{Area, Button, Group, Link, List, Text};
use crate::game::ToolRow;
use crate::room::dashboard::DashboardAction;
use crate::ui::*;

const NARROWEST_LABEL: f32 = 118.0;
const TALLEST_ROW: f32 = 52.0;

// In a small format.
const NARROWEST_COLUMN: f32 = 250.0;
const LABEL_HEIGHT: f32 = 20.0;
const LINE: f32 = TARGET + TOOL_GAP;

/// A control under the rows, about the room as a whole.
pub enum Entry {
    Button(Button),
    Link(Link),
}

enum Item<'a> {
    Row(&'a ToolRow),
    Entry(&'a Entry),
}

/// Draws all the rows at once, each beside its label, and under them the entries in two columns.
pub fn table(rows: &[&ToolRow], entries: &[Entry], place: Area, list: &mut List) {
    list.add(panel(place));
    let mut area = place.inset(14.0, 8.0);
    let lines = entries.len().div_ceil(2);
    let cells = area.cut_bottom(lines as f32 * LINE).rows(lines).flat_map(|line| line.columns(2));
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
    entries.iter().zip(cells).for_each(|(entry, cell)| entry.draw(cell.inset(2.0, 2.0), list));
}

/// Draws the rows a page at a time, each under its label.
pub fn sheet(rows: &[&ToolRow], entries: &[Entry], open: usize, place: Area, list: &mut List) {
    list.add(panel(place));
    let items =
        Vec::from_iter(rows.iter().copied().map(Item::Row).chain(entries.iter().map(Item::Entry)));
    let height_of = |item: &Item, width, list: &List| match item {
        Item::Row(row) => {
            LABEL_HEIGHT + LINE * buttons::lines(&row.tools, width, list).len() as f32
        }
        Item::Entry(_) => LINE,
    };
    let pager = Pager { open, go_to: |page| DashboardAction::GoTo { page } };
    let room = (place.inset(8.0, NARROW_GAP), NARROWEST_COLUMN);
    for (item, mut area) in paged(&items, room, height_of, pager, list) {
        match item {
            Item::Entry(entry) => entry.draw(area.cut_bottom(TARGET), list),
            Item::Row(row) => list.group(&row.label, Group::new(), |list| {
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

impl Entry {
    fn draw(&self, area: Area, list: &mut List) {
        match self {
            Entry::Button(button) => list.add(fit(button.clone(), area, list)),
            Entry::Link(link) => list.add(fit(link.clone(), area, list)),
        }
    }
}
