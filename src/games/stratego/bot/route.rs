//! How a bot gets from one place to another.

use glam::Vec2;

use crate::games::stratego::rules::{Gate, Planet};
use crate::games::stratego::sight::{Dot, Eye};

/// In seconds: a bot judges each key by where it would be after holding that key for this long.
pub const LOOK_AHEAD: f32 = 0.25;
/// How far from a gate a bot waits for it to work again.
const GATE_WAITING_DISTANCE: f32 = 170.0;

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub planet: Planet,
    pub position: Vec2,
}

/// Where to head on the planet that it is on.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub position: Vec2,
    /// The one gate that it is fine to fly into on the way.
    pub gate: Option<Gate>,
}

impl Place {
    pub fn anywhere_on(planet: Planet) -> Self {
        Self { planet, position: Vec2::ZERO }
    }
}

impl Goal {
    pub fn at(position: Vec2) -> Self {
        Self { position, gate: None }
    }

    pub fn chase(ship: &Dot) -> Self {
        Self::at(ship.position + ship.velocity * LOOK_AHEAD)
    }

    pub fn toward(place: Place, eye: &Eye) -> Self {
        match place.planet == eye.planet {
            true => Self::at(place.position),
            false => Self::through(eye.planet.way_to(place.planet), eye),
        }
    }

    /// Into the gate if it works, or else to a place beside it.
    pub fn through(gate: Gate, eye: &Eye) -> Self {
        let position = eye.planet.gate(gate);
        if eye.gates_work[gate as usize] {
            Self { position, gate: Some(gate) }
        } else {
            Self::at(position + position.normalize() * GATE_WAITING_DISTANCE)
        }
    }
}

pub fn nearest_gate(planet: Planet, position: Vec2) -> Gate {
    let [up, down] = Gate::BOTH.map(|gate| planet.gate(gate).distance(position));
    if up <= down { Gate::Up } else { Gate::Down }
}
