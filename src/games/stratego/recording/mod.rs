//! The live arena and its past. Delayed spectators and replays play the past again from the command log.

mod log;
mod redaction;

use std::ops::Deref;
use std::sync::Arc;

pub use self::log::{CommandLog, KEYFRAME_PERIOD, Playhead};
pub use self::redaction::{Redaction, Renamed};
use super::arena::{Arena, Command};
use super::rules::{Clash, Phase};
use space_stratego::time::{Step, Steps};

/// How far back the command log goes at the least. In a round it goes back to the round's start.
pub const LONGEST_DELAY: Steps = Steps::seconds(30.0);

/// The live arena. It can be read directly, but every change goes through the command log.
pub struct Recorder {
    arena: Arena,
    log: CommandLog,
    /// When the current round began.
    round_began: Option<Step>,
    last_round: Option<Arc<RecordedRound>>,
}

pub struct RecordedRound {
    pub log: CommandLog,
    pub began: Step,
    pub end: Step,
    pub clashes: Vec<Clash>,
}

impl RecordedRound {
    /// The first step that can be replayed. It is after the round's start if a restart or the log's bounds cut that
    /// off.
    pub fn first_step(&self) -> Step {
        self.log.first().map_or(self.end, Playhead::now).clamp(self.began, self.end)
    }
}

impl Recorder {
    pub fn new(arena: Arena) -> Self {
        let mut log = CommandLog::default();
        log.keep_keyframe(&arena);
        Self { arena, log, round_began: None, last_round: None }
    }

    pub fn log(&self) -> &CommandLog {
        &self.log
    }

    pub fn last_round(&self) -> Option<&Arc<RecordedRound>> {
        self.last_round.as_ref()
    }

    pub fn perform(&mut self, command: Command) {
        self.log.perform(&mut self.arena, command);
        // What is set before anything has happened belongs to the command log's very start.
        if self.arena.world.now == Step::default() && !self.arena.has_people() {
            *self = Self::new(self.arena.clone());
        }
    }

    pub fn step(&mut self) {
        self.arena.step();
        let world = &self.arena.world;
        let round_began =
            if let Phase::InGame { since } = world.phase { Some(since) } else { None };
        let earlier = std::mem::replace(&mut self.round_began, round_began);
        if world.now.is_every(KEYFRAME_PERIOD)
            || earlier != round_began
            || self.log.first().is_none()
        {
            self.log.keep_keyframe(&self.arena);
        }
        if let (Some(began), None) = (earlier, round_began) {
            let (mut log, clashes) = (self.log.clone(), world.clashes.clone());
            log.forget_before(began);
            self.last_round = Some(Arc::new(RecordedRound { log, began, end: world.now, clashes }));
        }
        let longest_delay = Step(world.now.0.saturating_sub(LONGEST_DELAY.0 + 1));
        self.log.forget_before(round_began.map_or(longest_delay, |began| began.min(longest_delay)));
    }
}

impl Deref for Recorder {
    type Target = Arena;

    fn deref(&self) -> &Arena {
        &self.arena
    }
}

#[cfg(test)]
impl std::ops::DerefMut for Recorder {
    fn deref_mut(&mut self) -> &mut Arena {
        &mut self.arena
    }
}
