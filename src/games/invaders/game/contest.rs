//! A contest: all boards start together, and each player's best game counts.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::invaders::rules::Board;
use crate::games::invaders::sight::ContestClock;
use space_stratego::game::SeatId;
use space_stratego::time::Steps;

pub const LENGTHS_IN_MINUTES: [u32; 3] = [3, 5, 10];

const GETTING_READY: Steps = Steps::seconds(3.0);
/// The contest goes on for this long after the last game ends, so that its player sees that it is over.
const AFTERMATH: Steps = Steps::seconds(3.0);

pub type Entries = BTreeMap<SeatId, Entry>;

#[derive(Serialize, Deserialize)]
pub struct Contest {
    starts_in: Steps,
    pub time_left: Steps,
    /// The entries of the players who have finished a game.
    pub entries: Entries,
}

#[derive(Default, Serialize, Deserialize)]
pub struct FinishedContest {
    /// The entries of the people whom the room still remembers.
    pub entries: Entries,
    /// All entries, without names, so that nobody's rank improves when the room forgets someone.
    pub figures: Vec<Entry>,
}

/// One person's results in a contest. The room stores this.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub best_score: u32,
    pub games: u32,
    pub highest_wave: u32,
    pub longest_seconds: u32,
    pub lizards: u32,
}

impl FinishedContest {
    pub fn new(entries: Entries) -> Self {
        Self { figures: entries.values().copied().collect(), entries }
    }
}

impl Contest {
    pub fn new(minutes: u32, entries: Entries) -> Self {
        Self {
            starts_in: GETTING_READY,
            time_left: Steps::whole_seconds(60 * u64::from(minutes)),
            entries,
        }
    }

    pub fn clock(&self) -> ContestClock {
        if self.has_begun() {
            ContestClock::EndsIn(self.time_left)
        } else {
            ContestClock::StartsIn(self.starts_in)
        }
    }

    pub fn has_begun(&self) -> bool {
        self.starts_in == Steps(0)
    }

    pub fn is_over(&self) -> bool {
        self.time_left == Steps(0)
    }

    /// The contest ends early once every player has finished a game. Until then, those who have finished play again.
    pub fn step(&mut self, players: impl Iterator<Item = SeatId>) {
        let mut players = players.peekable();
        if players.peek().is_some() && players.all(|seat| self.entries.contains_key(&seat)) {
            self.time_left = self.time_left.min(AFTERMATH);
        }
        let clock = if self.has_begun() { &mut self.time_left } else { &mut self.starts_in };
        clock.0 = clock.0.saturating_sub(1);
    }

    /// Adds a game to its player's entry. Call it once, when the game ends.
    pub fn enter(&mut self, seat: SeatId, board: &Board) {
        let entry = self.entries.entry(seat).or_default();
        entry.best_score = entry.best_score.max(board.score);
        entry.games += 1;
        entry.highest_wave = entry.highest_wave.max(board.wave);
        // A game with no score counts no time, or hiding behind a house would win the longest game.
        let seconds = if board.score > 0 { Steps(board.now.0).seconds_passed() as u32 } else { 0 };
        entry.longest_seconds = entry.longest_seconds.max(seconds);
        entry.lizards += board.lizards_shot;
    }
}
