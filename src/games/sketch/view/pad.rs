//! The arrows and Space, for a touch screen.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};
use space_stratego::draw::{Area, Circle, Group, List, Path, Reach, Text};
use space_stratego::ui::*;
use space_stratego::words::words;

use crate::games::sketch::controls::Pad;
use crate::games::sketch::files::MESSAGES;

const ARROWS_SIDE: f32 = 140.0;
const SPACE_SIDE: f32 = 100.0;

/// Cuts the keys' places from under the canvas or from its sides, whichever leaves it larger.
pub fn cut_places(area: &mut Area, canvas: Vec2) -> [Area; 2] {
    let (mut over, mut between) = (*area, *area);
    let mut foot = over.cut_bottom(ARROWS_SIDE + 2.0 * GAP).inset(GAP, GAP);
    let under = [foot.cut_left(ARROWS_SIDE), foot.cut_right(ARROWS_SIDE)];
    let beside =
        [between.cut_left(ARROWS_SIDE + NARROW_GAP), between.cut_right(SPACE_SIDE + NARROW_GAP)];
    let is_under = over.fit(canvas).size.x >= between.fit(canvas).size.x;
    *area = if is_under { over } else { between };
    if is_under { under } else { beside.map(|mut side| side.cut_bottom(ARROWS_SIDE + 2.0 * GAP)) }
}

pub fn draw([arrows, space]: [Area; 2], list: &mut List) {
    let key = |pad, place: Area, side: f32| {
        let reach = Reach::Box { size: place.size, margin: Vec2::ZERO };
        (
            Group::new().at(place.center()).zone(pad, reach),
            Circle::new(Vec2::ZERO, side / 2.0 - 1.0).fill(RAISED).stroke(EDGE, 2.0),
        )
    };
    let (group, disc) = key(Pad::Arrows, arrows, ARROWS_SIDE);
    list.add_group(group, |list| {
        list.add(disc);
        let arrow =
            || Path::polygon([vec2(58.0, 0.0), vec2(34.0, -16.0), vec2(34.0, 16.0)]).fill(INK);
        list.add_all((0..4).map(|quarter| arrow().turned(quarter as f32 * FRAC_PI_2)));
    });
    let (group, disc) = key(Pad::Space, space, SPACE_SIDE);
    list.add_group(group, |list| {
        list.add(disc);
        let label = Text::new(words!("sketch-space"), HEADING, INK).bold().centered();
        list.add(fit(label, Area::around(Vec2::ZERO, vec2(SPACE_SIDE - 4.0, TARGET)), list));
    });
}
