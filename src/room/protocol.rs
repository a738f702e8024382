//! The messages around the frames. Each is one MessagePack array.
//!
//! ```text
//! painter to server
//!     first:  [watching, window, seat token or nil, host key or nil]
//!     then:   [frames painted, pointers, keys, presses, window]   nil, or left off the end, if unchanged
//!         pointers = [[x, y, down], ...]
//!         keys     = [[code, down], ...]
//!         presses  = [[control, text], ...]
//!     window = [width, height, hidden]
//! server to painter
//!     [steps, ...]     a frame: see `draw::changes`
//!     [-1, token]      the token that resumes this seat
//!     [-2, reason]     the last message; do not reconnect
//!     [-3]             the painter is out of date, and must reload
//! ```

use glam::{Vec2, vec2};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Secret;
use crate::draw::ControlId;
use crate::game::{Input, Pointer, Presence};

/// Raise it, here and in `static/painter/connection.js`, when an older painter would go wrong.
pub const VERSION: u32 = 1;

pub const MAX_MESSAGE_BYTES: usize = 2048;

const SEAT_TOKEN: i8 = -1;
const REFUSAL: i8 = -2;
const RELOAD: i8 = -3;

#[derive(Debug, Deserialize)]
pub struct Hello {
    pub watching: bool,
    pub window: Window,
    pub token: Option<Secret>,
    pub host_key: Option<Secret>,
}

/// Whole numbers only, so there is no NaN to guard against.
#[derive(Debug, Deserialize)]
pub struct Report {
    pub painted: u16,
    #[serde(default)]
    pointers: Option<Vec<(i16, i16, bool)>>,
    #[serde(default)]
    pub keys: Option<Vec<(String, bool)>>,
    #[serde(default)]
    presses: Option<Vec<(ControlId, String)>>,
    #[serde(default)]
    pub window: Option<Window>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Window {
    width: u16,
    height: u16,
    #[serde(default)]
    hidden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There is no room with this code. It may have closed.")]
    UnknownRoom,
    #[error("This room is full.")]
    RoomFull,
    #[error("You are now playing in another tab or window.")]
    SeatMoved,
    #[error("The server got a message that it cannot read. Reload the page to go on.")]
    Malformed,
    #[error(
        "The server got a message of over {MAX_MESSAGE_BYTES} bytes. Reload the page to go on."
    )]
    Oversized,
    #[error("This page is out of date.")]
    OutOfDate,
}

impl Window {
    /// Brought within the sizes that a layout can work with.
    pub fn size(self) -> Vec2 {
        vec2(self.width.into(), self.height.into()).clamp(Vec2::splat(200.0), Vec2::splat(8192.0))
    }

    pub fn presence(self) -> Presence {
        if self.hidden { Presence::Hidden } else { Presence::Connected }
    }
}

impl Report {
    pub fn into_inputs(self) -> impl Iterator<Item = Input> {
        let pointer =
            |(x, y, down): (i16, i16, bool)| Pointer { position: vec2(x.into(), y.into()), down };
        let pointers = self
            .pointers
            .map(|pointers| Input::Pointers(pointers.into_iter().map(pointer).collect()));
        let keys = self.keys.into_iter().flatten().map(|(code, down)| Input::Key { code, down });
        let presses = self
            .presses
            .into_iter()
            .flatten()
            .map(|(control, text)| Input::Press { control, text });
        pointers.into_iter().chain(keys).chain(presses)
    }
}

impl Refusal {
    pub fn message(self) -> Vec<u8> {
        match self {
            Refusal::OutOfDate => encode([RELOAD]),
            _ => encode((REFUSAL, self.to_string())),
        }
    }
}

pub fn seat_token(token: &Secret) -> Vec<u8> {
    encode((SEAT_TOKEN, token))
}

pub fn decode<T: DeserializeOwned>(mut message: &[u8]) -> Result<T, Refusal> {
    let mut reader = rmp_serde::Deserializer::new(&mut message);
    reader.set_max_depth(8);
    let decoded = T::deserialize(&mut reader).ok();
    decoded.filter(|_| message.is_empty()).ok_or(Refusal::Malformed)
}

fn encode(message: impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec(&message).expect("writing to memory cannot fail")
}
