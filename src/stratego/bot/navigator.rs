//! Where a bot heads when nothing nearer needs it. It learns the way from its minimap.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::RngExt;

use super::Rng;
use crate::stratego::rules::{Body, Character, Gate, Planet, Team};
use crate::stratego::sight::{Dot, Eye, MinimapSight};

/// How far from a gate a bot waits for it to work again.
const GATE_WAITING_DISTANCE: f32 = 200.0;

/// How far from its Core Commander a guard patrols.
const PATROL_RADIUS: f32 = 260.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Duty {
    Hunt,
    Guard,
    /// The Core Commander's own: keep near a gate, to have a way out.
    Hide,
}

#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub position: Vec2,
    /// The one gate that it is fine to fly into on the way.
    pub gate: Option<Gate>,
}

pub struct Navigator {
    pub duty: Duty,
    planet: Planet,
    /// Where on that planet the Core Commander that matters was last seen.
    position: Option<Vec2>,
    /// Keeps bots with the same goal from flying as one.
    offset: Vec2,
}

impl Navigator {
    pub fn new(duty: Duty, eye: &Eye, rng: &mut Rng) -> Self {
        Self { duty, planet: eye.planet, position: None, offset: random_direction(rng) }
    }

    pub fn leave_guard(&mut self) {
        if self.duty == Duty::Guard {
            self.duty = Duty::Hunt;
        }
    }

    pub fn study(&mut self, map: &MinimapSight, eye: &Eye, team: Team, rng: &mut Rng) {
        self.offset = random_direction(rng);
        let wanted = if self.duty == Duty::Hunt { team.other() } else { team };
        let find = |dots: &[Dot]| {
            let commander = dots
                .iter()
                .find(|dot| dot.team == wanted && dot.character == Character::CoreCommander);
            commander.map(|dot| dot.position)
        };
        let elsewhere = map.bodies.iter().find_map(|body| match body.placement.body {
            Body::Planet(planet) => Some((planet, find(body.dots.as_ref()?)?)),
            Body::YellowStar | Body::BlackHole => None,
        });
        match find(&map.dots).map(|position| (eye.planet, position)).or(elsewhere) {
            Some((planet, position)) => (self.planet, self.position) = (planet, Some(position)),
            None if self.planet == eye.planet => {
                let gate = if rng.random() { Gate::Up } else { Gate::Down };
                (self.planet, self.position) = (eye.planet.through(gate), None);
            }
            None => {}
        }
    }

    pub fn goal(&self, eye: &Eye) -> Goal {
        let position = match self.duty {
            Duty::Hide => eye.planet.gate(nearest_gate(eye)) * 0.7 + self.offset * 90.0,
            _ if self.planet != eye.planet => {
                let two_up =
                    [eye.planet.through(Gate::Up), eye.planet.through(Gate::Up).through(Gate::Up)];
                return through(
                    if two_up.contains(&self.planet) { Gate::Up } else { Gate::Down },
                    eye,
                );
            }
            Duty::Hunt => self.position.unwrap_or_default(),
            Duty::Guard => self.position.unwrap_or(eye.position) + self.offset * PATROL_RADIUS,
        };
        Goal { position, gate: None }
    }
}

pub fn nearest_gate(eye: &Eye) -> Gate {
    let distance = |gate| eye.planet.gate(gate).distance(eye.position);
    if distance(Gate::Up) < distance(Gate::Down) { Gate::Up } else { Gate::Down }
}

/// Into the gate if it works, or else to a place beside it.
pub fn through(gate: Gate, eye: &Eye) -> Goal {
    let position = eye.planet.gate(gate);
    if eye.gates_work[gate as usize] {
        Goal { position, gate: Some(gate) }
    } else {
        Goal { position: position.move_towards(Vec2::ZERO, GATE_WAITING_DISTANCE), gate: None }
    }
}

fn random_direction(rng: &mut Rng) -> Vec2 {
    Vec2::from_angle(rng.random_range(0.0..TAU))
}
