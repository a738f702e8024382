//! What the controls and zones of Stratego's screens mean.

use crate::games::stratego::broadcast::ReplayAction;
use crate::games::stratego::rules::{Pick, Planet, Team};
use crate::games::stratego::sight::Focus;
use space_stratego::draw::Action;
use space_stratego::game::TeamChoice;

/// What the buttons of a player's screen and of the start screen do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlayerAction {
    Pick(Pick),
    PickForMe,
    WatchNext,
    SwitchTo(Team),
    Say(usize),
    /// Starts the warm-up, or skips it.
    WarmUp(bool),
    ToggleMinimap,
    ToggleCloak,
    /// The painter shows the help by itself, while the button is hovered.
    ShowHelp,
    Open(Sheet),
    /// Sets off the decorative star of the picture with this index.
    Supernova(usize),
}

/// What a player has up in a small format, which has room for one list at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Sheet {
    /// The default. In flight it means that no sheet is open.
    #[default]
    Characters,
    Teams,
    Ranks {
        page: usize,
    },
    Help {
        page: usize,
    },
}

impl Sheet {
    pub fn page_mut(&mut self) -> Option<&mut usize> {
        match self {
            Sheet::Ranks { page } | Sheet::Help { page } => Some(page),
            Sheet::Characters | Sheet::Teams => None,
        }
    }
}

/// A spectator's sheet, with a team's players.
#[derive(Clone, Copy, Debug, Hash)]
pub struct TeamSheet {
    pub team: Team,
    pub page: usize,
}

/// What a newcomer asks for.
#[derive(Clone, Copy)]
pub struct TeamRequest {
    pub team: Team,
    /// The newcomer joins as a reserve if the team is full.
    pub waits: bool,
}

impl From<TeamRequest> for TeamChoice {
    fn from(way: TeamRequest) -> Self {
        Self { team: way.team as usize, will_wait: way.waits }
    }
}

impl From<TeamChoice> for TeamRequest {
    fn from(choice: TeamChoice) -> Self {
        Self { team: Team::BOTH[choice.team], waits: choice.will_wait }
    }
}

/// The place that the pointer aims from.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct OwnShip;

/// The place that parts the left thumb's side from the right one's.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct BetweenThumbs;

/// The zone of a picture of this whole planet.
#[derive(Clone, Copy, Debug, Hash)]
pub struct MapOf(pub Planet);

/// The zone of a replay's timeline.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Seek;

impl Action for PlayerAction {}
impl Action for OwnShip {}
impl Action for BetweenThumbs {}
impl Action for TeamSheet {}
impl Action for MapOf {}
impl Action for Seek {}
impl Action for Focus {}
impl Action for ReplayAction {}
