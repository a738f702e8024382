//! The live arena and its past. Delayed spectators and replays play the past again from the tape.

mod hindsight;
mod tape;

use std::ops::Deref;
use std::sync::Arc;

pub use self::hindsight::{Hindsight, Renamed};
pub use self::tape::{KEYFRAME_PERIOD, Playhead, Tape};
use super::arena::{Arena, Deed};
use super::rules::{Clash, Phase};
use crate::time::{Step, Steps};

/// How far back the tape goes at the least. In a round it goes back to the round's start.
pub const LONGEST_DELAY: Steps = Steps::seconds(30.0);

/// It can be read as the arena, but changed only in ways that the tape gets.
pub struct Recorder {
    arena: Arena,
    tape: Tape,
    /// Of the round that is on.
    round_began: Option<Step>,
    last_round: Option<Arc<RecordedRound>>,
}

pub struct RecordedRound {
    pub tape: Tape,
    pub began: Step,
    pub end: Step,
    pub clashes: Vec<Clash>,
}

impl RecordedRound {
    /// Where it can be played from: later than it began after a restart, or if it outgrew the tape.
    pub fn first_step(&self) -> Step {
        self.tape.first().map_or(self.end, Playhead::now).clamp(self.began, self.end)
    }
}

impl Recorder {
    pub fn new(arena: Arena) -> Self {
        let mut tape = Tape::default();
        tape.keep_keyframe(&arena);
        Self { arena, tape, round_began: None, last_round: None }
    }

    pub fn tape(&self) -> &Tape {
        &self.tape
    }

    pub fn last_round(&self) -> Option<&Arc<RecordedRound>> {
        self.last_round.as_ref()
    }

    pub fn perform(&mut self, deed: Deed) {
        self.tape.perform(&mut self.arena, deed);
        // What is set before anything has happened belongs to the tape's very start.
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
            || self.tape.first().is_none()
        {
            self.tape.keep_keyframe(&self.arena);
        }
        if let (Some(began), None) = (earlier, round_began) {
            let (mut tape, clashes) = (self.tape.clone(), world.clashes.clone());
            tape.forget_before(began);
            self.last_round =
                Some(Arc::new(RecordedRound { tape, began, end: world.now, clashes }));
        }
        let longest_delay = Step(world.now.0.saturating_sub(LONGEST_DELAY.0 + 1));
        self.tape
            .forget_before(round_began.map_or(longest_delay, |began| began.min(longest_delay)));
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
