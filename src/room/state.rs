//! All of a room but its connections: what is drawn, what the tools change, and what is saved.

use super::audience::Audience;
use super::code::Code;
use super::host::Host;
use super::people::People;
use crate::time::{Date, Step};

pub struct RoomState {
    pub code: Code,
    /// The date of step 0.
    pub epoch: Date,
    pub now: Step,
    pub host: Host,
    pub people: People,
    pub policy: Policy,
    /// Its record has changed, and the store is taking its time.
    pub is_unsaved: bool,
}

/// What the host has decided for the room, whatever its game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Policy {
    pub audience: Audience,
    pub paused: bool,
    pub muted: bool,
}

impl RoomState {
    pub fn step(&mut self, is_watched: bool) {
        self.now.advance();
        self.people.pass_time(self.now);
        // The game never waits for someone who is not there.
        if self.host.step(&self.people, self.now) {
            self.policy.paused = false;
            self.people.lineup.hold_start(false);
        }
        if !self.policy.paused {
            self.people.lineup.step(is_watched);
        }
    }
}
