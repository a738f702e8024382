//! The host's list of people, and the tools for the one who is selected.

use glam::vec2;

use super::desk::buttons;
use crate::draw::{Area, Button, Color, Group, List, Rect, Status, Text, TextField};
use crate::game::Presence;
use crate::room::desk::Control;
use crate::room::seats::Standing;
use crate::room::texts;
use crate::room::tools::{Action, Person};
use crate::room::viewer::Viewer;
use crate::theme::*;

const COLUMNS: usize = 3;
const ROWS: usize = 12;

pub fn draw(people: &[Person], viewer: &Viewer, mut area: Area, list: &mut List) {
    let mut heading = area.cut_top(32.0);
    let pages: Vec<&[Person]> = people.chunks(COLUMNS * ROWS).collect();
    if pages.len() > 1 {
        list.add_keyed(
            "more",
            Button::new(
                heading.cut_right(80.0).inset(0.0, 3.0),
                Control::MorePeople.id(),
                texts::MORE,
                14.0,
            )
            .chosen(false),
        );
    }
    list.add(
        Text::new(
            heading,
            texts::people(people.iter().filter(|person| person.has_joined()).count()),
            HEADING,
            INK,
        )
        .bold(),
    );
    let foot = area.cut_bottom(84.0);
    area.cut_bottom(GAP);

    let cells = area.rows(ROWS).flat_map(|row| row.columns(COLUMNS));
    for (person, cell) in pages
        .get(viewer.people_page % pages.len().max(1))
        .copied()
        .unwrap_or_default()
        .iter()
        .zip(cells)
    {
        list.group(person.seat, Group::new(), |list| {
            line(person, viewer.selected == Some(person.seat), cell.inset(2.0, 2.0), list)
        });
    }
    match people.iter().find(|person| viewer.selected == Some(person.seat)) {
        Some(person) => list
            .group(("tools", person.seat), Group::new(), |list| tools(person, viewer, foot, list)),
        None => list.add(
            Text::new(foot, texts::SELECT_SOMEONE, BODY, SOFT_INK)
                .centered()
                .shown(!people.is_empty()),
        ),
    }
}

fn line(person: &Person, is_selected: bool, area: Area, list: &mut List) {
    let plate = Rect::new(area).rounded(6.0).fill(RAISED);
    list.add(if is_selected { plate.stroke(GOLD, 2.0) } else { plate });
    let (note, color) = note(person);
    let mut words = area.inset(8.0, 0.0);
    list.add(Text::new(words.cut_right(54.0), note, SMALL, color).right_aligned());
    list.add(Text::new(
        words,
        person.name.as_str(),
        BODY,
        person.profile.side.map_or(INK, |(_, color)| color),
    ));
    list.add(Button::bare(
        area,
        Control::select(person.seat).id(),
        format!("{} {note}", person.name),
    ));
}

fn note(person: &Person) -> (&'static str, Color) {
    match (person.standing, person.presence) {
        (Standing::Removed, _) => (texts::IS_REMOVED, ALARM),
        (_, Presence::Dropped | Presence::Disconnected) => (texts::IS_AWAY, SOFT_INK),
        (Standing::Outside, _) => (texts::IS_WAITING, GOLD),
        _ if person.profile.is_idle => (texts::IS_IDLE, ALARM),
        _ => person.profile.side.unwrap_or(("", INK)),
    }
}

fn tools(person: &Person, viewer: &Viewer, mut area: Area, list: &mut List) {
    let (rename, others): (Vec<_>, Vec<_>) =
        person.tools().into_iter().partition(|tool| tool.id == Action::Rename);
    buttons(&others, area.cut_top(38.0), list);
    if !rename.is_empty() {
        let mut row = area.cut_bottom(38.0);
        let field = row.cut_left(0.45 * row.size.x).inset(2.0, 0.0);
        list.add(
            TextField::new(
                field,
                Control::Use(Action::Rename).id(),
                texts::new_name(&person.name),
                BODY,
            )
            .unfocused(),
        );
        buttons(&rename, row.cut_left(90.0), list);
        let error = viewer.name_error.map(|error| error.to_string()).unwrap_or_default();
        list.add(
            Status::new(Area::around(row.center(), row.size - vec2(8.0, 0.0)), error, 14.0)
                .fill(ALARM),
        );
    }
}
