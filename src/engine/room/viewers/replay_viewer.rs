//! One viewer's replay. It outlasts a break in their connection.

use crate::game::{Replay, RunningGame};
use crate::room::secret::Fingerprint;
use crate::time::{Step, Steps};

/// How often the game is asked for a replay that it did not have.
const ASKING_PERIOD: Steps = Steps(10);

pub struct ReplayViewer {
    pub token: Fingerprint,
    /// None until the game has a round to replay.
    pub replay: Option<Box<dyn Replay>>,
    /// The game's number for the round that is being replayed.
    number: Option<u64>,
}

impl ReplayViewer {
    pub fn new(token: Fingerprint) -> Self {
        Self { token, replay: None, number: None }
    }

    pub fn step(&mut self, game: &RunningGame, now: Step) {
        match &mut self.replay {
            Some(replay) => replay.step(),
            None if now.is_every(ASKING_PERIOD) => self.play_latest(game),
            None => {}
        }
    }

    pub fn play_latest(&mut self, game: &RunningGame) {
        (self.replay, self.number) = (game.replay(), game.latest_replay().ok());
    }

    pub fn is_outdated(&self, game: &RunningGame) -> bool {
        self.replay.is_some() && game.latest_replay().is_ok_and(|it| Some(it) != self.number)
    }
}
