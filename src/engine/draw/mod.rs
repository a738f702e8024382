//! The draw list: what a game's view says, and how little of it has to travel.
//!
//! A view adds shapes to a [`List`], which gives a picture. Only the
//! difference between two pictures is sent to the painter.
//!
//! Small functions that run for every shape are `#[inline]`, as the games are compiled apart from the engine.

mod action;
mod animation;
mod area;
mod changes;
mod color;
mod common;
pub(crate) mod flaws;
mod flow;
mod font;
mod list;
mod motion;
mod node;
pub(crate) mod scene;
mod shape;
mod targets;
#[cfg(test)]
mod tests;
mod tree;
mod units;

#[doc(hidden)]
pub use action::ControlId;
pub use action::{Action, AnyAction};
pub use animation::{Animation, Channel};
pub use area::Area;
#[doc(hidden)]
pub use changes::frame;
pub(crate) use changes::heartbeat;
pub use color::Color;
pub use flow::Flow;
pub use list::List;
#[doc(hidden)]
pub use list::Picture;
pub use node::Reach;
pub use shape::*;
pub use targets::Targets;
