//! What a later release has stored in a room's record, and this one does not understand. It is
//! written back as it was read, so that going back a release loses nothing.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use crate::game::SeatId;

#[derive(Default)]
pub struct Unknown {
    pub fields: Map<String, Value>,
    /// By the id of each shelved game that this release does not have.
    pub games: BTreeMap<String, Map<String, Value>>,
    /// It is forgotten with the seat.
    pub seats: BTreeMap<SeatId, UnknownOfSeat>,
}

#[derive(Clone, Default)]
pub struct UnknownOfSeat {
    pub fields: Map<String, Value>,
    pub games: BTreeMap<String, Value>,
}
