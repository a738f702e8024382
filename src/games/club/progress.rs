//! For the teacher and the projector: who has passed which mission, and which they are at.

use std::collections::BTreeSet;

use glam::{Vec2, vec2};

use super::mission::Mission;
use crate::games::club::files::MESSAGES;
use space_stratego::draw::{Area, Circle, List, Text};
use space_stratego::name::Name;
use space_stratego::ui::*;
use space_stratego::words::words;

const TALLEST_ROW: f32 = 48.0;
const LOWEST_ROW: f32 = 20.0;
const NARROWEST_COLUMN: f32 = 290.0;
/// The share of a row's width that the missions' marks take.
const MARKS_SHARE: f32 = 0.62;

#[derive(Hash)]
pub struct PupilRow<'a> {
    pub name: &'a Name,
    pub passed: &'a BTreeSet<Mission>,
    /// The mission that the pupil is working on, or None while they are away.
    pub at: Option<Mission>,
}

/// A small window shows only as many pupils as fit.
pub fn draw((rows, code, page): (Vec<PupilRow>, &str, Page), list: &mut List) {
    room_code(code, page, list);
    let heading = if rows.is_empty() { words!("nobody-yet") } else { words!("club-progress") };
    status((heading, GOLD), StatusSize::ForProjector, page, list);
    list.add(panel(page.body));
    let area = page.body.inset(GAP, GAP);
    let most = (area.size / vec2(NARROWEST_COLUMN, LOWEST_ROW)).max(Vec2::ONE).as_usizevec2();
    let roomy_lines = ((area.size.y / TALLEST_ROW) as usize).max(1);
    let columns = rows.len().div_ceil(roomy_lines).max(2).min(most.x);
    let lines = rows.len().div_ceil(columns).max(roomy_lines).min(most.y);
    let cells =
        Vec::from_iter(list.flow(area, 3.0 * GAP).columns(columns).flat_map(|it| it.rows(lines)));
    rows.iter().zip(cells).for_each(|(row, cell)| pupil(row, cell, list));
}

fn pupil(row: &PupilRow, mut cell: Area, list: &mut List) {
    let marks = cell.cut_right(MARKS_SHARE * cell.size.x);
    let ink = if row.at.is_some() { INK } else { SOFT_INK };
    let name = Text::new(row.name, (0.55 * cell.size.y).max(SMALL), ink).bold();
    list.add(list.shrink(name, cell.size.x, SMALL).within(cell));
    for (mission, place) in Mission::ALL.into_iter().zip(marks.columns(Mission::ALL.len())) {
        let radius = 0.44 * place.size.min_element();
        let (fill, ink) =
            if row.passed.contains(&mission) { (GOLD, SPACE) } else { (RAISED, SOFT_INK) };
        let disc = Circle::new(place.center(), radius).fill(fill);
        list.add(if row.at == Some(mission) { disc.stroke(INK, 2.5) } else { disc });
        list.add(label(
            Text::new(mission.number(), radius.max(SMALL), ink).bold(),
            place.center(),
            list,
        ));
    }
}
