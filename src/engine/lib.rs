//! An engine for multiplayer games that run on the server, and that any browser can paint.
//!
//! A game implements [`Game`](game::Game), and a [`Server`] offers it. Rooms, codes, names,
//! reconnecting, the host's screens and spectators come with that.
//!
//! ```no_run
#![doc = include_str!("../../examples/tug_of_war.rs")]
//! ```
//!
//! What `docs/adding-a-game.md` shows is promised to keep working. The rest is exported for the
//! games of this package, and may change.

#![warn(missing_docs)]

// So that the tests can include the example as it is.
#[cfg(test)]
extern crate self as space_stratego;

pub mod draw;
mod flags;
pub mod game;
mod machine;
pub mod name;
mod room;
#[cfg(test)]
mod seeds;
mod server;
pub mod time;
pub mod ui;
mod web;
pub mod words;
mod work;

pub use self::flags::Flags;
pub use self::room::testing;
pub use self::server::Server;

/// All that a small game needs: `use space_stratego::prelude::*`.
pub mod prelude {
    pub use glam::{Vec2, vec2};

    pub use crate::Server;
    pub use crate::draw::{Action, Area, Button, Circle, Color, Group, List, Path, Rect, Text};
    pub use crate::game::{Event, Game, Input, Registration, Roster, Screen, SeatId, Viewpoint};
    pub use crate::ui::{GOLD, INK, Page, SOFT_INK};
}
