//! Rooms with painters joined to them in memory, on virtual time.

mod bench;
mod connections;
mod crowding;
mod diary;
mod door;
mod games;
mod hosting;
mod inspection;
mod invariants;
mod languages;
mod messages;
mod mirror;
mod naming;
mod people;
mod pilot;
mod presses;
mod programs;
mod record;
mod returning;
mod screens;
mod silence;
mod simulation;
mod spectators;
mod starting;
mod table;
mod third_game;

pub use self::bench::Bench;
use self::diary::{Diary, DiaryAction};
pub use self::inspection::{Inspection, PAGES};
use self::mirror::Mirror;
use self::table::{Painter, TODAY, offer};
pub use self::table::{Table, host_key};
use super::people::{Admission, Agent, Door};
use super::*;
use crate::draw::Action;
use crate::game::{Game, Join, SeatId};

/// Only the tests have them, as only they have that game.
pub const THIRD_GAMES_MESSAGES: &str = include_str!("third_game/en.ftl");
