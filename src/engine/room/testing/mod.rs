//! Rooms in memory, on virtual time, to test a game with.

mod bench;
mod editors;
mod input;
mod inspection;
#[doc(hidden)]
pub mod outages;
mod pilot;
mod table;

#[doc(hidden)]
pub use self::bench::Bench;
#[doc(hidden)]
pub use self::editors::EditorTab;
pub use self::inspection::Inspection;
#[doc(hidden)]
pub use self::inspection::PAGES;
pub use self::table::Table;
#[cfg(test)]
pub(super) use self::table::{Painter, TODAY, WINDOW, games, secrets};
#[doc(hidden)]
pub use self::table::{host_key, kind, other_key};
pub use super::ViewerId;
#[doc(hidden)]
pub use super::{Programs, Refusal};
#[doc(hidden)]
pub use crate::draw::flaws::Painted;
