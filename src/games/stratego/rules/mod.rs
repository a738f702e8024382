//! The simulation: one [`World`], changed by players' orders and by the passing of steps.
//!
//! `things` and `world` are its state, and `play` is what changes that.

mod invariants;
mod play;
#[cfg(test)]
pub mod tests;
mod things;
pub mod tuning;
mod world;

pub use things::*;
pub use world::World;
