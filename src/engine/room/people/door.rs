//! What decides whether a newcomer gets in.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EntryRules {
    /// The door as the host has set it.
    pub door: Door,
    pub names_are_generated: bool,
    /// The room is a class's, and its host has been away for so long that no lesson is on.
    pub awaits_host: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Door {
    #[default]
    Open,
    /// The host lets each newcomer in.
    Ask,
    Locked,
}

impl EntryRules {
    pub fn door_in_force(self) -> Door {
        if self.awaits_host { Door::Locked } else { self.door }
    }
}
