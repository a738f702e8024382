//! The messages around the frames. Each is one MessagePack array.
//!
//! ```text
//! painter to server
//!     first:  [watching, window, seat token or nil, key or nil, the page's origin, replay, browser]
//!     then:   [frames painted, pointers, keys, presses, window, sequence]   nil, or left off the end, if unchanged
//!         pointers = [[x, y, down], ...]; a finger adds [x, y] of where it first touched, and a mouse may add nil
//!                    and its button
//!         keys     = [[code, down], ...]; a press may add the character that it types
//!         presses  = [[control's id, text of the field on screen], ...]
//!         sequence = the number of a change of direction, for the next frame to acknowledge
//!     window = [width, height, hidden, touch, handheld]
//! server to painter
//!     [steps, ...]     a frame: see `draw::changes`
//!     [-1, token]      the token that resumes this seat, or this replay. It replaces the host's key
//!     [-2, reason]     the last message; do not reconnect
//!     [-3]             the painter is out of date, and must reload
//!     [-5, reason]     the last message; reconnect
//!     [-6]             someone else has the browser now: make a new secret for it, and reconnect
//!     [-7, yes]        whether the front page is to list this room, as one whose host this browser remembers
//! ```

use glam::{UVec2, uvec2, vec2};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::refusal::{MAX_MESSAGE_BYTES, Refusal};
use super::secret::Secret;
use crate::draw::ControlId;
use crate::game::{Pointer, Presence, Viewport};
use crate::words::Language;

/// The most keys and presses in one message.
const MAX_INPUTS: usize = 32;

const MAX_DEPTH: usize = 8;

const SEAT_TOKEN: i8 = -1;
const REFUSAL: i8 = -2;
const RELOAD: i8 = -3;
const COME_BACK: i8 = -5;
const NEW_OWNER: i8 = -6;
const REMEMBERED: i8 = -7;

#[derive(Debug, Deserialize)]
pub struct Hello {
    pub watching: bool,
    pub window: Window,
    pub token: Option<Secret>,
    /// The host key, or for a spectator the key of the private link.
    pub key: Option<Secret>,
    pub origin: String,
    pub replay: bool,
    /// A secret that all of a browser's tabs share. None if its storage is blocked.
    pub browser: Option<Secret>,
}

/// A painter's message after the first. It has whole numbers only, so there is no NaN to guard against.
#[derive(Debug, Deserialize)]
pub struct Report {
    pub painted: u16,
    #[serde(default)]
    pointers: Option<Vec<PointerReport>>,
    #[serde(default)]
    pub keys: Option<Vec<KeyReport>>,
    #[serde(default)]
    pub presses: Option<Vec<(ControlId, String)>>,
    #[serde(default)]
    pub window: Option<Window>,
    #[serde(default)]
    pub sequence: Option<u8>,
}

#[derive(Debug, Deserialize)]
struct PointerReport(i16, i16, bool, #[serde(default)] Option<(i16, i16)>, #[serde(default)] u8);

#[derive(Debug, Deserialize)]
pub struct KeyReport(pub String, pub bool, #[serde(default)] pub Option<char>);

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Window {
    width: u16,
    height: u16,
    hidden: bool,
    pub touch: bool,
    handheld: bool,
}

impl Window {
    /// The window, clamped to the sizes that a layout can work with.
    pub fn viewport(self) -> Viewport {
        let size = uvec2(self.width.into(), self.height.into());
        let size = size.clamp(UVec2::splat(200), UVec2::splat(8192));
        Viewport { size, is_handheld: self.handheld }
    }

    pub fn presence(self) -> Presence {
        if self.hidden { Presence::Hidden } else { Presence::Connected }
    }
}

impl Report {
    pub fn decode(message: &[u8]) -> Result<Self, Refusal> {
        let report: Report = decode(message)?;
        let count = |list: Option<usize>| list.unwrap_or(0);
        let inputs = count(report.keys.as_ref().map(Vec::len))
            + count(report.presses.as_ref().map(Vec::len));
        if inputs > MAX_INPUTS { Err(Refusal::Flooding) } else { Ok(report) }
    }

    pub fn pointers(&self) -> Option<Vec<Pointer>> {
        let point = |(x, y): (i16, i16)| vec2(x.into(), y.into());
        let pointer = |&PointerReport(x, y, down, origin, button): &PointerReport| Pointer {
            position: point((x, y)),
            down,
            origin: origin.map(point),
            button,
        };
        Some(self.pointers.as_ref()?.iter().map(pointer).collect())
    }
}

/// The secrets in a first message.
pub fn credentials(hello: &[u8]) -> Vec<Secret> {
    let secrets = decode(hello).map(|it: Hello| [it.token, it.key, it.browser]);
    secrets.into_iter().flatten().flatten().collect()
}

pub fn refusal_message(refusal: Refusal, language: Language) -> Vec<u8> {
    match refusal {
        Refusal::OutOfDate => encode([RELOAD]),
        _ if refusal.is_temporary() => encode((COME_BACK, language.say(&refusal.into()))),
        _ => encode((REFUSAL, language.say(&refusal.into()))),
    }
}

pub fn new_owner() -> Vec<u8> {
    encode([NEW_OWNER])
}

pub fn remembered(is_remembered: bool) -> Vec<u8> {
    encode((REMEMBERED, is_remembered))
}

pub fn seat_token(token: &Secret) -> Vec<u8> {
    encode((SEAT_TOKEN, token))
}

pub fn decode<T: DeserializeOwned>(mut message: &[u8]) -> Result<T, Refusal> {
    let decoded = read(&mut message)?;
    if message.is_empty() { Ok(decoded) } else { Err(Refusal::Malformed) }
}

/// The messages that lie end to end in `bytes`.
pub fn split_messages(mut bytes: &[u8]) -> impl Iterator<Item = Result<&[u8], Refusal>> {
    std::iter::from_fn(move || {
        let start = Some(bytes).filter(|bytes| !bytes.is_empty())?;
        Some(read::<IgnoredAny>(&mut bytes).and_then(|_| match start.len() - bytes.len() {
            length @ ..=MAX_MESSAGE_BYTES => Ok(&start[..length]),
            _ => Err(Refusal::Oversized),
        }))
    })
}

fn read<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T, Refusal> {
    let mut reader = rmp_serde::Deserializer::new(bytes);
    reader.set_max_depth(MAX_DEPTH);
    T::deserialize(&mut reader).map_err(|_| Refusal::Malformed)
}

fn encode(message: impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec(&message).expect("writing to memory cannot fail")
}
