//! The code club's missions, as a game of their own: each pupil's program has a small private world,
//! made of the rules of one of the other two.

mod arcade;
mod attempt;
mod files;
mod game;
mod mission;
mod pages;
mod progress;
mod sortie;
#[cfg(test)]
mod tests;
mod trial;

pub use self::game::Club;
pub use self::pages::{DeskParts, desk};
