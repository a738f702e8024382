//! What was hit a moment ago, and what that is worth.

use glam::IVec2;
use serde::{Deserialize, Serialize};

use space_stratego::time::{Step, Steps};

pub const EXPLOSION_TIME: Steps = Steps::seconds(0.6);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Explosion {
    pub victim: Victim,
    pub position: IVec2,
    pub at: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Victim {
    Baby,
    Bug,
    Lizard,
    /// A house was hit, and still stands.
    Wall,
    House,
}

impl Victim {
    pub fn points(self) -> u32 {
        match self {
            Victim::Bug => 10,
            Victim::Lizard => 50,
            Victim::Baby | Victim::Wall | Victim::House => 0,
        }
    }
}
