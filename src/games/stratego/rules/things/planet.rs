//! The five planets and their gates. Positions on a planet count from its centre.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::games::stratego::rules::tuning::{GATE_RADIUS, GATES, PLANET_RADII, START_DISTANCE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Planet {
    Rock,
    Jungle,
    Desert,
    Ice,
    Hive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Gate {
    Up,
    Down,
}

impl Gate {
    pub const BOTH: [Gate; 2] = [Gate::Up, Gate::Down];

    pub fn other(self) -> Gate {
        Gate::BOTH[1 - self as usize]
    }
}

impl Planet {
    pub const ALL: [Planet; 5] =
        [Planet::Rock, Planet::Jungle, Planet::Desert, Planet::Ice, Planet::Hive];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn radius(self) -> f32 {
        PLANET_RADII[self.index()]
    }

    pub fn gate(self, gate: Gate) -> Vec2 {
        GATES[self.index()][gate as usize]
    }

    pub fn gate_at(self, position: Vec2) -> Option<Gate> {
        Gate::BOTH.into_iter().find(|&gate| self.gate(gate).distance(position) <= GATE_RADIUS)
    }

    /// Where this planet's `gate` leads. A ship arrives at the gate of the same kind.
    pub fn through(self, gate: Gate) -> Planet {
        let count = Planet::ALL.len();
        let onward = match gate {
            Gate::Up => 1,
            Gate::Down => count - 1,
        };
        Planet::ALL[(self.index() + onward) % count]
    }

    /// The gate with the fewest warps to that other planet.
    pub fn way_to(self, destination: Planet) -> Gate {
        let next = self.through(Gate::Up);
        if [next, next.through(Gate::Up)].contains(&destination) { Gate::Up } else { Gate::Down }
    }

    /// Where a Core Commander starts by this gate: along the rim, out of the cannons' and the
    /// queen's range.
    pub fn start_by(self, gate: Gate) -> Vec2 {
        let gate = self.gate(gate);
        Vec2::from_angle(START_DISTANCE / gate.length()).rotate(gate)
    }
}
