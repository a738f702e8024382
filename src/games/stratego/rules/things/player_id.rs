//! How a player is told from the others.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum PlayerId {
    Person(u32),
    Bot(u32),
}

impl PlayerId {
    pub fn is_bot(self) -> bool {
        matches!(self, PlayerId::Bot(_))
    }
}
