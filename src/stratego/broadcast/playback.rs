//! The last round, played again for one viewer with nothing hidden.

use std::sync::Arc;

use super::director::Director;
use crate::stratego::recording::{KEYFRAME_PERIOD, Playhead, RecordedRound};
use crate::stratego::rules::Clash;
use crate::stratego::sight::{Focus, Onlooker, PlanetSight, SpectatorSight};
use crate::time::{Step, Steps};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ReplayAction {
    /// At the end, it starts over.
    Play,
    Pause,
    Back,
    Forward,
    /// In halves of the real speed.
    Speed(u8),
}

/// All that the view needs to draw a replay's controls.
#[derive(Clone, Copy)]
pub struct Timeline<'a> {
    pub time: Steps,
    pub length: Steps,
    pub clashes: &'a [Clash],
    pub is_playing: bool,
    pub half_speeds: u8,
}

pub struct Playback {
    round: Arc<RecordedRound>,
    pub playhead: Playhead,
    director: Director,
    is_playing: bool,
    half_speeds: u8,
    half_steps_owed: u8,
    /// Of several jumps between two steps, only the last is made.
    destination: Option<Step>,
}

impl ReplayAction {
    pub const SPEEDS: [u8; 4] = [1, 2, 4, 8];
    /// How far back or forward.
    pub const JUMP: Steps = KEYFRAME_PERIOD;
}

impl Timeline<'_> {
    pub fn play_or_pause(self) -> ReplayAction {
        if self.is_playing { ReplayAction::Pause } else { ReplayAction::Play }
    }
}

impl Playback {
    pub fn of(round: &Arc<RecordedRound>) -> Option<Self> {
        Some(Self {
            playhead: round.tape.first()?.clone(),
            round: Arc::clone(round),
            director: Director::default(),
            is_playing: true,
            half_speeds: 2,
            half_steps_owed: 0,
            destination: None,
        })
    }

    pub fn act(&mut self, action: ReplayAction) {
        let now = self.destination.unwrap_or(self.playhead.now());
        match action {
            ReplayAction::Play if now >= self.round.end => {
                (self.destination, self.is_playing) = (Some(Step(0)), true)
            }
            ReplayAction::Play => self.is_playing = true,
            ReplayAction::Pause => self.is_playing = false,
            ReplayAction::Back => {
                self.destination = Some(Step(now.0.saturating_sub(ReplayAction::JUMP.0)))
            }
            ReplayAction::Forward => self.destination = Some(now + ReplayAction::JUMP),
            ReplayAction::Speed(half_speeds) => self.half_speeds = half_speeds,
        }
    }

    /// To this share of the round.
    pub fn seek(&mut self, share: f32) {
        let RecordedRound { began, end, .. } = *self.round;
        self.destination = Some(began + Steps((share * (end - began).0 as f32) as u64));
    }

    /// A jump lands on the keyframe before its destination. It costs one copy, and leads up to what was asked for.
    pub fn step(&mut self) {
        let tape = &self.round.tape;
        if let Some(keyframe) = self
            .destination
            .take()
            .and_then(|destination| tape.keyframe(destination).or(tape.first()))
        {
            (self.playhead, self.director) = (keyframe.clone(), Director::default());
            return self.direct();
        }
        self.half_steps_owed = self.half_steps_owed % 2 + self.half_speeds;
        for _ in 0..self.half_steps_owed / 2 {
            if self.is_running() {
                self.playhead.step(&self.round.tape);
                self.direct();
            }
        }
    }

    pub fn sight(&self, focus: Focus) -> SpectatorSight {
        let world = &self.playhead.arena.world;
        SpectatorSight::of(world, Onlooker::AllSeeing, focus, self.director.eye())
    }

    pub fn timeline(&self) -> Timeline<'_> {
        let RecordedRound { began, end, ref clashes, .. } = *self.round;
        Timeline {
            time: self.playhead.now() - began,
            length: end - began,
            clashes,
            is_playing: self.is_running(),
            half_speeds: self.half_speeds,
        }
    }

    fn direct(&mut self) {
        let world = &self.playhead.arena.world;
        self.director.step(&PlanetSight::all(world, Onlooker::AllSeeing), world.now);
    }

    fn is_running(&self) -> bool {
        self.is_playing && self.playhead.now() < self.round.end
    }
}
