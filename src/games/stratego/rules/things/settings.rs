//! The host's choices.

use serde::{Deserialize, Serialize};

use space_stratego::time::Steps;

/// What the host has set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Settings {
    /// No countdown runs.
    pub held: bool,
    /// Nor does one now, and a round's result stays up.
    pub paused: bool,
    /// The host has pressed Start. Teams stay as they are, and take turns at the Core Commander.
    pub is_led: bool,
    pub time_limit: Option<Steps>,
    /// With the ship of a Core Commander whose player is disconnected. Else that team loses.
    pub bot_flies_on: bool,
    pub extras: Extras,
}

/// With none of them, the rules are the designer's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Extras {
    pub artifacts: bool,
    pub enemies: bool,
    pub veiled_ranks: bool,
    pub signals: bool,
}

impl Settings {
    pub fn waits_for_host(self) -> bool {
        self.held || self.paused
    }
}

impl Extras {
    /// What a room has unless its host says otherwise.
    pub const USUAL: Extras =
        Extras { artifacts: true, enemies: true, veiled_ranks: false, signals: true };
}
