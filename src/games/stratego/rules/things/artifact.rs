//! Artifacts, which lie on the planets and give a power for a while.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Gate, Planet};
use crate::games::stratego::rules::tuning::ARTIFACT_OFFSET;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Power {
    SpreadShot,
    RapidFire,
    HomingMissile,
    Shield,
    SpeedBoost,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Artifact {
    pub power: Power,
    pub planet: Planet,
    pub position: Vec2,
}

impl Power {
    pub const ALL: [Power; 5] = [
        Power::SpreadShot,
        Power::RapidFire,
        Power::HomingMissile,
        Power::Shield,
        Power::SpeedBoost,
    ];

    pub fn is_weapon(self) -> bool {
        !matches!(self, Power::Shield | Power::SpeedBoost)
    }
}

impl Artifact {
    /// The two places for artifacts. Each is equally far from both gates.
    pub fn places(planet: Planet) -> [Vec2; 2] {
        let [up, down] = Gate::BOTH.map(|gate| planet.gate(gate));
        let across = (up - down).perp().normalize() * ARTIFACT_OFFSET * planet.radius();
        [across, -across].map(|offset| up.midpoint(down) + offset)
    }
}
