//! The enemies that a room can switch off, which is all but the cannons.

use serde::{Deserialize, Serialize};

use super::{Boss, Hazard, Spider};
use space_stratego::time::Step;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Enemies {
    pub hazards: Vec<Hazard>,
    pub spiders: [Spider; 3],
    pub boss: Boss,
}

impl Enemies {
    pub fn new(now: Step) -> Self {
        Self { hazards: Vec::new(), spiders: Spider::all(now), boss: Boss::new(now) }
    }
}
