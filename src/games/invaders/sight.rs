//! What the view is given. Nothing in this game is secret.

use serde::{Deserialize, Serialize};

use super::rules::Board;
use space_stratego::game::{Newcomer, SeatId};
use space_stratego::name::Name;
use space_stratego::time::{Step, Steps};

pub enum Showing<'a> {
    StartScreen(Newcomer<'a>),
    OwnBoard(BoardSight<'a>),
    /// For a spectator: all players, leader first.
    Wall(Vec<BoardSight<'a>>),
}

#[derive(Clone, Copy)]
pub struct BoardSight<'a> {
    pub seat: SeatId,
    pub name: &'a Name,
    pub is_program: bool,
    pub board: &'a Board,
    /// When the game began, which tells it from the player's previous game.
    pub began: Step,
    pub halt: Option<Halt>,
    pub mishap: Option<Mishap>,
}

#[derive(Clone, Copy)]
pub enum ContestClock {
    StartsIn(Steps),
    EndsIn(Steps),
}

/// What can end a game early.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Mishap {
    Fault,
    Restart,
}

/// Why a board stands still.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    Held,
    Paused,
}

impl Showing<'_> {
    /// The viewer's seat, if they are playing.
    pub fn seat(&self) -> Option<SeatId> {
        if let Showing::OwnBoard(player) = self { Some(player.seat) } else { None }
    }
}
