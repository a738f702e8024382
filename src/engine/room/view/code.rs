//! One pupil's code as they type it, for the host and for the projector.

use crate::draw::{Area, Group, List, Text};
use crate::name::Name;
use crate::room::dashboard::DashboardAction;
use crate::room::state::RoomState;
use crate::room::viewers::{Viewer, Visit};
use crate::ui::*;
use crate::words::{MESSAGES, Words, words};

const MAX_LINES: usize = 400;
const MAX_LINE_CHARACTERS: usize = 240;
const MAX_INDENT: usize = 24;
const LARGEST_FONT: f32 = 34.0;
const LINE_HEIGHT: f32 = 1.3;
/// The width of one space of indentation and of the line numbers, in ems.
const INDENT: f32 = 0.6;
const GUTTER: f32 = 2.4;

#[derive(Hash)]
pub struct CodeView<'a> {
    pub name: &'a Name,
    /// None while the pupil is not in the editor.
    pub task: Option<&'a Words>,
    pub text: &'a str,
    pub error: Option<&'a str>,
    pub page: usize,
}

/// The code that the host has put on the projector, for a viewer who watches.
pub fn on_projector<'a>(room: &'a RoomState, viewer: &Viewer) -> Option<CodeView<'a>> {
    let pupil = room.policy.projected.filter(|_| viewer.follows_broadcast())?;
    let status = room.people.seats().get(pupil)?.pupil.as_ref()?;
    let page = match &viewer.visit {
        Visit::Seated(occupant) => occupant.dashboard.page,
        Visit::Watching(Some(choice))
            if let Some(&DashboardAction::GoTo { page }) = choice.get() =>
        {
            page
        }
        _ => 0,
    };
    let (name, task) = (room.people.name(pupil)?, status.task.as_ref().map(|task| &task.title));
    Some(CodeView { name, task, text: &status.text, error: status.error.as_deref(), page })
}

pub fn projected((view, page): (CodeView, Page), list: &mut List) {
    draw(&view, page.body, list);
}

pub fn draw(view: &CodeView, place: Area, list: &mut List) {
    list.add(panel(place).fill(SPACE));
    let mut column = list.flow(place.inset(GAP, NARROW_GAP), NARROW_GAP);
    let title = Words::joined([view.name.into()].into_iter().chain(view.task.cloned()), " · ");
    list.add(fit(Text::new(title, 22.0, GOLD).bold(), column.cut_top(34.0), list));
    if view.task.is_none() {
        let note = Text::new(words!("board-not-in-editor"), HEADING, SOFT_INK).centered();
        return list.add(fit(note, column.rest, list));
    }
    if let Some(error) = view.error {
        list.add_keyed("error", fit(Text::new(error, 20.0, ALARM), column.cut_bottom(50.0), list));
    }
    let (area, lines) =
        (column.rest, Vec::from_iter(view.text.lines().take(MAX_LINES).enumerate()));
    let size = (area.size.y / (LINE_HEIGHT * lines.len().max(1) as f32)).min(area.size.x / 30.0);
    let size = size.floor().clamp(BODY, LARGEST_FONT);
    let height = |&(_, line): &(usize, &str), width, list: &List| {
        let (indent, text) = indented(line, size);
        list.height_of(&text, width - indent).max(LINE_HEIGHT * size)
    };
    let pager = Pager { open: view.page, go_to: |page| DashboardAction::GoTo { page } };
    for (&(index, line), mut row) in paged(&lines, (area, 38.0 * size), height, pager, list) {
        let (indent, text) = indented(line, size);
        let mut gutter = row.cut_left(indent).cut_left(0.75 * GUTTER * size);
        let number = Text::new(index + 1, (0.7 * size).max(SMALL), SOFT_INK).right_aligned();
        list.group(index, Group::new(), |list| {
            list.add(number.within(gutter.cut_top(LINE_HEIGHT * size)));
            list.add(text.top_aligned().within(row));
        });
    }
}

/// The line's text, and how far in it stands. The font's own spaces are too narrow to show how code is nested.
fn indented(line: &str, size: f32) -> (f32, Text) {
    let line = line.replace('\t', "  ");
    let code = line.trim_start();
    let spaces = (line.len() - code.len()).min(MAX_INDENT);
    let ink = if code.starts_with("//") { SOFT_INK } else { INK };
    let code = String::from_iter(code.chars().take(MAX_LINE_CHARACTERS));
    (size * (GUTTER + INDENT * spaces as f32), Text::new(code, size, ink))
}
