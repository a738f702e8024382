//! What the host has decided for the room, whatever its game.

use serde::{Deserialize, Serialize};

use super::audience::Audience;
use crate::game::SeatId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Policy {
    pub audience: Audience,
    pub programs: Programs,
    pub paused: bool,
    pub muted: bool,
    /// The pupil whose code the spectators are shown.
    pub projected: Option<SeatId>,
    pub is_deleted: bool,
}

/// Whether code may play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Programs {
    /// Only people may play.
    #[default]
    Off,
    /// Programs may play beside people.
    Allowed,
    /// Only programs may play.
    Only,
}
