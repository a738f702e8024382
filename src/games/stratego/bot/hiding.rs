//! Where a Core Commander flies: to and fro far from the gates, behind its guards when it is
//! attacked, through a gate if it has none, and on to another planet every so often.

use std::f32::consts::TAU;

use glam::Vec2;

use super::intel::Intel;
use super::route::{Goal, nearest_gate};
use super::situation::{Situation, stops};
use crate::games::stratego::rules::tuning::{BOSS_RANGE, SHIP_RADIUS};
use crate::games::stratego::rules::{Cannon, Gate, Planet};
use space_stratego::time::{Step, Steps};

/// The Core Commander flies between the two ends of its beat this often.
const BEAT_TIME: Steps = Steps::seconds(5.0);
const BEAT: f32 = 60.0;
/// Far enough from a gate that no ship coming out of it takes the Core Commander by surprise.
const GATE_DISTANCE: f32 = 800.0;
/// How far inside the rim the Core Commander hides, which leaves room to retreat.
const ROOM: f32 = 470.0;
/// After this long on one planet the Core Commander has probably been found, and moves on when the way is clear.
const STAY_TIME: Steps = Steps::seconds(28.0);

/// A guard this near can step in.
const AT_HAND: f32 = 165.0;
/// The Core Commander waits for guards that lag by this much, as they are too slow to catch up.
const LAGGING: std::ops::Range<f32> = 255.0..400.0;
/// An attacker this near needs a guard of its own.
const PRESSING: f32 = 490.0;
/// A Core Commander with guards ignores attackers that are farther off than this.
const ALERT: f32 = 600.0;
/// The Core Commander runs for a gate only if no attacker could come nearer than this on the way.
const SAFE_LEAD: f32 = 150.0;
const RETREAT: f32 = 365.0;

/// What a Core Commander's bot remembers during one flight.
#[derive(Clone, Default)]
pub struct Hiding {
    stay: Option<Stay>,
}

/// The Core Commander's stay on one planet.
#[derive(Clone)]
struct Stay {
    planet: Planet,
    since: Step,
    /// The gate chosen for an escape. The bot keeps to it even if the radar clears.
    exit: Option<Gate>,
}

impl Hiding {
    pub fn goal(&mut self, situation: &Situation, intel: &Intel) -> Goal {
        let &Situation { eye, position, now, .. } = situation;
        self.stay.take_if(|stay| stay.planet != eye.planet);
        let arrival = Stay { planet: eye.planet, since: now, exit: None };
        let stay = self.stay.get_or_insert(arrival);

        let attackers = situation.attackers();
        let is_alone = situation.friendly_blips().next().is_none();
        if is_alone && !attackers.is_empty() {
            stay.exit = way_out(situation, &attackers);
            let retreat = || Goal::at(retreat(situation, &attackers));
            return stay.exit.map_or_else(retreat, |gate| Goal::through(gate, eye));
        }
        if distance_to(&attackers, position) < ALERT {
            stay.exit = None;
            let stand = shelter(situation).or(is_covered(situation).then_some(position));
            return Goal::at(stand.unwrap_or_else(|| retreat(situation, &attackers)));
        }
        let gate = nearest_gate(eye.planet, position);
        let is_time = now - stay.since > STAY_TIME || eye.planet == Cannon::PLANET;
        if is_time && attackers.is_empty() && intel.is_clear(eye.planet.through(gate)) {
            stay.exit.get_or_insert(gate);
        }
        let guards = situation.friends.iter().map(|dot| dot.position.distance(position));
        match stay.exit {
            Some(gate) => Goal::through(gate, eye),
            None if LAGGING.contains(&guards.fold(f32::MAX, f32::min)) => Goal::at(position),
            None => Goal::at(hideout(eye.planet, position, now)),
        }
    }
}

/// Whether the Core Commander should keep still, so that its guards can stay between it and the attackers.
fn is_covered(situation: &Situation) -> bool {
    let distance = |place: Vec2| place.distance(situation.position);
    let at_hand = situation.friends.iter().filter(|dot| distance(dot.position) < AT_HAND);
    let mut guards: Vec<_> = at_hand.collect();
    let mut pressing = situation.enemies.iter().filter(|it| distance(it.position) < PRESSING);
    guards.len() > 1
        && pressing.all(|enemy| {
            let stopper = guards.iter().position(|guard| stops(guard, enemy));
            stopper.map(|index| guards.swap_remove(index)).is_some()
        })
}

/// A place behind the nearest guard, as the Core Commander cannot outrun a faster ship.
fn shelter(situation: &Situation) -> Option<Vec2> {
    let runner = situation.runner()?;
    let guards = situation.friends.iter().map(|guard| guard.position);
    let guard = guards.min_by_key(|guard| guard.distance(situation.position) as u32)?;
    Some(guard.move_towards(runner.position, -SHIP_RADIUS))
}

fn way_out(situation: &Situation, attackers: &[Vec2]) -> Option<Gate> {
    let &Situation { eye, position, speed, .. } = situation;
    let lead_to = |&gate: &Gate| {
        let way = eye.planet.gate(gate) - position;
        let flight = way.length().max(eye.gate_cooldown.as_seconds() * speed);
        let lead_at = |share| distance_to(attackers, position + way * share) - flight * share;
        [0.25, 0.5, 1.0].map(lead_at).into_iter().fold(f32::MAX, f32::min)
    };
    let best = Gate::BOTH.into_iter().max_by_key(|gate| lead_to(gate) as i32);
    best.filter(|gate| lead_to(gate) > SAFE_LEAD)
}

/// The place near by that is farthest from the attackers, with room left to go on from there.
fn retreat(situation: &Situation, attackers: &[Vec2]) -> Vec2 {
    const WAYS: u8 = 16;
    let (position, radius) = (situation.position, situation.eye.planet.radius());
    let safety = |&place: &Vec2| {
        let room = (radius - place.length()).min(ROOM);
        let half_way = place.midpoint(position);
        (distance_to(attackers, place) + distance_to(attackers, half_way) + room) as i32
    };
    let ways = (0..WAYS).map(|way| Vec2::from_angle(f32::from(way) / f32::from(WAYS) * TAU));
    let places = ways.map(|way| position + way * RETREAT).filter(|it| it.length() < radius);
    places.max_by_key(safety).unwrap_or_default()
}

fn distance_to(attackers: &[Vec2], place: Vec2) -> f32 {
    attackers.iter().map(|attacker| attacker.distance(place)).fold(f32::MAX, f32::min)
}

/// The hiding place is equally far from a gate on every planet, so that no planet is a better home. The exception is
/// the cannons' planet, where only the rim by a gate is safe.
fn hideout(planet: Planet, position: Vec2, now: Step) -> Vec2 {
    let (gate, end) =
        (nearest_gate(planet, position), [1.0, -1.0][(now.0 / BEAT_TIME.0 % 2) as usize]);
    if planet == Cannon::PLANET {
        let start = planet.start_by(gate);
        return start + start.normalize() * BEAT * (2.0 + end / 2.0);
    }
    let (gate, distance) = (planet.gate(gate), GATE_DISTANCE + end * BEAT);
    let radius = (planet.radius() - ROOM).max(BOSS_RANGE + 2.0 * BEAT);
    // The law of cosines gives the angle. The ship keeps to its own side of the gate.
    let cosine = (radius.powi(2) + gate.length_squared() - distance.powi(2))
        / (2.0 * radius * gate.length());
    let sine = (1.0 - cosine * cosine).sqrt().copysign(gate.perp_dot(position));
    Vec2::new(cosine, sine).rotate(gate.normalize()) * radius
}
