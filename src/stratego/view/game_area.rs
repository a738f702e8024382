//! The planet around the player's ship.

use glam::{Vec2, vec2};

use super::Layout;
use super::look::{self, Look, gate_color};
use super::theme::*;
use crate::draw::{Area, Color, Group, List, Rect, Text};
use crate::stratego::rules::Gate;
use crate::stratego::rules::tuning::{GAME_AREA, GATE_RADIUS, HITS, SHIP_RADIUS};
use crate::stratego::sight::{Eye, GameAreaSight, ShipSight, Sight};
use crate::stratego::texts;

/// In u: how far the painter may be off before it is corrected.
const CAMERA_TOLERANCE: f32 = 2.0;
const TOLERANCE: f32 = 4.0;

/// In u. It stays above 12 px in the tightest layout.
const LABEL_SIZE: f32 = 17.0;

pub fn draw(
    sight: &Sight,
    eye: &Eye,
    area: &GameAreaSight,
    aims_with_pointer: bool,
    layout: &Layout,
    list: &mut List,
) {
    let place = layout.game_area;
    let window =
        Group::new().at(place.center()).scaled(place.size.x / GAME_AREA.x).clipped(GAME_AREA);
    list.group("game area", window, |list| {
        // The key makes a warp a cut, and not a very fast flight.
        let camera = Group::new().moving(-eye.position, -eye.velocity, CAMERA_TOLERANCE);
        list.group((eye.planet, eye.pilot), camera, |list| planet(eye, area, list));
        // The ship that the camera follows stands still on the screen.
        for ship in area.ships.iter().filter(|ship| ship.dot.pilot == eye.pilot) {
            spacecraft(ship, Group::new(), aims_with_pointer && eye.pilot == sight.me, list);
        }
        list.remember("captions", Group::new(), eye.planet, |list| captions(eye, list));
    });
}

fn planet(eye: &Eye, area: &GameAreaSight, list: &mut List) {
    list.add(Look::Ground(eye.planet).stamp());
    list.remember(
        "gates",
        Group::new(),
        (eye.gates_work, eye.gate_cooldown.seconds_left()),
        |list| {
            Gate::BOTH.into_iter().for_each(|kind| gate(kind, eye, list));
        },
    );
    for cannon in &area.cannons {
        let stamp = Look::Cannon.stamp().moving(cannon.position, cannon.velocity, TOLERANCE);
        list.add_keyed(("cannon", cannon.identity), stamp.turned(cannon.heading.to_angle()));
    }
    for ship in area.ships.iter().filter(|ship| ship.dot.pilot != eye.pilot) {
        spacecraft(
            ship,
            Group::new().moving(ship.dot.position, ship.dot.velocity, TOLERANCE),
            false,
            list,
        );
    }
    for bullet in &area.bullets {
        let stamp =
            Look::Bullet(bullet.team).stamp().moving(bullet.position, bullet.velocity, TOLERANCE);
        list.add_keyed(("bullet", bullet.identity), stamp.turned(bullet.velocity.to_angle()));
    }
    for effect in &area.effects {
        list.add_keyed(("effect", effect.identity), look::effect(effect.kind).at(effect.position));
    }
}

fn gate(gate: Gate, eye: &Eye, list: &mut List) {
    let (center, works) = (eye.planet.gate(gate), eye.gates_work[gate as usize]);
    list.add(Look::Gate { gate, works }.stamp().at(center));
    let mut label = texts::gate_to(eye.planet.through(gate));
    if let seconds @ 1.. = eye.gate_cooldown.seconds_left() {
        label = format!("{label} ({seconds})");
    }
    let sign = Area::around(center - vec2(0.0, GATE_RADIUS + 24.0), vec2(170.0, 26.0));
    list.add(
        outlined(Text::new(
            sign,
            label,
            LABEL_SIZE,
            if works { gate_color(gate) } else { SOFT_INK },
        ))
        .centered(),
    );
}

fn spacecraft(ship: &ShipSight, place: Group, faces_pointer: bool, list: &mut List) {
    let (character, team) = (ship.dot.character, ship.dot.team);
    let place = if ship.cloaked { place.opacity(0.45) } else { place };
    list.group(("ship", ship.dot.pilot, character), place, |list| {
        let hull = Look::Hull(character, team).stamp();
        list.add(if faces_pointer {
            hull.facing_pointer()
        } else {
            hull.turned(ship.heading.to_angle())
        });
        list.add(Look::Badge(character, team).stamp());
        list.add(Look::Hits(ship.hits_left.min(HITS)).stamp());
        let label = Area::around(vec2(0.0, -SHIP_RADIUS - 16.0), vec2(200.0, 22.0));
        list.add(
            outlined(Text::new(
                label,
                ship.name.as_str(),
                LABEL_SIZE,
                team_color(team).mix(INK, 0.5),
            ))
            .centered(),
        );
    });
}

fn captions(eye: &Eye, list: &mut List) {
    let whole = Area::around(Vec2::ZERO, GAME_AREA);
    list.add(Rect::new(whole).stroke(EDGE, 3.0));
    let mut area = whole.inset(16.0, 10.0);
    list.add(outlined(Text::new(area.cut_top(34.0), texts::planet(eye.planet), 24.0, INK)));
    list.add(
        outlined(Text::new(area.cut_bottom(24.0), texts::KEYS_IN_FLIGHT, LABEL_SIZE, SOFT_INK))
            .right_aligned(),
    );
}

/// Readable on any ground.
fn outlined(text: Text) -> Text {
    text.bold().stroke(Color::BLACK.alpha(0.7), 4.0)
}
