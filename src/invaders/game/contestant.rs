//! One person's board and keys.

use crate::game::{Company, Presence, SeatId};
use crate::invaders::controls::Controls;
use crate::invaders::rules::Board;
use crate::invaders::sight::{BoardSight, Halt, Mishap};
use crate::time::Step;

pub struct Contestant {
    pub controls: Controls,
    pub board: Board,
    began: Step,
    /// What ended the game that this one took the place of.
    mishap: Option<Mishap>,
}

impl Contestant {
    pub fn new(seed: u64, now: Step, mishap: Option<Mishap>) -> Self {
        Self { controls: Controls::default(), board: Board::new(seed), began: now, mishap }
    }

    /// Keys that are held stay so.
    pub fn start_over(&mut self, seed: u64, now: Step, mishap: Option<Mishap>) {
        (self.board, self.began, self.mishap) = (Board::new(seed), now, mishap);
    }

    pub fn is_under_way(&self) -> bool {
        self.board.now > Step::default() && !self.board.is_over()
    }

    pub fn waits(&self, company: &Company) -> bool {
        company.start_is_held && self.board.now == Step::default()
    }

    /// None if they have left.
    pub fn as_player<'a>(&'a self, seat: SeatId, company: &'a Company) -> Option<BoardSight<'a>> {
        let person = company.people.get(&seat).filter(|person| !person.presence.is_gone())?;
        let halt = match person.presence {
            _ if self.waits(company) => Some(Halt::Held),
            Presence::Connected => None,
            _ => Some(Halt::Paused),
        };
        let &Self { ref board, began, mishap, .. } = self;
        Some(BoardSight { seat, name: &person.name, board, began, halt, mishap })
    }
}
