//! The last round, played again for one viewer with nothing hidden.

use std::sync::Arc;

use glam::Vec2;

use super::director::Director;
use super::tape::{KEYFRAME_PERIOD, Playhead, Tape};
use crate::draw::List;
use crate::game::{Input, Replay, Screen};
use crate::stratego::controls::Control;
use crate::stratego::rules::{Clash, World};
use crate::stratego::sight::{Focus, Onlooker, PlanetSight, SpectatorSight};
use crate::stratego::view::{self, Viewer};
use crate::time::{Step, Steps};

pub struct Recording {
    tape: Tape,
    began: Step,
    pub end: Step,
    clashes: Vec<Clash>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayAction {
    PlayOrPause,
    Back,
    Forward,
    /// In halves of the real speed.
    Speed(u8),
}

/// All that the view needs to draw a replay's controls.
#[derive(Clone, Copy, Hash)]
pub struct Timeline<'a> {
    pub time: Steps,
    pub length: Steps,
    pub clashes: &'a [Clash],
    pub is_playing: bool,
    pub half_speeds: u8,
}

pub struct Playback {
    recording: Arc<Recording>,
    pub(super) playhead: Playhead,
    director: Director,
    is_playing: bool,
    half_speeds: u8,
    half_steps_owed: u8,
    /// Of several jumps between two steps, only the last is made.
    destination: Option<Step>,
}

impl ReplayAction {
    pub const SPEEDS: [u8; 4] = [1, 2, 4, 8];

    pub fn all() -> impl Iterator<Item = Self> {
        [Self::PlayOrPause, Self::Back, Self::Forward]
            .into_iter()
            .chain(Self::SPEEDS.map(Self::Speed))
    }
}

impl Recording {
    /// `world` is the one in which the round has just ended.
    pub fn new(mut tape: Tape, began: Step, world: &World) -> Self {
        tape.forget_before(began);
        Self { tape, began, end: world.now, clashes: world.clashes.clone() }
    }

    pub fn play(self: &Arc<Self>) -> Option<Playback> {
        let playhead = self.tape.first()?.clone();
        let (recording, director) = (Arc::clone(self), Director::default());
        Some(Playback {
            recording,
            playhead,
            director,
            is_playing: true,
            half_speeds: 2,
            half_steps_owed: 0,
            destination: None,
        })
    }
}

impl Playback {
    fn act(&mut self, action: ReplayAction) {
        let now = self.destination.unwrap_or(self.playhead.now());
        match action {
            ReplayAction::PlayOrPause if now >= self.recording.end => {
                (self.destination, self.is_playing) = (Some(Step(0)), true)
            }
            ReplayAction::PlayOrPause => self.is_playing ^= true,
            ReplayAction::Back => {
                self.destination = Some(Step(now.0.saturating_sub(KEYFRAME_PERIOD.0)))
            }
            ReplayAction::Forward => self.destination = Some(now + KEYFRAME_PERIOD),
            ReplayAction::Speed(half_speeds) => self.half_speeds = half_speeds,
        }
    }

    fn direct(&mut self) {
        let world = &self.playhead.arena.world;
        self.director.step(&PlanetSight::all(world, Onlooker::AllSeeing), world.now);
    }

    fn is_running(&self) -> bool {
        self.is_playing && self.playhead.now() < self.recording.end
    }
}

impl Replay for Playback {
    fn input(&mut self, input: Input, window: Vec2) {
        match input {
            Input::Key { code, down: true } if code == "Space" => {
                self.act(ReplayAction::PlayOrPause)
            }
            Input::Key { code, down: true } if code == "ArrowLeft" => self.act(ReplayAction::Back),
            Input::Key { code, down: true } if code == "ArrowRight" => {
                self.act(ReplayAction::Forward)
            }
            Input::Press { control, .. }
                if let Some(Control::Replay(action)) = Control::of(control) =>
            {
                self.act(action)
            }
            Input::Pointers(pointers) => {
                let mut pressed = pointers.iter().filter(|pointer| pointer.down);
                if let Some(share) =
                    pressed.find_map(|pointer| view::share_of_timeline(pointer.position, window))
                {
                    let Recording { began, end, .. } = *self.recording;
                    self.destination = Some(began + Steps((share * (end - began).0 as f32) as u64));
                }
            }
            _ => {}
        }
    }

    /// A jump lands on the keyframe before its destination. It costs one copy, and leads up to what was asked for.
    fn step(&mut self) {
        let tape = &self.recording.tape;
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
                self.playhead.step(&self.recording.tape);
                self.direct();
            }
        }
    }

    fn draw(&self, screen: Screen, list: &mut List) {
        let Recording { began, end, ref clashes, .. } = *self.recording;
        let sight = SpectatorSight::of(
            &self.playhead.arena.world,
            Onlooker::AllSeeing,
            Focus::of(screen.choice),
            self.director.eye(),
        );
        let timeline = Timeline {
            time: self.playhead.now() - began,
            length: end - began,
            clashes,
            is_playing: self.is_running(),
            half_speeds: self.half_speeds,
        };
        list.set_pace(if self.is_running() { f32::from(self.half_speeds) / 2.0 } else { 0.0 });
        view::draw(Viewer::Replay { sight: &sight, timeline }, screen, list);
    }
}
