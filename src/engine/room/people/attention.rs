//! Whether a player is still at their keys.

use crate::game::Input;
use crate::time::{Step, Steps};

const IDLE_TIME: Steps = Steps::seconds(60.0);

/// More than two hands can hold.
const MAX_HELD_KEYS: usize = 16;

pub struct Attention {
    last_active: Step,
    held_keys: Vec<String>,
    holds_pointer: bool,
}

impl Attention {
    pub fn new(now: Step) -> Self {
        Self { last_active: now, held_keys: Vec::new(), holds_pointer: false }
    }

    pub fn note(&mut self, input: &Input, now: Step) {
        match input {
            Input::LetGo => return *self = Self::new(self.last_active),
            Input::Key { code, down } => {
                self.held_keys.retain(|held| held != code);
                if *down && self.held_keys.len() < MAX_HELD_KEYS {
                    self.held_keys.push(code.clone());
                }
            }
            Input::KeyStillDown(code) => self.held_keys.push(code.clone()),
            Input::Pointers(pointers, _) => {
                self.holds_pointer = pointers.iter().any(|pointer| pointer.down)
            }
            Input::Typed(_) | Input::Press(_) => {}
        }
        self.last_active = now;
    }

    pub fn note_orders(&mut self, now: Step) {
        self.last_active = now;
    }

    /// Returns whether the player is idle. Waiting for a round neither makes a player idle nor ends their idleness.
    pub fn step(&mut self, now: Step, input_is_expected: bool) -> bool {
        let holds_anything = self.holds_pointer || !self.held_keys.is_empty();
        let is_idle = !holds_anything && now - self.last_active >= IDLE_TIME;
        if holds_anything || !(is_idle || input_is_expected) {
            self.last_active = now;
        }
        is_idle
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_more_than_16_keys_are_remembered_as_held() {
        let mut attention = Attention::new(Step(0));
        for key in 0..100 {
            attention.note(&Input::Key { code: key.to_string(), down: true }, Step(0));
        }
        assert_eq!(attention.held_keys.len(), 16);
    }
}
