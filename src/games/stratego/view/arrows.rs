//! Arrows at the edge of the game area, to what is out of view: the gates, the Core Commanders and the latest signal.

use std::f32::consts::FRAC_PI_2;
use std::sync::LazyLock;

use glam::{Vec2, vec2};

use super::clearing::Clearing;
use super::ground_text::{GATE_SIGN, GATE_SIGN_SIZE};
use super::letterbox::Letterbox;
use super::look::{self, Destination, Look, phrase_color, rounded_angle};
use super::theme::*;
use crate::games::stratego::rules::{Character, Gate, Planet, Signal, Tactic};
use crate::games::stratego::sight::{Activity, Eye, Sight, Surroundings};
use space_stratego::draw::{Area, Group, List, Path};
use space_stratego::time::STEP_SECONDS;

/// In u: the side of the square that an arrow takes.
const SIZE: f32 = 82.0;
/// In u: an arrow stands this far from a gate that is in view.
const BESIDE_GATE: f32 = 130.0;
/// In u: no arrow comes nearer to the middle, where the ship is.
const INNERMOST: f32 = 100.0;
const ARROW_TOLERANCE: f32 = 20.0;
const PICTURE_RADIUS: f32 = 17.0;

/// The ways in which an arrow gives way, as u along the edge and in from it. It would rather slide than leave the edge.
static DETOURS: LazyLock<Vec<(f32, f32)>> = LazyLock::new(|| {
    let along = [0.0, 50.0, -50.0, 105.0, -105.0, 210.0, -210.0, 320.0, -320.0];
    let mut detours =
        Vec::from_iter((0..14_u8).flat_map(|depth| along.map(|it| (it, 24.0 * f32::from(depth)))));
    detours.sort_by_key(|&(along, inward): &(f32, f32)| (along.abs() + 2.0 * inward) as u32);
    detours
});

pub struct Arrow {
    destination: Destination,
    /// Where a gate leads.
    planet: Option<Planet>,
    way: Vec2,
    position: Vec2,
    velocity: Vec2,
}

/// The most urgent arrow is placed first, and so nearest to the edge.
pub fn place(
    sight: &Sight,
    around: &Surroundings,
    letterbox: Letterbox,
    clearing: &mut Clearing,
) -> Vec<Arrow> {
    if !matches!(sight.activity, Activity::Flying { .. }) {
        return Vec::new();
    }
    let eye = &around.eye;
    let own = around.commander.and_then(|it| {
        let is_calling = it.is_threatened || sight.tactic == Tactic::Defend;
        let position = it.position.or(is_calling.then_some(Vec2::ZERO))?;
        Some((Destination::Commander(sight.team), it.planet, position))
    });
    let enemy = around
        .enemy_commander
        .map(|(planet, position)| (Destination::Commander(sight.team.other()), planet, position));
    let signal = sight.signals.iter().rfind(|it| it.points_at(it.signal.planet)).map(|news| {
        let Signal { phrase, planet, position } = news.signal;
        (Destination::Signal(phrase), planet, position)
    });
    let gates = Gate::BOTH.map(|gate| (Destination::Gate(gate), eye.planet, eye.planet.gate(gate)));
    let targets = [enemy, own, signal].into_iter().flatten().chain(gates);
    targets.filter_map(|target| Arrow::to(target, eye, letterbox, clearing)).collect()
}

impl Arrow {
    fn to(
        (destination, planet, place): (Destination, Planet, Vec2),
        eye: &Eye,
        letterbox: Letterbox,
        clearing: &mut Clearing,
    ) -> Option<Self> {
        let way = match planet == eye.planet {
            true if letterbox.clear.contains(place - eye.position) => return None,
            true => place - eye.position,
            // This arrow stays when the gate is in view, as nothing else says which gate to take.
            false => eye.planet.gate(eye.planet.way_to(planet)) - eye.position,
        };
        let edge = letterbox.clear.inset(SIZE / 2.0 + 1.0, SIZE / 2.0 + 1.0);
        let farthest = |way: Vec2| {
            let corner = Vec2::select(way.cmplt(Vec2::ZERO), edge.corner, edge.far_corner());
            let to_edge = way.length() / (way / corner).max_element().max(f32::EPSILON);
            way.normalize_or(Vec2::X) * to_edge.min(way.length() - BESIDE_GATE).max(INNERMOST)
        };
        let placed = |way: Vec2, (along, inward): (f32, f32)| {
            let (start, direction) = (farthest(way), way.normalize_or(Vec2::X));
            let is_at_side = (start.x / edge.size.x).abs() > (start.y / edge.size.y).abs();
            let tangent = if is_at_side { Vec2::Y } else { Vec2::X };
            (start + along * tangent - inward * direction).clamp(edge.corner, edge.far_corner())
        };
        let area = |center| Area::around(center, Vec2::splat(SIZE));
        let signs = Gate::BOTH.map(|gate| {
            Area::around(eye.planet.gate(gate) + GATE_SIGN - eye.position, GATE_SIGN_SIZE)
        });
        let is_free = |place: Vec2| {
            place.length() >= INNERMOST - 1.0
                && clearing.is_unclaimed(area(place))
                && !signs.iter().any(|sign| sign.overlaps(area(place)))
        };
        let detour = DETOURS.iter().copied().find(|&it| is_free(placed(way, it)))?;
        let position = placed(way, detour);
        let next = placed(way - eye.velocity * STEP_SECONDS, detour);
        // At a corner the place can jump, which is no speed to go on at.
        let velocity = ((next - position) / STEP_SECONDS).clamp_length_max(eye.velocity.length());
        clearing.claim(area(position).inset(-ARROW_TOLERANCE, -ARROW_TOLERANCE));
        let planet = if let Destination::Gate(gate) = destination {
            Some(planet.through(gate))
        } else {
            None
        };
        Some(Self { destination, planet, way, position, velocity })
    }

    pub fn draw(&self, list: &mut List) {
        let place = Group::new().moving(self.position, self.velocity, ARROW_TOLERANCE).lively();
        let sign = (self.destination, self.planet);
        list.group(("arrow", sign), place, |list| {
            list.add(Look::Arrow(self.destination).stamp().turned(rounded_angle(self.way, 24.0)));
            list.share("picture", Group::new(), sign, picture);
        });
    }
}

/// It has no letter or digit, which could be taken for a rank.
fn picture((destination, planet): (Destination, Option<Planet>), list: &mut List) {
    match (destination, planet) {
        (_, Some(planet)) => look::small_planet(planet, Vec2::ZERO, PICTURE_RADIUS, list),
        (Destination::Commander(team), _) => {
            let hull = Look::Hull(Some(Character::CoreCommander), team).stamp();
            list.add(hull.scaled(0.42).turned(-FRAC_PI_2))
        }
        (Destination::Signal(phrase), _) => {
            let pin = [vec2(0.0, 14.0), vec2(-12.0, -12.0), vec2(12.0, -12.0)];
            list.add(Path::polygon(pin).fill(phrase_color(phrase)).stroke(SPACE, 2.0))
        }
        (Destination::Gate(_), None) => {}
    }
}
