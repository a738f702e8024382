//! What a sketch is told of its players. `runtime/events.js` reads it.

use serde::{Deserialize, Serialize};
use space_stratego::game::SeatId;

/// A seat's number, or that of the test player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u32);

impl PlayerId {
    pub const TEST: Self = Self(u32::MAX);

    pub fn seat(self) -> Option<SeatId> {
        (self != Self::TEST).then_some(SeatId(self.0))
    }
}

impl From<SeatId> for PlayerId {
    fn from(seat: SeatId) -> Self {
        Self(seat.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Event {
    pub player: PlayerId,
    #[serde(flatten)]
    pub kind: EventKind,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum EventKind {
    Joined {
        name: String,
        color: String,
    },
    Left,
    Renamed {
        name: String,
    },
    Key {
        code: String,
        typed: Option<String>,
        down: bool,
    },
    /// In the sketch's own pixels.
    Mouse {
        x: i32,
        y: i32,
        down: bool,
        button: u8,
    },
    LetGo,
}
