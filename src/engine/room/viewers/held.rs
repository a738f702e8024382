//! The keys and pointers that a player holds down. A connection can be dead for seconds before that is noticed, so
//! they count as released while it is silent.

use crate::game::Input;
use crate::time::{Step, Steps};

/// The silence after which all counts as released. While anything is held, a painter reports three times in this
/// time.
pub const SILENCE_TIMEOUT: Steps = Steps::seconds(1.0);

/// More than two hands can hold.
const MAX_KEYS: usize = 16;

pub struct Held {
    keys: Vec<String>,
    /// The last input with pointers, if one of them is down.
    pointers: Option<Input>,
    last_heard: Step,
    is_let_go: bool,
}

impl Held {
    pub fn new(now: Step) -> Self {
        Self { keys: Vec::new(), pointers: None, last_heard: now, is_let_go: false }
    }

    /// Call this for each input that reaches the game.
    pub fn note(&mut self, input: &Input) {
        match input {
            Input::Key { code, down } => {
                self.keys.retain(|held| held != code);
                if *down && self.keys.len() < MAX_KEYS {
                    self.keys.push(code.clone());
                }
            }
            Input::Pointers(pointers, _) => {
                self.pointers = pointers.iter().any(|it| it.down).then(|| input.clone());
            }
            Input::Typed(_) | Input::KeyStillDown(_) | Input::Press(_) | Input::LetGo => {}
        }
    }

    /// True once when the connection has been silent for too long.
    pub fn poll_silence(&mut self, now: Step) -> bool {
        let holds_anything = self.pointers.is_some() || !self.keys.is_empty();
        let is_due = holds_anything && !self.is_let_go && now - self.last_heard >= SILENCE_TIMEOUT;
        self.is_let_go |= is_due;
        is_due
    }

    /// Notes that a report has come. Returns the inputs that press again whatever a silence had released.
    pub fn hear(&mut self, now: Step) -> Vec<Input> {
        self.last_heard = now;
        if !std::mem::take(&mut self.is_let_go) {
            return Vec::new();
        }
        let keys = self.keys.iter().cloned().map(Input::KeyStillDown);
        keys.chain(self.pointers.take()).collect()
    }
}
