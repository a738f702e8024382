//! One person's board and keys.

use serde::{Deserialize, Serialize};

use crate::games::invaders::controls::Controls;
use crate::games::invaders::rules::Board;
use crate::games::invaders::sight::{BoardSight, Halt, Mishap};
use space_stratego::game::{Presence, Roster, SeatId};
use space_stratego::time::Step;

#[derive(Serialize, Deserialize)]
pub struct Contestant {
    #[serde(skip)]
    pub controls: Controls,
    pub board: Board,
    pub began: Step,
    /// The host has cleared the scores since this board last moved, so its score must not be recorded again.
    pub is_struck: bool,
    /// What cut the previous game short, if anything did.
    mishap: Option<Mishap>,
}

impl Contestant {
    pub fn new(seed: u64, now: Step, mishap: Option<Mishap>) -> Self {
        Self {
            controls: Controls::default(),
            board: Board::new(seed),
            began: now,
            is_struck: false,
            mishap,
        }
    }

    /// Starts a new board. Keys that are held stay held.
    pub fn start_over(&mut self, seed: u64, now: Step, mishap: Option<Mishap>) {
        (self.board, self.began, self.mishap) = (Board::new(seed), now, mishap);
    }

    pub fn is_under_way(&self) -> bool {
        self.board.now > Step::default() && !self.board.is_over()
    }

    pub fn waits(&self, is_held: bool) -> bool {
        is_held && self.board.now == Step::default() && !self.board.is_over()
    }

    /// None if the player has left.
    pub fn as_player<'a>(
        &'a self,
        seat: SeatId,
        roster: &'a Roster,
        is_held: bool,
    ) -> Option<BoardSight<'a>> {
        let person = roster.people.get(&seat).filter(|person| !person.presence.is_gone())?;
        let halt = match person.presence {
            _ if self.waits(is_held) => Some(Halt::Held),
            Presence::Connected => None,
            _ => Some(Halt::Paused),
        };
        let &Self { ref board, began, mishap, .. } = self;
        Some(BoardSight {
            seat,
            name: &person.name,
            is_program: person.is_program,
            board,
            began,
            halt,
            mishap,
        })
    }
}
