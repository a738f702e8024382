//! What is left of a team's 40 characters.

use serde::{Deserialize, Serialize};

use super::{PlayerId, Slot};
use crate::games::stratego::rules::tuning::HITS;

/// The hits that each character has left. One with none is gone for the round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fleet(#[serde(with = "serde_bytes")] pub [u8; Slot::COUNT]);

impl Default for Fleet {
    fn default() -> Self {
        Self([HITS; Slot::COUNT])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Availability {
    Free,
    Held(PlayerId),
    Lost,
}
