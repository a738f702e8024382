//! The keys and pointers that a player holds down. A connection can be dead for seconds before that is noticed, so
//! they count as released while it is silent.

use crate::game::Input;
use crate::time::{Step, Steps};

/// The silence after which all counts as released. While anything is held, a painter reports every 0.15 s.
pub const SILENCE_TIMEOUT: Steps = Steps::seconds(1.0);
/// Shorter for someone who steers, as their painter shows a stop at once, and must make up for what the game adds.
/// `steering.js` waits as long for the server.
const STEERING_TIMEOUT: Steps = Steps::seconds(0.4);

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

    pub fn holds_anything(&self) -> bool {
        self.pointers.is_some() || !self.keys.is_empty()
    }

    /// True once when the connection has been silent for too long. `can_steer` is whether its picture has a steered
    /// group.
    pub fn poll_silence(&mut self, now: Step, can_steer: bool) -> bool {
        let timeout = if can_steer { STEERING_TIMEOUT } else { SILENCE_TIMEOUT };
        let is_due = self.holds_anything() && !self.is_let_go && now - self.last_heard >= timeout;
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
