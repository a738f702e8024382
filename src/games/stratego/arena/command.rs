//! Everything that can change an arena from outside. What the bots do follows from the seed.

use super::preset::Preset;
use crate::games::stratego::bot::Style;
use crate::games::stratego::rules::{Extras, Order, PlayerId, Team};
use space_stratego::name::Name;
use space_stratego::time::Steps;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Order(PlayerId, Order),
    Join {
        id: PlayerId,
        name: Name,
        team: Team,
        gives_way: bool,
    },
    /// Moves a ship for a test, so that spectators and the replay see that too.
    #[cfg(test)]
    Put(PlayerId, crate::games::stratego::rules::Planet, glam::Vec2),
    Disconnect(PlayerId),
    /// The host removes a player. Unlike a disconnect, this does not lose their team the round.
    Bar(PlayerId),
    Rename(PlayerId, Name),
    SetIdle(PlayerId, bool),
    SetProgram(PlayerId, bool),
    SetGivesWay(PlayerId, bool),
    SetWarmingUp(PlayerId, bool),
    SetLag(PlayerId, Steps),
    /// How long the player's dropped connection has to come back, or None once it is back.
    SetDropped(PlayerId, Option<Steps>),
    HoldStart(bool),
    Pause(bool),
    StartMatch,
    CloseMatch,
    DropMatch,
    Host(HostTool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HostTool {
    EndRound,
    ResetScore,
    FirstTo(u8),
    FinishIn(Option<Steps>),
    Preset(Preset),
    TimeLimit(Option<Steps>),
    BotFliesOn(bool),
    Bots(usize),
    Skill(Style),
    Extra(Extra, bool),
    Shuffle,
    Even,
    CodeAgainstHands,
    /// Lets players whom the host has placed switch teams again. It moves nobody.
    AllowSwitching,
    MoveTo(PlayerId, Team),
    MakeCoreCommander(PlayerId),
    HandToBot(PlayerId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Extra {
    Artifacts,
    Enemies,
    Signals,
    VeiledRanks,
    Escape,
    Burst,
}

impl Extra {
    pub fn switch_in(self, extras: &mut Extras) -> &mut bool {
        match self {
            Extra::Artifacts => &mut extras.artifacts,
            Extra::Enemies => &mut extras.enemies,
            Extra::Signals => &mut extras.signals,
            Extra::VeiledRanks => &mut extras.veiled_ranks,
            Extra::Escape => &mut extras.escape,
            Extra::Burst => &mut extras.burst,
        }
    }
}
