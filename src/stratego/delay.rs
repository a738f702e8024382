//! Keeps spectators behind the players, so that watching is of little use for cheating.

use std::collections::VecDeque;

use super::rules::World;
use super::sight::SpectatorSight;
use crate::time::Steps;

pub const SPECTATOR_DELAY: Steps = Steps::seconds(10.0);

/// As often as frames are sent.
const RECORDING_PERIOD: Steps = Steps(2);

pub struct SpectatorDelay {
    shown: SpectatorSight,
    /// Oldest first, and never longer than the delay.
    waiting: VecDeque<SpectatorSight>,
}

impl SpectatorDelay {
    pub fn new(world: &World) -> Self {
        Self { shown: SpectatorSight::of(world), waiting: VecDeque::new() }
    }

    pub fn sight(&self) -> &SpectatorSight {
        &self.shown
    }

    pub fn record(&mut self, world: &World, delayed: bool) {
        if !world.now.is_every(RECORDING_PERIOD) {
            return;
        }
        self.waiting.push_back(SpectatorSight::of(world));
        let is_due = |sight: &mut SpectatorSight| {
            !delayed || world.now - sight.overview.now >= SPECTATOR_DELAY
        };
        match std::iter::from_fn(|| self.waiting.pop_front_if(is_due)).last() {
            Some(due) => self.shown = due,
            // The delay is building up. Ships left on show would seem to fly on the spot.
            None => self.shown.planets = Default::default(),
        }
    }

    /// The world stands still, so the recording can give its memory back.
    pub fn rest(&mut self) {
        self.waiting = VecDeque::new();
    }
}
