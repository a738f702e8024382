//! Spectators: who may watch, and what they can do, which is nothing to the game.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::viewer::Viewer;
use super::{Refusal, Room, Secret};
use crate::game::{Input, Screen};
use crate::time::Steps;

const MAX_SPECTATORS: usize = 400;
/// Each has a whole round simulated for them.
const MAX_REPLAY_VIEWERS: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    #[default]
    Everyone,
    /// Those who have the private link.
    Invited,
    Nobody,
}

impl Audience {
    fn admits(self, is_invited: bool) -> Result<(), Refusal> {
        match self {
            Audience::Nobody => Err(Refusal::NoSpectators),
            Audience::Invited if !is_invited => Err(Refusal::NotInvited),
            _ => Ok(()),
        }
    }
}

impl Room {
    /// What `watch.json` says to someone who shows this key.
    pub fn summary(&self, key: Option<&Secret>) -> Result<Value, Refusal> {
        self.policy.audience.admits(key.is_some_and(|key| self.host.has_spectator_key(key)))?;
        Ok(self.game.summary())
    }

    pub(super) fn spectators(&self) -> usize {
        self.viewers.values().filter(|viewer| viewer.seat.is_none() && !viewer.wants_replay).count()
    }

    pub(super) fn admit_spectator(
        &self,
        viewer: &mut Viewer,
        key: Option<Secret>,
    ) -> Result<(), Refusal> {
        viewer.spectator_key = key.filter(|key| self.host.has_spectator_key(key));
        self.policy.audience.admits(viewer.spectator_key.is_some())?;
        let is_full = match viewer.wants_replay {
            true => {
                self.viewers.values().filter(|viewer| viewer.wants_replay).count()
                    >= MAX_REPLAY_VIEWERS
            }
            false => self.spectators() >= MAX_SPECTATORS,
        };
        if is_full { Err(Refusal::RoomFull) } else { Ok(()) }
    }

    pub(super) fn set_audience(&mut self, audience: Audience) {
        self.policy.audience = audience;
        if let Err(refusal) = audience.admits(false) {
            self.turn_away(refusal, |viewer| {
                viewer.seat.is_none() && audience.admits(viewer.spectator_key.is_some()).is_err()
            });
        }
    }

    /// The address of `watch` or `replay` that lets this viewer in, if there is one.
    pub(super) fn address_for(&self, viewer: &Viewer, page: &str) -> Option<String> {
        match self.policy.audience {
            Audience::Everyone => Some(format!("/r/{}/{page}", self.code)),
            Audience::Invited => Some(format!(
                "/r/{}/{page}?key={}",
                self.code,
                viewer.spectator_key.as_ref()?.reveal()
            )),
            Audience::Nobody => None,
        }
    }

    pub(super) fn play_replays(&mut self) {
        for viewer in self.viewers.values_mut().filter(|viewer| viewer.wants_replay) {
            match &mut viewer.replay {
                Some(replay) => replay.step(),
                None if self.now.is_every(Steps(10)) => viewer.replay = self.game.replay(),
                None => {}
            }
        }
    }
}

impl Viewer {
    pub(super) fn spectate(&mut self, input: Input, window: Vec2) {
        match input {
            Input::Press { control, .. } if control.0 >= Screen::FIRST_CHOICE.0 => {
                self.choice = Some(control)
            }
            Input::Key { code, down: true } if code == "Escape" => self.choice = None,
            input => self.replay.iter_mut().for_each(|replay| replay.input(input.clone(), window)),
        }
    }
}
