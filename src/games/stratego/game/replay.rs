//! One viewer's replay: their keys and presses in, and their picture out.

use super::seat_state::redaction;
use crate::games::stratego::broadcast::{Playback, ReplayAction};
use crate::games::stratego::controls::Seek;
use crate::games::stratego::sight::Focus;
use crate::games::stratego::view::{self, Showing};
use space_stratego::draw::{AnyAction, List};
use space_stratego::game::{Input, Replay, Roster, Screen, Viewpoint};

pub struct ReplayPage {
    playback: Playback,
    focus: Focus,
    /// The control that the viewer pressed last, as on a live spectator's screen.
    last_press: Option<AnyAction>,
}

impl ReplayPage {
    pub fn new(playback: Playback) -> Self {
        Self { playback, focus: Focus::Automatic, last_press: None }
    }
}

impl Replay for ReplayPage {
    fn input(&mut self, input: Input) {
        if let Input::Press(action) = &input {
            self.last_press = Some(action.clone());
        }
        match input {
            Input::Key { code, down: true } => match code.as_str() {
                "Space" => self.playback.act(self.playback.timeline().play_or_pause()),
                "ArrowLeft" => self.playback.act(ReplayAction::Back),
                "ArrowRight" => self.playback.act(ReplayAction::Forward),
                "Escape" => self.focus = Focus::Automatic,
                _ => {}
            },
            Input::Press(action) if let Some(&action) = action.get() => self.playback.act(action),
            Input::Press(action) if let Some(&focus) = action.get() => self.focus = focus,
            Input::Pointers(pointers, zones) => {
                let mut pressed = pointers.iter().filter(|pointer| pointer.down);
                if let Some((Seek, place)) = pressed.find_map(|it| zones.zone_at(it.position)) {
                    self.playback.seek((place.x + 1.0) / 2.0);
                }
            }
            _ => {}
        }
    }

    fn step(&mut self) {
        self.playback.step();
    }

    fn draw(&self, screen: Screen, roster: &Roster, list: &mut List) {
        let sight = &self.playback.sight(&redaction(roster), self.focus);
        let timeline = self.playback.timeline();
        list.set_pace(if timeline.is_playing {
            f32::from(timeline.half_speeds) / 2.0
        } else {
            0.0
        });
        let screen = Screen { viewpoint: Viewpoint::Spectator(self.last_press.as_ref()), ..screen };
        view::draw(Showing::Replay { sight, timeline }, screen, list);
    }
}
