//! A sketch's drawing on its way to the browsers.
//!
//! ```text
//! the sandbox's buffer -> read -> a layer for all, and one for each player -> encode -> frames -> reel -> bytes
//! ```
//!
//! Every frame is sent, so a browser shows just what p5.js would, and never guesses at what lies between two.

mod command;
mod encode;
mod frames;
mod read;
mod reel;

pub use self::command::{FINE, Kind, Layer, UNITS};
#[cfg(test)]
pub use self::encode::Encoder;
pub use self::frames::{Encoders, Frames};
pub use self::read::{Drawing, Texts, has_news};
pub use self::reel::Reel;
