//! A team's names, with the viewer's own first and marked.

use glam::vec2;

use super::theme::*;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::PlayerId;
use crate::games::stratego::sight::Member;
use crate::games::stratego::texts;
use space_stratego::draw::{Area, List, Rect, Text};
use space_stratego::words::{Words, words};

const LINE: f32 = 22.0;
const PLATE_LINE: f32 = 20.0;
const PLATE_ENDS: f32 = 10.0;
const PLATE_GAP: f32 = 3.0;

/// In columns, or where several would cut a name, each on a plate of its own.
pub fn draw(mut members: Vec<&Member>, me: PlayerId, mut area: Area, list: &mut List) {
    area.cut_right(NARROW_GAP);
    members.sort_by_key(|member| member.id != me);
    let lines = ((area.size.y / LINE) as usize).max(1);
    let size = vec2(area.size.x / members.len().div_ceil(lines).max(1) as f32, LINE);
    let is_cut =
        |it: &&Member| list.width_of(&name(it, me, (BODY, size.x - NARROW_GAP), list)) > size.x;
    if members.is_empty() {
        list.add(Text::new(words!("nobody-yet"), BODY, SOFT_INK).within(Area { size, ..area }));
    } else if members.len() > lines && members.iter().any(is_cut) {
        return plates(&members, me, area, list);
    }
    for (index, member) in members.into_iter().enumerate() {
        let corner = area.corner + size * vec2((index / lines) as f32, (index % lines) as f32);
        let name = name(member, me, (BODY, size.x - NARROW_GAP), list);
        list.add_keyed(member.id, name.within(Area { corner, size }));
    }
}

/// In letters up to `size`. One's own is in gold, and also says so if `width` has room for that.
fn name(member: &Member, me: PlayerId, (size, width): (f32, f32), list: &List) -> Text {
    let name: Words =
        texts::player(member.name.marked(member.is_program), member.is_idle, member.is_reserve);
    let text = |words, ink| list.shrink(Text::new(words, size, ink), width, SMALL);
    match member.id {
        id if id == me => {
            let marked = text(words!("stratego-you", name = name.clone()), GOLD);
            if list.width_of(&marked) <= width { marked } else { text(name, GOLD) }
        }
        PlayerId::Person(_) if !member.is_reserve => text(name, INK),
        _ => text(name, SOFT_INK),
    }
}

/// As many as there is room for, and then how many more there are.
fn plates(members: &[&Member], me: PlayerId, area: Area, list: &mut List) {
    let first = |count: usize| {
        let more = members.len() - count;
        let more =
            (more > 0).then(|| Text::new(words!("stratego-more", count = more), SMALL, SOFT_INK));
        members[..count]
            .iter()
            .map(|member| name(member, me, (SMALL, area.size.x - PLATE_ENDS), list))
            .chain(more)
    };
    let fitting = (0..=members.len()).rev().find_map(|count| in_rows(first(count), area, list));
    for (text, plate) in fitting.unwrap_or_default() {
        list.add(Rect::new(plate).rounded(6.0).fill(EDGE));
        list.add(text.centered().within(plate));
    }
}

/// None if they do not all fit.
fn in_rows(
    texts: impl Iterator<Item = Text>,
    area: Area,
    list: &List,
) -> Option<Vec<(Text, Area)>> {
    let mut corner = area.corner;
    let place = |text: Text| {
        let size =
            vec2((list.width_of(&text) + PLATE_ENDS).min(area.size.x - 1.0), PLATE_LINE - 2.0);
        if corner.x > area.corner.x && corner.x + size.x > area.far_corner().x {
            corner = vec2(area.corner.x, corner.y + PLATE_LINE);
        }
        let plate = Area { corner, size };
        corner.x += size.x + PLATE_GAP;
        plate.far_corner().cmple(area.far_corner()).all().then_some((text, plate))
    };
    texts.map(place).collect()
}
