//! The goal that turns a series of rounds into a match, and ends it.

use serde::{Deserialize, Serialize};

use super::Score;
use space_stratego::time::Steps;

/// With neither wins to reach nor a time, there is no match, and rounds go on without end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Goal {
    /// This many wins end the match, unless it is 0.
    pub first_to: u8,
    pub time_left: Option<Steps>,
    /// The match has been given its podium. Its score stands until play goes on.
    pub is_closed: bool,
}

impl Goal {
    pub fn is_match(self) -> bool {
        self.first_to > 0 || self.time_left.is_some()
    }

    pub fn is_met(self, score: Score) -> bool {
        let has_won = |wins| self.first_to > 0 && wins >= u32::from(self.first_to);
        self.time_left == Some(Steps(0)) || score.wins.0.into_iter().any(has_won)
    }
}
