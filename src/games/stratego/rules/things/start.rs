//! Where the teams begin a round.

use glam::Vec2;
use rand::{Rng, RngExt};

use super::{Gate, PerTeam, Planet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub planet: Planet,
    pub gate: Gate,
}

impl Start {
    /// The starts are two warps apart, and mirrored: either both are by the gate toward the other team, or neither is.
    /// So a team's own start does not tell it which way the other team lies.
    pub fn draw(rng: &mut impl Rng) -> PerTeam<Start> {
        let planet = Planet::ALL[rng.random_range(0..Planet::ALL.len())];
        let [way, gate] = [(); 2].map(|()| Gate::BOTH[rng.random_range(0..2)]);
        let opposite = Start { planet: planet.through(way).through(way), gate: gate.other() };
        PerTeam([Start { planet, gate }, opposite])
    }

    pub fn position(self) -> Vec2 {
        self.planet.start_by(self.gate)
    }
}
