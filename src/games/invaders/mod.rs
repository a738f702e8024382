//! Space Invaders: each person in the room plays a board of their own, and all are ranked.

mod controls;
mod files;
mod game;
pub mod program;
pub mod rules;
mod scores;
pub mod sight;
pub mod view;

pub use self::game::Invaders;
