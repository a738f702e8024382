//! One run of a sketch, from its `setup` on: its thread, its clock, and the frames that it has drawn.

use std::collections::BTreeMap;
use std::task::{Context, Poll, ready};

use glam::UVec2;
use space_stratego::time::STEPS_PER_SECOND;

use super::drawing::{Frames, Reel};
use super::event::{Event, EventKind, PlayerId};
use super::inbox::Inbox;
use super::interpreter::Progress;
use super::limits::STEP_FUEL;
use super::worker::{Outcome, Worker};

/// How much a sketch can save up in light frames, so that one heavy frame costs it none of the next.
const MAX_CREDIT: i64 = 30 * STEP_FUEL as i64;

pub struct Run {
    /// Tells it from the runs before it.
    pub number: u64,
    /// None until the first frame is done.
    pub size: Option<UVec2>,
    worker: Worker,
    inbox: Inbox,
    steps: u32,
    /// Fuel that the sketch may use before it has to skip a step.
    credit: i64,
    frames: u32,
    shared: Reel,
    own: BTreeMap<PlayerId, Reel>,
}

impl Run {
    pub fn new(worker: Worker, number: u64) -> Self {
        let (size, inbox, steps, frames, shared, own) = Default::default();
        Self { number, size, worker, inbox, steps, credit: MAX_CREDIT, frames, shared, own }
    }

    /// Whether it has run for long enough to count as a version that works.
    pub fn has_lasted(&self) -> bool {
        self.size.is_some() && self.steps >= 2 * STEPS_PER_SECOND
    }

    pub fn tell(&mut self, event: Event) {
        if event.kind == EventKind::Left {
            self.own.remove(&event.player);
        }
        self.inbox.push(event);
    }

    /// A sketch that is still busy, or has had its share, skips the step. Its clock goes on.
    pub fn step(&mut self) {
        self.credit = MAX_CREDIT.min(self.credit + STEP_FUEL as i64);
        if !self.worker.is_busy() && self.credit > 0 {
            let milliseconds = f64::from(self.steps) * 1000.0 / f64::from(STEPS_PER_SECOND);
            self.worker.begin_step(milliseconds, self.inbox.take());
        }
        // Its time begins with its first frame, however long the sandbox took to start.
        self.steps += u32::from(self.size.is_some() || self.steps == 0);
    }

    /// Keeps the step's frames once it is done, and gives the rest of what came of it.
    pub fn poll_step(&mut self, context: &mut Context) -> Poll<Option<Outcome>> {
        let mut outcome = ready!(self.worker.poll_step(context));
        if let Some(Outcome { progress: Ok(progress), .. }) = &mut outcome {
            self.keep_frames(progress);
        }
        Poll::Ready(outcome)
    }

    /// The number of the latest frame, and the bytes that lead to it from the one that the viewer has had.
    pub fn frames_since(&self, had: Option<u32>, viewer: Option<PlayerId>) -> (u32, Vec<u8>) {
        (self.frames, self.shared.since(viewer.and_then(|it| self.own.get(&it)), had))
    }

    fn keep_frames(&mut self, progress: &mut Progress<Frames>) {
        (self.size, self.frames) = (Some(progress.drawing.size), self.frames + 1);
        self.credit -= progress.fuel as i64;
        if let Some(frame) = progress.drawing.shared.take() {
            self.shared.push(self.frames, frame);
        }
        for (player, frame) in progress.drawing.own.drain(..) {
            self.own.entry(player).or_default().push(self.frames, frame);
        }
    }
}
