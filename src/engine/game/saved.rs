//! What a game gives the room to store.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::roster::SeatId;

/// Settings and scores, but no round. Every later release of the game must be able to read it.
///
/// ```
/// # use space_stratego::game::{Saved, SeatId};
/// let saved = Saved::new(serde_json::json!({ "laps": 3 }), [(SeatId(0), 120)]);
/// assert_eq!(saved.people::<u32>().unwrap(), [(SeatId(0), 120)]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Saved {
    /// What belongs to the game as a whole. The key `held` is the room's.
    pub game: Map<String, Value>,
    /// What belongs to one person, and is deleted when they are forgotten.
    pub people: BTreeMap<SeatId, Value>,
}

impl Saved {
    /// Saves the game's part and each person's. It panics unless `game` is a struct or a map.
    pub fn new<P: Serialize>(
        game: impl Serialize,
        people: impl IntoIterator<Item = (SeatId, P)>,
    ) -> Self {
        let Value::Object(game) = json!(game) else { panic!("a game is saved as a struct") };
        Self { game, people: people.into_iter().map(|(seat, own)| (seat, json!(own))).collect() }
    }

    /// Each person's part. Someone who has only played the room's other games has none.
    pub fn people<P: DeserializeOwned>(&self) -> serde_json::Result<Vec<(SeatId, P)>> {
        let known = self.people.iter().filter(|(_, own)| !own.is_null());
        known.map(|(&seat, own)| Ok((seat, P::deserialize(own)?))).collect()
    }
}

/// A round in mid-play, with its secrets. Unlike what is [`Saved`], no later release need read it.
///
/// ```
/// # use space_stratego::game::Snapshot;
/// assert_eq!(Snapshot::of((3, "left")).decode(), Some((3, String::from("left"))));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot(#[serde(with = "serde_bytes")] Vec<u8>);

impl Snapshot {
    /// A snapshot of the round. It holds the names of the fields, so that a release which has changed them can
    /// tell.
    pub fn of(round: impl Serialize) -> Self {
        Self(rmp_serde::to_vec_named(&round).expect("a round is plain data"))
    }

    /// The round, or none if the snapshot does not hold a `T`.
    pub fn decode<T: DeserializeOwned>(&self) -> Option<T> {
        rmp_serde::from_slice(&self.0).ok()
    }
}
