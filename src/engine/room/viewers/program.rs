//! A connection that speaks JSON.

use crate::game::SeatId;
use crate::time::Step;

/// With this many messages unread, a program is skipped: nothing queues.
const MAX_UNREAD: usize = 2;

pub struct Program {
    pub seat: SeatId,
    /// The program runs in a page whose painter holds the seat, so the game does not notice it come and go.
    pub is_in_editor: bool,
    pub unread: usize,
    /// When the program last read a message.
    pub last_heard: Step,
}

impl Program {
    pub fn held_seat(&self) -> Option<SeatId> {
        (!self.is_in_editor).then_some(self.seat)
    }

    pub fn is_behind(&self) -> bool {
        self.unread >= MAX_UNREAD
    }
}
