//! The last round, played again for one viewer with nothing hidden.

use std::sync::Arc;

use super::director::Director;
use crate::games::stratego::recording::{Playhead, RecordedRound, Redaction};
use crate::games::stratego::rules::Clash;
use crate::games::stratego::sight::{Focus, Onlooker, PlanetSight, SpectatorSight};
use space_stratego::time::{Step, Steps};

/// After a jump, the replay runs from a keyframe to its destination at this many steps in each step of the room.
const WINDING_STEPS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ReplayAction {
    /// At the end of the replay, this starts it over.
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
    /// The earliest point that can be played. Like the next two fields, it counts from the round's start.
    pub start: Steps,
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
    /// Where a jump leads, until the replay has got there.
    destination: Option<Step>,
}

impl ReplayAction {
    pub const SPEEDS: [u8; 4] = [1, 2, 4, 8];
    /// How far one jump goes back or forward.
    pub const JUMP: Steps = Steps::seconds(5.0);
}

impl Timeline<'_> {
    pub fn play_or_pause(self) -> ReplayAction {
        if self.is_playing { ReplayAction::Pause } else { ReplayAction::Play }
    }
}

impl Playback {
    pub fn of(round: &Arc<RecordedRound>) -> Option<Self> {
        Some(Self {
            playhead: round.log.first()?.clone(),
            round: Arc::clone(round),
            director: Director::default(),
            is_playing: true,
            half_speeds: 2,
            half_steps_owed: 0,
            destination: None,
        })
    }

    pub fn act(&mut self, action: ReplayAction) {
        let now = self.now();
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

    /// Jumps to this share of the part that can be played.
    pub fn seek(&mut self, share: f32) {
        let (first, end) = (self.round.first_step(), self.round.end);
        self.destination = Some(first + Steps((share * (end - first).0 as f32) as u64));
    }

    pub fn step(&mut self) {
        if self.destination.is_some() {
            return self.wind_to(self.now());
        }
        self.half_steps_owed = self.half_steps_owed % 2 + self.half_speeds;
        for _ in 0..self.half_steps_owed / 2 {
            if self.is_running() {
                self.playhead.step(&self.round.log);
                self.direct();
            }
        }
    }

    pub fn sight(&self, redaction: &Redaction, focus: Focus) -> SpectatorSight {
        let world = redaction.redact(&self.playhead.arena.world);
        SpectatorSight::of(&world, Onlooker::AllSeeing, focus, self.director.eye())
    }

    pub fn timeline(&self) -> Timeline<'_> {
        let RecordedRound { began, end, ref clashes, .. } = *self.round;
        let start = self.round.first_step() - began;
        Timeline {
            start,
            time: self.now() - began,
            length: end - began,
            clashes: &clashes[clashes.partition_point(|clash| clash.time < start)..],
            is_playing: self.is_running(),
            half_speeds: self.half_speeds,
        }
    }

    /// The step that the replay is at, or is jumping to.
    fn now(&self) -> Step {
        self.destination
            .map_or(self.playhead.now(), |step| step.clamp(self.round.first_step(), self.round.end))
    }

    fn wind_to(&mut self, destination: Step) {
        let log = &self.round.log;
        let keyframe = log.keyframe(destination).or(log.first());
        let is_on_the_way =
            |keyframe: &&Playhead| (keyframe.now()..=destination).contains(&self.playhead.now());
        if let Some(keyframe) = keyframe.filter(|keyframe| !is_on_the_way(keyframe)) {
            self.playhead = keyframe.clone();
        }
        for _ in 0..WINDING_STEPS.min((destination - self.playhead.now()).0 as usize) {
            self.playhead.step(log);
        }
        self.destination.take_if(|_| self.playhead.now() >= destination);
        self.director = Director::default();
        self.direct();
    }

    fn direct(&mut self) {
        let world = &self.playhead.arena.world;
        self.director.step(&PlanetSight::all(world, Onlooker::AllSeeing), world.now);
    }

    fn is_running(&self) -> bool {
        self.is_playing && self.now() < self.round.end
    }
}
