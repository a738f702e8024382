//! The kinds of enemy. Each is hostile to both teams.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Enemy {
    Cannon,
    Volcano,
    Spider,
    Storm,
    Boss,
}
