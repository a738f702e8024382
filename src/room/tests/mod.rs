//! Rooms with painters joined to them in memory, on virtual time.

mod bench;
mod connections;
mod diary;
mod hosting;
mod invariants;
mod languages;
mod messages;
mod mirror;
mod people;
mod presses;
mod record;
mod screens;
mod spectators;
mod table;
mod third_game;

pub use self::bench::Bench;
use self::diary::{Diary, DiaryAction};
use self::mirror::Mirror;
pub use self::table::Table;
use self::table::{Painter, TODAY, host_key};
use super::people::{Admission, Door};
use super::*;
use crate::draw::Action;
use crate::game::{Join, SeatId};

/// Only the tests have them, as only they have that game.
pub const THIRD_GAMES_MESSAGES: &str = include_str!("third_game/en.ftl");
