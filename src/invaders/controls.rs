//! Turns a person's input into the keys of their board.

use super::program::Lever;
use super::rules::{BABY_START, Baby, Body, FIELD, Gun, Keys};
use crate::draw::{Action, Steering, Touch, Trigger};
use crate::game::Input;

const KEYS: [&str; 5] = ["ArrowLeft", "KeyA", "ArrowRight", "KeyD", "Space"];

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

/// What the painter is told of the controls, so that it can answer them before the game does.
#[derive(Clone, Copy)]
pub struct Forecast {
    /// In CSS pixels: the x's between which the two pads that steer lie, and the one that fires.
    pub pads: Option<[[f32; 2]; 2]>,
}

impl Forecast {
    pub fn steering(self) -> Steering {
        let [left, a, right, d, _] = KEYS;
        Steering {
            keys: [vec![right, d], vec![], vec![left, a], vec![]],
            touch: self.pads.map(|[between, _]| Touch::Pads { between }),
            speed: Baby::SPEED,
            center: BABY_START.as_vec2(),
            radius: (FIELD.x - Body::BABY.x) as f32 / 2.0,
        }
    }

    pub fn trigger(self) -> Trigger {
        let [.., fire] = KEYS;
        let touch = self.pads.map(|[_, between]| Touch::Pads { between });
        Trigger { keys: vec![fire], touch, reload: Gun::BABY.reload_time() }
    }
}

#[derive(Default)]
pub struct Controls {
    /// For each of [`KEYS`].
    held: [bool; KEYS.len()],
    /// A tap can be over before the next step, and must still count.
    tapped: [bool; KEYS.len()],
    clicking: bool,
    /// For each [`Pad`].
    touched: [bool; 3],
    pads_tapped: [bool; 3],
    pub lever: Lever,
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
        let ordered = self.lever.take_keys();
        Keys {
            left: left || a || left_pad || on_left || ordered.left,
            right: right || d || right_pad || on_right || ordered.right,
            fire: fire || fire_pad || on_fire || ordered.fire,
        }
    }
}
