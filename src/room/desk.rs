//! The room's own controls, and what one viewer has open of the host's screens.

use serde::{Deserialize, Serialize};

use crate::draw::{Action, AnyAction};
use crate::game::SeatId;
use crate::words::Words;

#[derive(Clone, Debug, Default, Hash)]
pub struct Desk {
    pub tab: Tab,
    pub selected: Option<SeatId>,
    /// Of the list of people.
    pub page: usize,
    /// Why the last tool failed.
    pub setback: Option<Words>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tab {
    #[default]
    Closed,
    Invitation,
    Tools,
    PrivateLink,
}

#[derive(Clone, Debug, Hash)]
pub enum DeskAction {
    Open(Tab),
    TurnTo {
        page: usize,
    },
    Select(SeatId),
    /// A tool of the room's, or of the game's.
    Use(AnyAction),
}

/// Asks the host to be let in.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Knock;

impl Action for DeskAction {}
impl Action for Knock {}
