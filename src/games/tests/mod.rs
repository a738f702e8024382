//! Whole rooms, with more than one of the games or with the room's own screens over them.

mod changing;
mod crowding;
mod invariants;
mod languages;
mod outages;
mod season;
mod term;

use space_stratego::game::Join;
use space_stratego::testing::*;

use super::club::Club;
use super::invaders::Invaders;
use super::stratego::Stratego;
