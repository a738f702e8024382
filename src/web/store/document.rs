//! A room as it is stored: one JSON object.
//!
//! Every format that was ever released must open, and `tests/fixtures` has a room in each. A new field
//! with a default needs no new version. Any other change raises [`VERSION`], and `decode` converts.
//!
//! An earlier release leaves a room alone if it is of a later version, or plays a game that it lacks.
//! In any other it keeps unknown shelved games, and unknown fields of the room and its seats. So a
//! field that a game adds to its own part is the only thing that going back a release can lose.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::room::Record;
use crate::web::games::GameKind;

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document {
    version: u32,
    pub tenure: Tenure,
    pub game: GameKind,
    pub room: Record,
}

/// One opening of a room. Only the latest may write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tenure {
    number: u64,
    /// Tells apart two that got the same number while the store could not be written to.
    holder: u32,
}

#[derive(Debug)]
pub enum Unreadable {
    Damaged(serde_json::Error),
    /// It is of a later version, or plays a game that this release lacks. It is left alone, for when
    /// its own release is back.
    NewerRelease,
}

impl Document {
    pub fn new(tenure: Tenure, game: GameKind, room: Record) -> Self {
        Self { version: VERSION, tenure, game, room }
    }

    pub fn encode(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a record is plain data")
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
            #[serde(default)]
            game: Value,
        }
        let is_unknown = |game: &Value| game.is_string() && GameKind::deserialize(game).is_err();
        match serde_json::from_slice(bytes).map_err(Unreadable::Damaged)? {
            Header { version, game } if version > VERSION || is_unknown(&game) => {
                Err(Unreadable::NewerRelease)
            }
            _ => serde_json::from_slice(bytes).map_err(Unreadable::Damaged),
        }
    }
}

impl Tenure {
    pub fn first() -> Self {
        Self { number: 0, holder: rand::random() }
    }

    pub fn next(self) -> Self {
        Self { number: self.number.saturating_add(1), holder: rand::random() }
    }

    /// A store that has gone back to an old snapshot holds a lower number, and is overwritten.
    pub fn yields_to(self, stored: Tenure) -> bool {
        stored != self && stored.number >= self.number
    }
}
