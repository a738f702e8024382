//! The room's own controls, and what one viewer has open of the host's screens.

use serde::{Deserialize, Serialize};

use super::audience::Audience;
use super::people::{Door, Symbol};
use super::policy::Programs;
use crate::draw::{Action, AnyAction, ControlId};
use crate::game::{GameId, SeatId, Topic};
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
    /// The link that the last press has copied.
    pub copied: Option<SharedLink>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SharedLink {
    Invitation,
    Host,
    Spectators,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tab {
    #[default]
    Closed,
    /// The host's first screen.
    Invitation,
    /// The tools that every lesson needs.
    Tools,
    /// The tools of another topic.
    #[serde(skip)]
    Topic(Topic),
    /// The list of people. In the large format it is beside the tools instead.
    People,
    PrivateLink,
    /// The same, with the links written out.
    #[serde(skip)]
    PrivateLinkShown,
    Deletion,
    /// How each pupil in the editor is getting on.
    #[serde(skip)]
    Board,
    #[serde(skip)]
    Code(SeatId),
    #[serde(skip)]
    Passcode(SeatId),
    #[serde(skip)]
    DeletionOf(SeatId),
    #[serde(skip)]
    Season,
    /// Asks whether to use the tool whose action has this id.
    #[serde(skip)]
    Confirmation(ControlId),
    /// Asks whether to end the current play and change to the game with this id.
    #[serde(skip)]
    ChangeOfGame(GameId),
}

impl Tab {
    /// The nearest tab that every release can read.
    pub fn as_stored(self) -> Self {
        if self == Tab::Board { Tab::Tools } else { self }
    }
}

#[derive(Clone, Debug, Hash)]
pub enum DashboardAction {
    Open(Tab),
    PlayAlong,
    GoTo {
        page: usize,
    },
    Select(Option<SeatId>),
    /// The page itself does the copying.
    Copy(SharedLink),
    /// A tool of the room's, or of the game's.
    Use(AnyAction),
}

/// The room's own tools, which the host has in any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RoomTool {
    Start,
    GoToLobby,
    ChangeGame(GameId),
    Delete,
    HoldStart(bool),
    Pause(bool),
    SetDoor(Door),
    SetAudience(Audience),
    SetPrograms(Programs),
    Mute(bool),
    GenerateNames(bool),
    LetAllIn,
    /// Removes the programs that came from the bot socket.
    ClearPrograms,
    Admit(SeatId),
    Remove(SeatId),
    Rename(SeatId),
    /// Lets someone be the member whose pictures they have forgotten.
    Vouch {
        claimant: SeatId,
        member: SeatId,
    },
    TurnDown(SeatId),
    NewPasscode(SeatId),
    DeletePerson(SeatId),
    LowerHand(SeatId),
    Project(Option<SeatId>),
    KeepGroup,
    /// Only opens a tab about one person.
    Open(Tab),
}

impl Action for RoomTool {}

/// A viewer's answer to a question from the room.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Answer {
    /// Asks the host to be let in.
    Knock,
    OwnName,
    NewerReplay,
    PasscodeNoted,
}

/// What someone does to be recognised as a member.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum SignInAction {
    Begin,
    Name,
    Pick(Symbol),
    Clear,
    AskHost,
    /// Joins as a new person, who has the same name as a member.
    BeNamesake,
    Cancel,
}

/// What someone does with the seats that their browser has held.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Claim {
    ContinueAs(SeatId),
    SomeoneElse,
    SignOut,
    /// Whether this browser is to keep the host's rights.
    BeRemembered(bool),
}

/// The sound button's action, which does what the M key does.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Mute(pub bool);

impl Action for Mute {}
impl Action for DashboardAction {}
impl Action for Answer {}
impl Action for Claim {}
impl Action for SignInAction {}
