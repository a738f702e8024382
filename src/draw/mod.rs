//! The draw list: what a game's view says, and how little of it has to travel.
//!
//! A view adds shapes to a [`List`], which gives a [`Picture`]. [`frame`] turns the
//! difference between two pictures into the bytes that the painter reads.

mod animation;
mod area;
mod changes;
mod color;
mod common;
mod list;
mod motion;
mod node;
#[cfg(test)]
pub mod scene;
mod shape;
#[cfg(test)]
mod tests;

pub use animation::{Animation, Channel};
pub use area::Area;
pub use changes::{frame, heartbeat};
pub use color::Color;
pub use list::{List, Picture};
pub use shape::*;
