//! A folder for each game, with its messages, its files and its parts of the pages.

pub mod club;
pub mod invaders;
pub mod sketch;
pub mod stratego;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
