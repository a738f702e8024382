//! What the game keeps for one seat, beside the player in the world.

use crate::game::SeatId;
use crate::stratego::controls::Controls;
use crate::stratego::rules::{PlayerId, Team};
use crate::stratego::view::Supernovas;

#[derive(Default)]
pub struct Console {
    pub controls: Controls,
    /// The team to go back to, for someone who has left.
    pub away_from: Option<Team>,
    pub supernovas: Supernovas,
}

pub fn player_id(seat: SeatId) -> PlayerId {
    PlayerId::Person(seat.0)
}
