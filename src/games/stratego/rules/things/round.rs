//! How far a round has come, and how it ended.

use serde::{Deserialize, Serialize};

use super::{Culprit, Honours, PerTeam, Team};
use space_stratego::name::Name;
use space_stratego::time::Step;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Phase {
    Setup,
    Countdown {
        until: Step,
    },
    InGame {
        since: Step,
    },
    /// If a Core Commander fell, there is time to show how before the `verdict`.
    Finished {
        outcome: Outcome,
        honours: Honours,
        verdict: Step,
        until: Step,
    },
}

impl Phase {
    pub fn is_in_game(&self) -> bool {
        matches!(self, Phase::InGame { .. })
    }
}

/// How a team lost the round.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Defeat {
    Captured {
        by: Name,
    },
    ShotDown {
        by: Culprit,
    },
    Disconnected,
    CommandersMet,
    /// The time ran out in a match, and the team was behind on this tiebreak.
    Behind(Tiebreak),
}

/// In the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tiebreak {
    #[serde(rename = "CommandersHitsLeft")]
    HitsOnCommander,
    CharactersLeft,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Outcome {
    Win { winner: Team, defeat: Defeat },
    CommandersMet,
    BothLost,
    TimeUp,
    Stopped,
    Fault,
    Restart,
}

impl Outcome {
    pub fn counts(&self) -> bool {
        !matches!(self, Outcome::Stopped | Outcome::Fault | Outcome::Restart)
    }

    /// The team whose Core Commander was destroyed, or Purple if both were.
    pub fn fallen(&self) -> Option<Team> {
        match self {
            Outcome::Win { defeat: Defeat::Disconnected | Defeat::Behind(_), .. } => None,
            Outcome::Win { winner, .. } => Some(winner.other()),
            Outcome::CommandersMet | Outcome::BothLost => Some(Team::Purple),
            Outcome::TimeUp | Outcome::Stopped | Outcome::Fault | Outcome::Restart => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Score {
    pub wins: PerTeam<u32>,
    pub draws: u32,
}
