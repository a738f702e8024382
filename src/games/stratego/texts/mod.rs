//! The words for the game's things and events.

mod lobby;
mod matches;
mod names;
mod round;
mod twists;

pub use self::twists::*;
pub use lobby::*;
pub use matches::*;
pub use names::*;
pub use round::*;
