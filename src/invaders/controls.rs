//! Turns a person's input into the keys of their board.

use super::rules::Keys;
use crate::draw::ControlId;
use crate::game::Input;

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
}

impl Controls {
    pub fn read(&mut self, input: Input) -> Option<Command> {
        match input {
            Input::Key { code, down: true } if code.ends_with("Enter") => Some(Command::PlayAgain),
            Input::Key { code, down } => {
                let index = KEYS.iter().position(|key| *key == code)?;
                self.held[index] = down;
                self.tapped[index] |= down;
                None
            }
            Input::Pointers(pointers) => {
                let was_clicking = std::mem::replace(
                    &mut self.clicking,
                    pointers.iter().any(|pointer| pointer.down),
                );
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
        Keys { left: left || a, right: right || d, fire }
    }
}
