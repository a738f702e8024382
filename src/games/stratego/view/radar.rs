//! The ships near by, as dots in a corner of the game area.

use glam::Vec2;

use super::letterbox::{Letterbox, RADAR_RADIUS};
use super::look::Look;
use super::theme::*;
use crate::games::stratego::rules::Team;
use crate::games::stratego::rules::tuning::{RADAR_RANGE, SHIP_RADIUS};
use crate::games::stratego::sight::{GameAreaSight, Surroundings};
use space_stratego::draw::{Area, Circle, Group, List, Rect};

const SCALE: f32 = (RADAR_RADIUS - 5.0) / RADAR_RANGE;
/// The radar's opacity while an enemy or a Core Commander is under it.
const FAINT: f32 = 0.3;
const DOT_TOLERANCE: f32 = 6.0;
/// The tolerance for the dot of a ship that is also in the game area. With less, a crowd would cost many bytes.
const SEEN_TOLERANCE: f32 = 14.0;

pub fn draw(
    &Surroundings { eye, ref radar, .. }: &Surroundings,
    (area, team): (&GameAreaSight, Team),
    letterbox: Letterbox,
    list: &mut List,
) {
    let dish_place = letterbox.radar();
    let near = dish_place.inset(-SHIP_RADIUS, -SHIP_RADIUS);
    let mut vital =
        area.ships.iter().filter(|ship| ship.dot.team != team || ship.dot.is_core_commander());
    let hides_one = vital.any(|ship| near.contains(ship.dot.position - eye.position));
    let place = Group::new().at(dish_place.center()).opacity(if hides_one { FAINT } else { 1.0 });
    list.group("radar", place.lively(), |list| {
        list.share("dish", Group::new().cached(dish_place.size + 4.0), letterbox.seen, dish);
        let ground = Group::new().moving(-eye.position * SCALE, -eye.velocity * SCALE, TOLERANCE);
        list.group(eye.planet, ground, |list| {
            for blip in radar {
                let (position, velocity) = (blip.position * SCALE, blip.velocity * SCALE);
                let is_seen = letterbox.seen.contains(blip.position - eye.position);
                let tolerance = if is_seen { SEEN_TOLERANCE } else { DOT_TOLERANCE };
                let dot = Look::Blip(blip.team).stamp().moving(position, velocity, tolerance);
                list.add_keyed(blip.identity, dot);
            }
        });
    });
}

/// The radar's background. The box drawn in it stands for the game area.
fn dish(seen: Area, list: &mut List) {
    list.add(Circle::new(Vec2::ZERO, RADAR_RADIUS).fill(SPACE.alpha(0.72)).stroke(SOFT_INK, 1.5));
    list.add(Rect::new(Area::around(Vec2::ZERO, seen.size * SCALE)).stroke(INK.alpha(0.25), 1.0));
    list.add(Circle::new(Vec2::ZERO, 3.5).fill(GOLD));
}
