//! The host's choices.

use serde::{Deserialize, Serialize};

use space_stratego::time::Steps;

/// What the host has set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Settings {
    /// The host is holding the start, so no countdown runs.
    pub held: bool,
    /// The game is paused: no countdown runs, and a round's result stays up.
    pub paused: bool,
    /// The host has pressed Start. Teams stay as they are, and take turns at the Core Commander.
    pub is_led: bool,
    pub time_limit: Option<Steps>,
    /// A bot takes over a Core Commander whose player is disconnected. Otherwise that team loses the round.
    pub bot_flies_on: bool,
    pub extras: Extras,
}

/// Optional rules. With all of them off, the game is as its designer wrote it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Extras {
    pub artifacts: bool,
    pub enemies: bool,
    pub veiled_ranks: bool,
    pub signals: bool,
    /// Early in a round, a Core Commander warps away when it would be lost.
    #[serde(default)]
    pub escape: bool,
    /// A ship with no gun has a burst of speed on its trigger.
    #[serde(default)]
    pub burst: bool,
    /// Each round has a twist.
    #[serde(default)]
    pub twists: bool,
}

impl Settings {
    pub fn waits_for_host(self) -> bool {
        self.held || self.paused
    }
}

impl Extras {
    /// What a room has unless its host says otherwise.
    pub const USUAL: Extras = Extras {
        artifacts: true,
        enemies: true,
        veiled_ranks: false,
        signals: true,
        escape: true,
        burst: true,
        twists: false,
    };
}
