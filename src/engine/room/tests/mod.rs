//! Rooms with painters joined to them in memory, on virtual time.

mod connections;
mod crowding;
mod diary;
mod door;
mod games;
mod hosting;
mod malformed;
mod messages;
mod mirror;
mod naming;
mod people;
mod presses;
mod programs;
mod record;
mod returning;
mod screens;
mod silence;
mod spectators;
mod starting;

use self::diary::{Diary, DiaryAction};
use self::mirror::Mirror;
use super::people::{Admission, Agent, Door};
use super::testing::*;
use super::*;
use crate::draw::Action;
use crate::game::{Join, SeatId};
