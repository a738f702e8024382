//! Space Invaders: each person in the room plays a board of their own, and all are ranked.

mod controls;
mod game;
mod rules;
mod scores;
mod sight;
mod view;

pub use self::game::Invaders;
