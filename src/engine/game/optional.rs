//! The traits that a game may add. Each takes effect once the game's registration names it.

use std::task::{Context, Poll};

use serde_json::Value;

use super::event::{Input, TeamChoice};
use super::orders::{BadOrder, Orders};
use super::results::Results;
use super::roster::{Roster, SeatId};
use super::saved::{Saved, Snapshot};
use super::screen::Screen;
use super::tool::HostTools;
use crate::draw::{AnyAction, List};
use crate::name::Name;
use crate::words::Words;

/// Buttons and settings of the game's own on the host's dashboard.
pub trait Hosting {
    /// What the host is shown and offered now.
    fn host_tools(&self, roster: &Roster) -> HostTools;

    /// Called only for a tool that is on offer, and that whoever pressed it may use.
    fn use_tool(&mut self, action: &AnyAction, roster: &Roster);
}

/// Play that begins with the host's Start, and ends with the room's podium and a file of results.
pub trait Matches {
    /// The host has pressed Start.
    fn start_match(&mut self, roster: &Roster);

    /// The room goes back to its lobby or on to another game, so any match that is on ends uncounted.
    fn drop_match(&mut self, roster: &Roster);

    /// True once for each match that ends. The room then holds the start, and shows the podium.
    fn poll_match_end(&mut self, roster: &Roster) -> bool;

    /// The results of the last match that has ended.
    fn results(&self, roster: &Roster) -> Option<Results>;

    /// Whether spectators are still being shown the end of the match. Their podium waits for that.
    fn is_broadcast_behind(&self) -> bool {
        false
    }

    /// Called in place of `step` in a pause, so that the end of a round can still be shown.
    fn step_in_pause(&mut self, _roster: &Roster) {}
}

/// A step whose work goes on in other threads.
pub trait Offloading {
    /// Ready once what `step` has begun is done. The room waits for that, without its lock and for a part of a step
    /// at most, before it draws.
    fn poll_step(&mut self, context: &mut Context) -> Poll<()>;
}

/// Programs as players, in JSON.
pub trait Programmable {
    /// An object with all that the program on this seat may know.
    fn sight_for_program(&self, seat: SeatId, roster: &Roster) -> Value;

    /// Obeys all of one message or, on an error, none of it.
    fn obey_program(&mut self, seat: SeatId, orders: Orders) -> Result<(), BadOrder>;

    /// A pupil's saved work says that they have passed these tasks, perhaps in another room.
    fn credit(&mut self, _seat: SeatId, _tasks: &[String]) {}
}

/// Going on after a panic. Without this trait, the room builds the game anew and everyone joins again.
pub trait Recovery {
    /// Ends the round and tells the players. Nothing that was in the round can be trusted.
    fn recover(&mut self, roster: &Roster);
}

/// The last round, at `/r/CODE/replay`.
pub trait Replays {
    /// A number that changes whenever there is a newer round to replay, or the reason that there is none.
    fn latest_replay(&self) -> Result<u64, Words>;

    /// A replay of the latest round from its beginning, for one viewer.
    fn replay(&self) -> Option<Box<dyn Replay>>;
}

/// A finished round, as one viewer plays it back.
pub trait Replay: Send {
    /// Handles the viewer's keys and presses.
    fn input(&mut self, input: Input);
    /// Called 60 times a second.
    fn step(&mut self);
    /// Lists what the viewer sees.
    fn draw(&self, screen: Screen, roster: &Roster, list: &mut List);
}

/// Settings and scores that outlast a restart and a change of game.
pub trait Saving {
    /// The game's settings and scores. It is called five times a second, and the room is stored whenever the answer
    /// changes.
    fn save(&self, roster: &Roster) -> Saved;

    /// Builds the game from what this or any earlier release has saved. Nobody has joined it yet.
    fn restore(seed: u64, saved: &Saved) -> serde_json::Result<Self>
    where
        Self: Sized;
}

/// A round that goes on after a restart.
pub trait Snapshots: Saving {
    /// The round that is on, if there is one.
    fn snapshot(&self) -> Option<Snapshot>;

    /// Goes on with the round in the snapshot, just after `restore`. The round's players are not announced again.
    /// If the snapshot cannot be read, as may happen with another release's, this changes nothing and returns
    /// false.
    fn resume(&mut self, snapshot: &Snapshot, roster: &Roster) -> bool;

    /// Whether an empty room should stay in memory for longer, to keep a paused game or a replay.
    fn is_worth_keeping_open(&self) -> bool;
}

/// Teams that can be full, and bots on them.
pub trait Teams {
    /// Why there is no place for someone who asks to join, or who is back after having left.
    fn no_place_for(
        &self,
        seat: SeatId,
        choice: Option<TeamChoice>,
        roster: &Roster,
    ) -> Option<Words>;

    /// The bots' names, which no person may take.
    fn names_in_use(&self) -> Vec<&Name>;
}
