//! The course in which a pupil builds Space Invaders, and the checks that play what they have built.
//!
//! ```text
//! judge -> checks -> tester -> keys -> the pupil's sketch -> things -> scene -> checks
//! ```

mod checks;
mod judge;
mod program;
mod scene;
mod steps;
mod tactics;
mod tester;
#[cfg(test)]
mod tests;
mod things;

pub use self::judge::Judging;
pub use self::program::{Edit, INVADERS};
pub use self::steps::{STEPS, Step};
