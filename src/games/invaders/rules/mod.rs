//! One player's board. Figures are per step, and positions are centres.
//!
//! `step` and `shots` change a board. The other files are its state.

mod baby;
mod board;
mod body;
mod explosion;
mod gun;
mod house;
mod shots;
mod step;
mod swarm;
#[cfg(test)]
mod tests;

pub use self::baby::{BABY_START, Baby, Keys};
pub use self::board::*;
pub use self::body::{Body, FIELD};
pub use self::explosion::{EXPLOSION_TIME, Explosion, Victim};
pub use self::gun::{Bullet, Gun};
pub use self::house::House;
pub use self::step::LIZARD_SPEED;
pub use self::swarm::{Insect, Swarm};
