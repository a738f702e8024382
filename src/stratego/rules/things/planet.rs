//! The five planets and their gates. Positions on a planet count from its centre.

use glam::Vec2;

use super::Team;
use crate::stratego::rules::tuning::{GATE_RADIUS, GATES, PLANET_RADII, START_DISTANCE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Planet {
    Rock,
    Jungle,
    Desert,
    Ice,
    Hive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gate {
    Up,
    Down,
}

impl Gate {
    pub const BOTH: [Gate; 2] = [Gate::Up, Gate::Down];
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

    /// The Core Commanders' two starting places. They mirror each other: each is beside the gate
    /// that leads toward the other.
    pub fn starts() -> [(Planet, Vec2); 2] {
        [(Planet::Jungle, Gate::Up), (Planet::Ice, Gate::Down)].map(|(planet, gate)| {
            let gate = planet.gate(gate);
            (planet, gate.move_towards(Vec2::ZERO, START_DISTANCE))
        })
    }

    pub fn start_of(team: Team, round: u32) -> (Planet, Vec2) {
        Planet::starts()[(team as usize + round as usize) % 2]
    }
}
