//! A room as it is stored: one JSON object.
//!
//! Every format that was ever released must open, and `tests/fixtures` has a room in each. A new field
//! with a default needs no new version. Any other change raises [`VERSION`], and `decode` converts.
//!
//! An earlier release leaves a room alone if the room is of a later version, or plays a game that the release
//! lacks. In any other room it keeps what unknown games have saved, and unknown fields of the room and its seats.
//! So going back a release can lose only a field that a game has added to its own part.

use serde::{Deserialize, Serialize};

use crate::room::Record;

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document {
    version: u32,
    #[serde(rename = "tenure")]
    pub fencing_token: FencingToken,
    /// The id of the game that is on.
    pub game: String,
    pub room: Record,
}

/// A number that goes up each time a server opens the room. Only the holder of the highest may write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FencingToken {
    number: u64,
    /// Tells apart two servers that got the same number while the store could not be written to.
    holder: u32,
}

#[derive(Debug)]
pub enum Unreadable {
    Damaged(serde_json::Error),
    /// The document is of a later version, and is left alone until its own release is back.
    NewerRelease,
}

impl Document {
    pub fn new(fencing_token: FencingToken, game: &str, room: Record) -> Self {
        Self { version: VERSION, fencing_token, game: game.into(), room }
    }

    pub fn encode(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a record is plain data")
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        match serde_json::from_slice(bytes).map_err(Unreadable::Damaged)? {
            Header { version } if version > VERSION => Err(Unreadable::NewerRelease),
            _ => serde_json::from_slice(bytes).map_err(Unreadable::Damaged),
        }
    }
}

impl FencingToken {
    pub fn first() -> Self {
        Self { number: 0, holder: rand::random() }
    }

    pub fn next(self) -> Self {
        Self { number: self.number.saturating_add(1), holder: rand::random() }
    }

    /// Whether the stored token outranks this one. A store that is restored from a backup holds a lower number, and
    /// is overwritten.
    pub fn yields_to(self, stored: FencingToken) -> bool {
        stored != self && stored.number >= self.number
    }
}
