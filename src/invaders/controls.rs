//! Turns a person's input into the keys of their board.

use glam::{Vec2, vec2};

use super::rules::Keys;
use crate::draw::{Area, ControlId};
use crate::game::{Input, Pointer};
use crate::theme::Page;

pub const NAME: ControlId = ControlId(0);
pub const PLAY: ControlId = ControlId(1);
pub const PLAY_AGAIN: ControlId = ControlId(2);

const KEYS: [&str; 5] = ["ArrowLeft", "KeyA", "ArrowRight", "KeyD", "Space"];

pub enum Command {
    Play { name: String },
    PlayAgain,
}

#[derive(Default)]
pub struct Controls {
    /// For each of [`KEYS`].
    held: [bool; KEYS.len()],
    /// A tap can be over before the next step, and must still count.
    tapped: [bool; KEYS.len()],
    clicking: bool,
    /// For each of the [`pads`].
    touched: [bool; 3],
    pads_tapped: [bool; 3],
}

/// Where thumbs move left, move right and fire, in the page's units.
pub fn pads(page: Page) -> [Area; 3] {
    let mut strip = { page.body }.cut_bottom(150.0);
    [strip.cut_left(120.0), strip.cut_left(120.0), strip.cut_right(200.0)]
}

impl Controls {
    pub fn read(&mut self, input: Input, window: Vec2) -> Option<Command> {
        match input {
            Input::Key { code, down: true } if code.ends_with("Enter") => Some(Command::PlayAgain),
            Input::Key { code, down } => {
                let index = KEYS.iter().position(|key| *key == code)?;
                self.held[index] = down;
                self.tapped[index] |= down;
                None
            }
            Input::Pointers(pointers) => {
                let page = Page::new(window);
                let fingers = pointers.iter().filter(|pointer| pointer.origin.is_some());
                // A thumb need not be exact: only how far across it is counts.
                let is_on = |pad: Area, finger: &Pointer| {
                    pad.contains(vec2(finger.position.x / page.scale, pad.center().y))
                };
                self.touched =
                    pads(page).map(|pad| fingers.clone().any(|finger| is_on(pad, finger)));
                self.pads_tapped =
                    std::array::from_fn(|pad| self.pads_tapped[pad] || self.touched[pad]);
                // A finger that is still firing must not start the next game.
                let is_clicking =
                    pointers.iter().any(|pointer| pointer.down && pointer.origin.is_none());
                let was_clicking = std::mem::replace(&mut self.clicking, is_clicking);
                (self.clicking && !was_clicking).then_some(Command::PlayAgain)
            }
            Input::Press { control: NAME | PLAY, text } => Some(Command::Play { name: text }),
            Input::Press { control, .. } => (control == PLAY_AGAIN).then_some(Command::PlayAgain),
        }
    }

    pub fn let_go(&mut self) {
        *self = Self::default();
    }

    /// The keys for one step.
    pub fn take_keys(&mut self) -> Keys {
        let tapped = std::mem::take(&mut self.tapped);
        let [left, a, right, d, fire] =
            std::array::from_fn(|index| self.held[index] || tapped[index]);
        let [left_pad, right_pad, fire_pad] = std::mem::take(&mut self.pads_tapped);
        let [on_left, on_right, on_fire] = self.touched;
        Keys {
            left: left || a || left_pad || on_left,
            right: right || d || right_pad || on_right,
            fire: fire || fire_pad || on_fire,
        }
    }
}
