//! The draw list: what a game's view says, and how little of it has to travel.
//!
//! A view adds shapes to a [`List`], which gives a [`Picture`]. [`frame`] turns the
//! difference between two pictures into the bytes that the painter reads.

mod action;
mod animation;
mod area;
mod changes;
mod color;
mod common;
#[cfg(test)]
pub mod flaws;
mod flow;
mod font;
mod list;
mod motion;
mod node;
#[cfg(test)]
pub mod scene;
mod shape;
mod targets;
#[cfg(test)]
mod tests;
mod tree;
mod units;

pub use action::{Action, AnyAction, ControlId};
pub use animation::{Animation, Channel};
pub use area::Area;
pub use changes::{frame, heartbeat};
pub use color::Color;
pub use flow::Flow;
pub use list::{List, Picture};
pub use node::Reach;
pub use shape::*;
pub use targets::Targets;
