//! Pupils' own games: p5.js sketches that run once, on the server, for everyone who plays.
//!
//! ```text
//! input -> controls -> events -> worker -> interpreter -> sandbox (runtime/ and the pupil's code)
//!                                                  -> drawing -> view -> static/canvas/
//! ```

mod capacity;
mod controls;
mod course;
mod drawing;
mod event;
mod examples;
mod fault;
mod files;
mod game;
mod inbox;
mod interpreter;
mod limits;
mod pages;
mod podium;
mod priority;
mod run;
mod sandbox;
mod session;
mod sheet;
mod stack;
#[cfg(test)]
mod tests;
mod view;
mod worker;

pub use self::game::Sketches;
