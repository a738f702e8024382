//! Turns a person's input into the keys of their board.

mod keys;
mod prediction;

use self::keys::KEYS;
pub use self::prediction::Prediction;
use super::program::HeldControls;
use super::rules::Keys;
use space_stratego::draw::Action;
use space_stratego::game::Input;

#[derive(Clone, Copy, Debug, Hash)]
pub struct PlayAgain;

/// A zone for a thumb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pad {
    Left,
    Right,
    Fire,
}

impl Action for PlayAgain {}
impl Action for Pad {}

#[derive(Default)]
pub struct Controls {
    /// Whether each of [`KEYS`] is down.
    held: [bool; KEYS.len()],
    /// A tap can be over before the next step, and must still count.
    tapped: [bool; KEYS.len()],
    clicking: bool,
    /// Whether a finger is on each [`Pad`].
    touched: [bool; 3],
    pads_tapped: [bool; 3],
    pub held_controls: HeldControls,
}

impl Controls {
    pub fn read(&mut self, input: Input) -> Option<PlayAgain> {
        match input {
            Input::Key { code, down: true } if code.ends_with("Enter") => Some(PlayAgain),
            Input::Key { code, down } => {
                let index = KEYS.iter().position(|key| *key == code)?;
                self.held[index] = down;
                self.tapped[index] |= down;
                None
            }
            Input::KeyStillDown(code) => {
                self.held[KEYS.iter().position(|key| *key == code)?] = true;
                None
            }
            Input::Pointers(pointers, zones) => {
                self.touched = [false; 3];
                let fingers = pointers.iter().filter(|pointer| pointer.origin.is_some());
                for (&pad, _) in fingers.filter_map(|finger| zones.zone_at::<Pad>(finger.position))
                {
                    (self.touched[pad as usize], self.pads_tapped[pad as usize]) = (true, true);
                }
                // A finger that is still firing must not start the next game.
                let is_clicking =
                    pointers.iter().any(|pointer| pointer.down && pointer.origin.is_none());
                let was_clicking = std::mem::replace(&mut self.clicking, is_clicking);
                (self.clicking && !was_clicking).then_some(PlayAgain)
            }
            Input::Press(action) => action.get().copied(),
            Input::Typed(_) => None,
            Input::LetGo => {
                *self = Self::default();
                None
            }
        }
    }

    /// The keys for one step.
    pub fn take_keys(&mut self) -> Keys {
        let tapped = std::mem::take(&mut self.tapped);
        let [left, a, right, d, fire] =
            std::array::from_fn(|index| self.held[index] || tapped[index]);
        let [left_pad, right_pad, fire_pad] = std::mem::take(&mut self.pads_tapped);
        let [on_left, on_right, on_fire] = self.touched;
        let ordered = self.held_controls.take_keys();
        Keys {
            left: left || a || left_pad || on_left,
            right: right || d || right_pad || on_right,
            fire: fire || fire_pad || on_fire || ordered.fire,
            held_controls: ordered.held_controls,
        }
    }
}
