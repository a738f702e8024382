//! The podium's steps, each with its winners.

use glam::vec2;

use super::parts::*;
use super::theme::*;
use crate::draw::{Animation, Area, Channel, Group, List, Path, Text};
use crate::game::Place;
use crate::words::{MESSAGES, Words, words};

/// The steps' heights by rank, as shares of the stage's height.
const STEP_HEIGHTS: [f32; 3] = [0.8, 0.62, 0.48];
/// On a stage that is lower than this, the letters shrink.
const FULL_HEIGHT: f32 = 380.0;

/// Draws a step for each place. Of three, the best stands in the middle.
pub fn podium_steps(places: &[Place], stage: Area, list: &mut List) {
    let mut places: Vec<&Place> = places.iter().collect();
    if places.len() == 3 {
        places.swap(0, 1);
    }
    let width = stage.size.x * places.len() as f32 / places.len().max(2) as f32;
    let columns = Area::around(stage.center(), stage.size.with_x(width)).columns(places.len());
    for (place, column) in places.into_iter().zip(columns) {
        // The lowest rank appears first.
        let wait = 0.5 * STEP_HEIGHTS.len().saturating_sub(place.rank) as f32;
        let group = Group::new()
            .animated(Animation::once(Channel::Opacity, 0.0, 1.0, 0.5).after(wait))
            .animated(Animation::once(Channel::Y, 40.0, 0.0, 0.5).after(wait));
        list.add_group(group, |list| step(place, column.inset(0.012 * stage.size.x, 0.0), list));
    }
}

fn step(place: &Place, mut column: Area, list: &mut List) {
    let zoom = (column.size.y / FULL_HEIGHT).min(1.0);
    let size = |full: f32| (zoom * full).max(SMALL);
    let share = STEP_HEIGHTS[place.rank.clamp(1, STEP_HEIGHTS.len()) - 1];
    let block = column.cut_bottom(share * column.size.y);
    headline(place.title.clone(), size(44.0), place.color, column.cut_bottom(zoom * 64.0), list);
    list.add(panel(block).fill(PANEL.mix(place.color, 0.22)).stroke(place.color, 3.0));

    let mut inside = list.flow(block.inset(zoom * 14.0, zoom * 8.0), 2.0);
    if place.rank == 1 {
        let height = if place.members.is_empty() { 0.5 } else { 0.28 } * block.size.y;
        trophy(inside.cut_top(height), list);
    }
    let rank = Text::new(words!("podium-rank", rank = place.rank), size(44.0), place.color);
    list.add(inside.top(rank.bold().centered()));
    let score = Text::new(&place.score, size(24.0), INK).bold().centered();
    list.add(inside.top(list.shrink(score, inside.rest.size.x, SMALL)));
    let members: Vec<Words> = place.members.iter().map(Words::from).collect();
    list.add(names_within(&members, size(22.0), INK, inside.rest, list).centered());
}

fn trophy(area: Area, list: &mut List) {
    const SIDE: f32 = 100.0;
    // The right half of each part, from the top.
    const CUP: [(f32, f32); 10] = [
        (30.0, -42.0),
        (29.0, -20.0),
        (24.0, -4.0),
        (15.0, 8.0),
        (5.0, 13.0),
        (5.0, 26.0),
        (16.0, 32.0),
        (22.0, 32.0),
        (22.0, 42.0),
        (0.0, 42.0),
    ];
    const HANDLE: [(f32, f32); 5] =
        [(28.0, -33.0), (44.0, -33.0), (43.0, -18.0), (35.0, -7.0), (21.0, -1.0)];
    let side = |points: &'static [(f32, f32)], sign: f32| {
        points.iter().map(move |&(x, y)| vec2(sign * x, y))
    };
    list.add_group(Group::new().at(area.center()).scaled(area.size.min_element() / SIDE), |list| {
        list.add_all([1.0, -1.0].map(|sign| Path::line(side(&HANDLE, sign)).stroke(GOLD, 5.0)));
        list.add(Path::polygon(side(&CUP, 1.0).chain(side(&CUP, -1.0).rev())).fill(GOLD));
    });
}
