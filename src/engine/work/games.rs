//! A pupil's own games: their ids and titles, and the links by which others play them.

use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};

use crate::words::{MESSAGES, Words, words};

pub const MAX_GAMES: usize = 50;

const PREFIX: &str = "game-";
const MAX_ID_BYTES: usize = 24;
const MAX_TITLE_CHARACTERS: usize = 40;
const KEY_LENGTH: usize = 20;
const KEY_LETTERS: &[u8] = b"abcdefghijkmnpqrstuvwxyz23456789";

/// The end of a link's address. Whoever has it can play the game, and learns nothing of its room or its author.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LinkKey(String);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub key: LinkKey,
    /// The last version that ran, so that the link still works while its author is in the middle of a change.
    pub source: String,
    pub allows_remix: bool,
}

/// Something that is done to one game as a whole.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum GameChange {
    /// Makes a link, unless there is one.
    Share {
        game: String,
        source: String,
        allows_remix: bool,
        #[serde(skip)]
        key: Option<LinkKey>,
    },
    /// Has the link play this version, if there is a link.
    Refresh {
        game: String,
        source: String,
    },
    TakeBack {
        game: String,
    },
    Delete {
        game: String,
    },
}

impl LinkKey {
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        let letter = |_| char::from(KEY_LETTERS[rng.random_range(..KEY_LETTERS.len())]);
        Self((0..KEY_LENGTH).map(letter).collect())
    }

    pub fn parse(typed: &str) -> Option<Self> {
        let key = typed.trim().to_lowercase();
        (key.len() == KEY_LENGTH && key.bytes().all(|it| KEY_LETTERS.contains(&it)))
            .then_some(Self(key))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl GameChange {
    pub fn game(&self) -> &str {
        let (Self::Share { game, .. }
        | Self::Refresh { game, .. }
        | Self::TakeBack { game }
        | Self::Delete { game }) = self;
        game
    }

    pub fn source(&self) -> Option<&str> {
        if let Self::Share { source, .. } | Self::Refresh { source, .. } = self {
            Some(source)
        } else {
            None
        }
    }
}

/// Whether this task is a game of the pupil's own. The page makes up the rest of the id, which becomes a file's name.
pub fn is_game(task: &str) -> bool {
    let is_plain =
        |rest: &str| rest.bytes().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit());
    task.len() <= MAX_ID_BYTES && task.strip_prefix(PREFIX).is_some_and(is_plain)
}

/// Whether this task is a step of the course. It is known by its form, as work with steps must also save on a server
/// whose studio is off.
pub fn is_step(task: &str) -> bool {
    task.strip_prefix("step-").is_some_and(|it| it.len() <= 2 && it.parse::<u8>().is_ok())
}

/// A game is called what the comment on its first line says.
pub fn title_of(source: &str) -> Words {
    let comment = source.trim_start().lines().next().and_then(|line| line.strip_prefix("//"));
    match comment.map(str::trim).filter(|title| !title.is_empty()) {
        Some(title) => String::from_iter(title.chars().take(MAX_TITLE_CHARACTERS)).into(),
        None => words!("games-untitled"),
    }
}
