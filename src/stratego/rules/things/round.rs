//! How far a round has come, and how it ended.

use super::{Honours, PerTeam, Team};
use crate::name::Name;
use crate::time::Step;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Setup,
    Countdown { until: Step },
    InGame { since: Step },
    Finished { outcome: Outcome, honours: Honours, until: Step },
}

impl Phase {
    pub fn is_in_game(&self) -> bool {
        matches!(self, Phase::InGame { .. })
    }
}

/// How a team lost its Core Commander.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Defeat {
    Captured { by: Name },
    ShotDown,
    Disconnected,
    CommandersMet,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Win { winner: Team, defeat: Defeat },
    CommandersMet,
    BothLost,
    TimeUp,
    // These count for nothing.
    Stopped,
    Fault,
    Restart,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Score {
    pub wins: PerTeam<u32>,
    pub draws: u32,
}
