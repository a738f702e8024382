//! Who may watch.

use serde::{Deserialize, Serialize};

use super::people::{Door, EntryRules};
use super::refusal::Refusal;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    #[default]
    Everyone,
    /// Only people who have the private link.
    Invited,
    Nobody,
}

/// What someone who wants to watch has to show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pass {
    /// The viewer has the key of the spectators' link.
    pub has_key: bool,
    /// The viewer's browser holds a seat that has been let in.
    pub has_seat: bool,
}

impl Audience {
    /// Checks whether a viewer may watch. Anyone whom the door would stop from joining needs the key.
    pub fn admits(self, pass: Pass, entry: EntryRules) -> Result<(), Refusal> {
        match self {
            Audience::Nobody => Err(Refusal::NoSpectators),
            _ if pass.has_key => Ok(()),
            Audience::Invited => Err(Refusal::NotInvited),
            Audience::Everyone if pass.has_seat || entry.door_in_force() == Door::Open => Ok(()),
            Audience::Everyone if entry.awaits_host => Err(Refusal::HostAway),
            Audience::Everyone => Err(Refusal::NotInvited),
        }
    }
}
