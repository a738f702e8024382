//! Fields that a later release has stored in a room's record, and this one does not know. They are
//! written back as they were read, so that going back a release loses nothing.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use crate::game::SeatId;

#[derive(Default)]
pub struct Unknown {
    pub of_room: Map<String, Value>,
    pub of_seats: BTreeMap<SeatId, Map<String, Value>>,
}
