//! The planet around the player's ship.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::art::Surface;
use super::look::{Look, gate_color};
use super::theme::*;
use super::{Layout, enemies, signals};
use crate::draw::{Animation, Area, Channel, Circle, Color, Group, List, Rect, Text};
use crate::stratego::rules::tuning::{GAME_AREA, GATE_RADIUS, HITS, POWER_TIME, SHIP_RADIUS};
use crate::stratego::rules::{Gate, Planet, Power, bullet_speed, in_game_area};
use crate::stratego::sight::{
    Activity, Dot, Eye, GameAreaSight, ShipSight, Sight, SignalSight, View,
};
use crate::stratego::texts;
use crate::time::Steps;

/// In u: how far the painter may be off before it is corrected.
const CAMERA_TOLERANCE: f32 = 2.0;
pub const TOLERANCE: f32 = 4.0;

/// In u. It stays above 12 px in the tightest layout.
pub const LABEL_SIZE: f32 = 18.5;

pub fn draw(
    sight: &Sight,
    eye: &Eye,
    view: &View,
    aims_with_pointer: bool,
    layout: &Layout,
    list: &mut List,
) {
    let View::GameArea(area) = view else {
        // Under the minimap the ground stays with the painter, which takes long to scale it.
        return list.group("game area", window(layout.game_area).shown(false), |list| {
            list.group(eye.planet, Group::new(), |list| ground(eye.planet, list));
        });
    };
    list.group("game area", window(layout.game_area), |list| {
        scene(eye, area, &sight.signals, aims_with_pointer && eye.pilot == Some(sight.me), list);
        if let Some((power, left)) = sight.power {
            list.remember("power", Group::new(), (power, left.seconds_left()), |list| {
                power_gauge(power, left, list)
            });
        }
        hints(sight, layout, list);
    });
}

/// The keys that this ship has a use for; or, with no ship, what to do about it.
fn hints(sight: &Sight, layout: &Layout, list: &mut List) {
    let mut area = Area::around(Vec2::ZERO, GAME_AREA).inset(16.0, 10.0);
    if let Activity::Flying { character, .. } = sight.activity {
        let uses = (
            bullet_speed(character, sight.power.map(|(power, _)| power)).is_some(),
            character.cloaks(),
        );
        list.remember("keys", Group::new().shown(!layout.touch), (uses, layout.muted), |list| {
            let keys = texts::keys_in_flight(uses.0, uses.1, layout.muted);
            on_ground(area.cut_bottom(24.0), list, |area| {
                Text::new(area, keys, LABEL_SIZE, INK).right_aligned()
            });
        });
    } else if sight.activity == Activity::Waiting && sight.free_slots().next().is_some() {
        list.remember("call to pick", Group::new(), (), |list| {
            let mut card = Area::around(area.cut_bottom(130.0).center(), vec2(600.0, 96.0));
            list.add(panel(card).stroke(GOLD, 3.0));
            list.add(
                Text::new(card.cut_bottom(42.0), texts::THROUGH_COMMANDERS_EYES, 20.0, SOFT_INK)
                    .centered()
                    .top_aligned(),
            );
            list.add(Text::new(card, texts::PICK_ON_THE_LEFT, 32.0, GOLD).bold().centered());
        });
    }
}

/// A group that fills `place`, and whose children are in u from its middle.
pub fn window(place: Area) -> Group {
    Group::new().at(place.center()).scaled(place.size.x / GAME_AREA.x).clipped(GAME_AREA)
}

pub fn scene(
    eye: &Eye,
    area: &GameAreaSight,
    signals: &[SignalSight],
    faces_pointer: bool,
    list: &mut List,
) {
    // The key makes a warp a cut, and not a very fast flight.
    list.group(
        eye.planet,
        Group::new().moving(-eye.position, -eye.velocity, CAMERA_TOLERANCE),
        |list| {
            planet(eye, area, list);
            signals::beacons(signals, eye.planet, 2.5, 1.0, list);
        },
    );
    // The ship that the camera follows stands still on the screen.
    for ship in area.ships.iter().filter(|ship| Some(ship.dot.pilot) == eye.pilot) {
        let radius = SHIP_RADIUS + 9.0;
        list.remember("own ship", Group::new().cached(Vec2::splat(2.1 * radius)), (), |list| {
            list.add(Circle::new(Vec2::ZERO, radius).stroke(GOLD.alpha(0.8), 2.5))
        });
        spacecraft(ship, Group::new(), faces_pointer, true, list);
    }
    list.remember("caption", Group::new(), eye.planet, |list| {
        let whole = Area::around(Vec2::ZERO, GAME_AREA);
        // Four bars are far quicker to paint than one outline.
        for cut in [Area::cut_top, Area::cut_bottom, Area::cut_left, Area::cut_right] {
            list.add(Rect::new(cut(&mut { whole }, 1.5)).fill(EDGE));
        }
        let corner = whole.inset(16.0, 10.0).cut_top(34.0).cut_left(300.0);
        on_ground(corner, list, |area| Text::new(area, texts::planet(eye.planet), 24.0, INK));
    });
}

fn ground(planet: Planet, list: &mut List) {
    let size = Vec2::splat(2.0 * Surface::of(planet).extent);
    list.remember("ground", Group::new().cached(size), (), |list| {
        list.add(Look::Ground(planet).stamp())
    });
}

/// They follow the nearest ship that the viewer can see, and so give no other away.
fn statue_eyes(eye: &Eye, area: &GameAreaSight, list: &mut List) {
    for (index, &[x, y, radius]) in Surface::of(eye.planet).spots.eyes.iter().enumerate() {
        let place = vec2(x, y);
        let ways = area.ships.iter().map(|ship| ship.dot.position - place);
        if in_game_area(eye.position, place, 4.0 * radius) {
            let way = ways.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
            let angle = rounded_angle(way.unwrap_or_default(), 16.0);
            list.add_keyed(
                ("pupil", index),
                Look::Pupil.stamp().at(place).scaled(radius / 10.0).turned(angle),
            );
        }
    }
}

fn planet(eye: &Eye, area: &GameAreaSight, list: &mut List) {
    ground(eye.planet, list);
    list.add(Look::Life(eye.planet).stamp());
    statue_eyes(eye, area, list);
    list.remember(
        "gates",
        Group::new(),
        (eye.gates_work, eye.gate_cooldown.seconds_left()),
        |list| {
            Gate::BOTH.into_iter().for_each(|kind| gate(kind, eye, list));
        },
    );
    enemies::draw(&area.enemies, list);
    for artifact in &area.artifacts {
        let bobbing = Animation::wave(Channel::Y, -5.0, 5.0, 1.8);
        list.add_keyed(
            artifact.position.as_ivec2(),
            Look::Artifact(artifact.power).stamp().at(artifact.position).animated(bobbing),
        );
    }
    for cannon in &area.cannons {
        let stamp = Look::Cannon.stamp().moving(cannon.position, cannon.velocity, TOLERANCE);
        list.add_keyed(("cannon", cannon.identity), stamp.turned(cannon.heading.to_angle()));
    }
    let mut others: Vec<&ShipSight> =
        area.ships.iter().filter(|ship| Some(ship.dot.pilot) != eye.pilot).collect();
    others.sort_by_key(|ship| ship.dot.is_core_commander());
    for ship in others {
        let place = Group::new().moving(ship.dot.position, ship.dot.velocity, TOLERANCE);
        spacecraft(ship, place, false, has_room_for_name(ship, eye, area), list);
    }
    for bullet in &area.bullets {
        let stamp =
            Look::Bullet(bullet.kind).stamp().moving(bullet.position, bullet.velocity, TOLERANCE);
        list.add_keyed(
            ("bullet", bullet.identity),
            stamp.turned(rounded_angle(bullet.velocity, 64.0)),
        );
    }
    for effect in &area.effects {
        list.add_keyed(
            ("effect", effect.identity),
            Look::Effect(effect.kind).stamp().at(effect.position),
        );
    }
}

/// Where names would lie on each other, one's own goes first, and a person's before a bot's.
fn has_room_for_name(ship: &ShipSight, eye: &Eye, area: &GameAreaSight) -> bool {
    let goes_first =
        |other: &&ShipSight| other.dot.pilot < ship.dot.pilot || Some(other.dot.pilot) == eye.pilot;
    !area
        .ships
        .iter()
        .filter(goes_first)
        .any(|other| (other.dot.position - ship.dot.position).abs().cmplt(vec2(95.0, 22.0)).all())
}

fn gate(gate: Gate, eye: &Eye, list: &mut List) {
    let (center, works) = (eye.planet.gate(gate), eye.gates_work[gate as usize]);
    list.add(Look::Gate { gate, works }.stamp().at(center));
    let mut label = texts::gate_to(eye.planet.through(gate));
    if let seconds @ 1.. = eye.gate_cooldown.seconds_left() {
        label = format!("{label} ({seconds})");
    }
    let sign = Area::around(center - vec2(0.0, GATE_RADIUS + 40.0), vec2(190.0, 26.0));
    let ink = if works { gate_color(gate) } else { SOFT_INK };
    on_ground(sign, list, |area| Text::new(area, label, LABEL_SIZE, ink).centered());
}

fn spacecraft(
    ship: &ShipSight,
    place: Group,
    faces_pointer: bool,
    is_named: bool,
    list: &mut List,
) {
    let (character, team) = (ship.dot.character, ship.dot.team);
    let velocity = ship.dot.velocity;
    list.group(("ship", ship.dot.pilot, character), place, |list| {
        let is_thrusting = velocity != Vec2::ZERO && !ship.cloaked;
        list.add(
            Look::Trail(team).stamp().turned(rounded_angle(velocity, 8.0)).shown(is_thrusting),
        );
        let hull = if is_thrusting { Look::Thrusting } else { Look::Hull }(character, team).stamp();
        let hull = if ship.cloaked { hull.opacity(0.4) } else { hull };
        list.add(if faces_pointer {
            hull.facing_pointer()
        } else {
            hull.turned(ship.heading.to_angle())
        });
        let name = is_named.then_some((&ship.name, ship.is_idle));
        let inputs = (team, ship.power, ship.cloaked, ship.hits_left, name);
        list.remember("trimmings", Group::new(), inputs, |list| trimmings(ship, is_named, list));
    });
}

/// All of a ship that does not turn.
fn trimmings(ship: &ShipSight, is_named: bool, list: &mut List) {
    let Dot { character, team, .. } = ship.dot;
    if let Some(power) = ship.power {
        list.add_keyed("aura", Look::Aura(power).stamp());
    }
    if ship.cloaked {
        list.add_keyed("cloak", Look::Cloak.stamp());
    }
    let below = Group::new().at(vec2(-2.0, SHIP_RADIUS + 16.0)).cached(vec2(96.0, 38.0));
    list.add_group(below, |list| {
        list.add(Look::Badge(character, team).stamp().at(vec2(-28.0, 0.0)));
        list.add(Look::Hits(ship.hits_left.min(HITS)).stamp().at(vec2(16.0, 0.0)));
    });
    let label = Area::around(vec2(0.0, -SHIP_RADIUS - 20.0), vec2(300.0, 24.0));
    let (name, ink) = (texts::player(&ship.name, ship.is_idle), team_color(team).mix(INK, 0.5));
    list.add_group(Group::new().shown(is_named), |list| {
        on_ground(label, list, |area| Text::new(area, name, LABEL_SIZE, ink).centered());
    });
}

fn power_gauge(power: Power, left: Steps, list: &mut List) {
    let mut area =
        Area::around(Vec2::ZERO, GAME_AREA).inset(14.0, 12.0).cut_bottom(56.0).cut_left(290.0);
    list.add(Rect::new(area).rounded(28.0).fill(SPACE.alpha(0.8)));
    list.add(Look::Artifact(power).stamp().at(area.cut_left(60.0).center()).scaled(0.7));
    let mut area = area.inset(8.0, 8.0);
    area.cut_right(12.0);
    let share = left.seconds_left() as f32 / POWER_TIME.as_seconds();
    list.add(Rect::new(area.cut_bottom(7.0).cut_left(area.size.x * share)).rounded(3.5).fill(GOLD));
    list.add(Text::new(area, texts::power(power, left), 20.0, INK).bold());
}

/// Readable on any ground.
pub fn on_ground(place: Area, list: &mut List, text: impl FnOnce(Area) -> Text) {
    lasting_text(place, list, |area| text(area).bold().stroke(Color::BLACK.alpha(0.7), 4.0));
}

/// The nearest of this many directions, so that a slow turn is sent seldom. The painter eases between them.
pub fn rounded_angle(way: Vec2, directions: f32) -> f32 {
    (way.to_angle() * directions / TAU).round() * TAU / directions
}
