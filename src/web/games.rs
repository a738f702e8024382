//! The games on offer, and the form that starts a room with one.

use serde::Deserialize;

use crate::game::Game;
use crate::invaders::Invaders;
use crate::stratego::{self, Stratego};

/// The fields of `POST /rooms`, as they were typed.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct RoomForm {
    game: String,
    bots: String,
    class: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameChoice {
    /// Bots fill each team to this size.
    Stratego {
        bots: usize,
    },
    Invaders,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormError {
    #[error("There is no such game. Choose stratego or invaders.")]
    UnknownGame,
    #[error("The number of bots must be from 0 to {}.", stratego::TEAM_SIZE)]
    Bots,
}

impl RoomForm {
    /// Whether the room opens with the start held and its code on show.
    pub fn is_class(&self) -> bool {
        !["", "0", "no", "off", "false"].contains(&self.class.trim().to_lowercase().as_str())
    }

    pub fn choice(&self) -> Result<GameChoice, FormError> {
        let bots = match self.bots.trim() {
            "" => 0,
            bots => bots
                .parse()
                .ok()
                .filter(|&bots| bots <= stratego::TEAM_SIZE)
                .ok_or(FormError::Bots)?,
        };
        match self.game.trim().to_lowercase().as_str() {
            "" | "stratego" => Ok(GameChoice::Stratego { bots }),
            "invaders" => Ok(GameChoice::Invaders),
            _ => Err(FormError::UnknownGame),
        }
    }
}

impl GameChoice {
    pub fn title(self) -> &'static str {
        match self {
            GameChoice::Stratego { .. } => "Space Stratego",
            GameChoice::Invaders => "Space Invaders",
        }
    }

    pub fn start(self, seed: u64, held: bool) -> Box<dyn Game> {
        match self {
            GameChoice::Stratego { bots } => Box::new(Stratego::new(seed, bots).held(held)),
            GameChoice::Invaders => Box::new(Invaders::new(seed).held(held)),
        }
    }
}
