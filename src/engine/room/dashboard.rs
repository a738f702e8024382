//! The room's own controls, and what one viewer has open of the host's screens.

use serde::{Deserialize, Serialize};

use crate::draw::{Action, AnyAction};
use crate::game::{GameId, SeatId};
use crate::words::Words;

#[derive(Clone, Debug, Default, Hash)]
pub struct Dashboard {
    pub tab: Tab,
    /// Behind the dashboard is the spectator's page, for a host who does not play.
    pub is_watching: bool,
    pub selected: Option<SeatId>,
    /// The page of the open tab's list.
    pub page: usize,
    /// Why the last tool failed.
    pub last_error: Option<Words>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tab {
    #[default]
    Closed,
    /// The host's first screen.
    Invitation,
    Tools,
    /// The list of people. In the large format it is beside the tools instead.
    People,
    PrivateLink,
    Deletion,
    /// Asks whether to end the current play and change to the game with this id.
    #[serde(skip)]
    ChangeOfGame(GameId),
}

#[derive(Clone, Debug, Hash)]
pub enum DashboardAction {
    Open(Tab),
    PlayAlong,
    GoTo {
        page: usize,
    },
    Select(Option<SeatId>),
    /// A tool of the room's, or of the game's.
    Use(AnyAction),
}

/// A viewer's answer to a question from the room.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Answer {
    /// Asks the host to be let in.
    Knock,
    OwnName,
    NewerReplay,
}

/// What someone does with the seats that their browser has held.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Claim {
    ContinueAs(SeatId),
    SomeoneElse,
    SignOut,
}

/// The sound button's action, which does what the M key does.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Mute(pub bool);

impl Action for Mute {}
impl Action for DashboardAction {}
impl Action for Answer {}
impl Action for Claim {}
