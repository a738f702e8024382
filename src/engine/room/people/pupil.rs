//! What a pupil's editor has last told the room, for the host's board. None of it is stored.

use std::sync::Arc;

use crate::game::Task;
use crate::time::Step;

#[derive(Default)]
pub struct PupilStatus {
    pub task: Option<Task>,
    pub text: Arc<str>,
    /// The explanation that the pupil got when their code last failed, until it runs again.
    pub error: Option<Arc<str>>,
    /// Since when they have been at a task that they have not passed, or had an error in one that they have.
    pub stuck_since: Option<Step>,
    pub has_hand_up: bool,
    /// They have run their code in this mission or game, and so need to see the game.
    pub is_trying: bool,
}
