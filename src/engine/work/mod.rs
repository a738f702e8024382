//! One pupil's work: a text for each task and each game of their own, its earlier versions, and what they have passed.
//!
//! It is stored apart from the room's record, as one JSON object. A change never destroys text: whatever it would
//! overwrite becomes an earlier version.

mod games;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use self::games::MAX_GAMES;
pub use self::games::{GameChange, Link, LinkKey, is_game, is_step, title_of};
use crate::time::{Date, LONG_MEMORY, Steps};
use crate::words::{MESSAGES, Words, words};

pub const VERSION: u32 = 1;

pub const MAX_TEXT_BYTES: usize = 100_000;
pub const MAX_WORK_BYTES: usize = 1_000_000;

/// Typing that removes more than this at once, or most of the text, keeps what was there.
const LARGE_DELETION_BYTES: usize = 20;
/// While a pupil types, their text is also kept this often.
const CHECKPOINT_PERIOD: Steps = Steps::whole_seconds(5 * 60);
const MAX_DELETED_GAMES: usize = 100;
const DAY: Steps = Steps::whole_seconds(24 * 60 * 60);

/// Names one pupil's work in the store, and in their browser. It is no secret, and gives no rights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct WorkId(u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Work {
    version: u32,
    /// When it was last changed, or to within a day when it was last opened.
    pub used: Date,
    /// The task that the pupil had open last.
    pub task: Option<String>,
    pub texts: BTreeMap<String, Text>,
    pub passed: BTreeSet<String>,
    /// Oldest first.
    pub earlier: Vec<EarlierText>,
    /// By the id of the game.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub links: BTreeMap<String, Link>,
    /// The games that were deleted last, so that a page which still has one open cannot bring it back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub deleted: Vec<String>,
    /// What a later release has added, so that going back one loses nothing.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Text {
    pub text: String,
    pub date: Date,
    /// The page that wrote it. Each load of the editor draws a new number.
    writer: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EarlierText {
    pub task: String,
    pub text: String,
    pub date: Date,
    /// It was kept in the course of typing, and not because the whole text was replaced.
    is_from_typing: bool,
}

/// What an editor has to save.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Update {
    pub changes: Vec<Change>,
    pub passed: Vec<String>,
    pub task: Option<String>,
    pub game_change: Option<GameChange>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Change {
    pub task: String,
    pub text: String,
    pub kind: ChangeKind,
    pub writer: u32,
    /// When an earlier version was written, if that is known.
    #[serde(default)]
    pub date: Option<Date>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChangeKind {
    Typed,
    /// The whole text was swapped for another, as by Start over.
    Replaced,
    /// The text joins the earlier versions, and the current one stays.
    Earlier,
}

/// The limit that an update would pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    Text,
    Work,
    Games,
    /// Of the work on this server, or of what one network may add to it.
    Server,
}

impl Update {
    /// The texts that it would add.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let shared = self.game_change.as_ref().and_then(GameChange::source);
        self.changes.iter().map(|change| &*change.text).chain(shared)
    }
}

impl WorkId {
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        // JavaScript's numbers are exact up to 53 bits.
        Self(rng.random::<u64>() >> 11)
    }
}

/// Always 14 characters, so that no id begins with another.
impl fmt::Display for WorkId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:014x}", self.0)
    }
}

impl Work {
    pub fn new(today: Date) -> Self {
        let (task, texts, passed, earlier, links, deleted, unknown) = Default::default();
        Self {
            version: VERSION,
            used: today,
            task,
            texts,
            passed,
            earlier,
            links,
            deleted,
            unknown,
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("work is plain data")
    }

    pub fn is_empty(&self) -> bool {
        self.texts.is_empty()
            && self.passed.is_empty()
            && self.earlier.is_empty()
            && self.deleted.is_empty()
    }

    /// The pupil's own games, by id.
    pub fn games(&self) -> impl Iterator<Item = (&String, &Text)> {
        self.texts.iter().filter(|(task, _)| is_game(task))
    }

    pub fn is_expired(&self, today: Date) -> bool {
        today - self.used >= LONG_MEMORY
    }

    /// The work after all of the update. Versions from typing give way, oldest first, before anything is refused.
    pub fn updated(&self, update: &Update, today: Date) -> Result<Self, Excess> {
        if update.texts().any(|text| text.len() > MAX_TEXT_BYTES) {
            return Err(Excess::Text);
        }
        let mut work = self.clone();
        update.changes.iter().for_each(|change| work.apply(change, today));
        update.game_change.iter().for_each(|change| work.change_game(change.clone()));
        if work.games().count() > MAX_GAMES {
            return Err(Excess::Games);
        }
        work.passed.extend(update.passed.iter().cloned());
        work.task = update.task.clone().or(work.task);
        if work != *self || today - self.used >= DAY {
            work.used = today;
        }
        let mut excess = work.encode().len().saturating_sub(MAX_WORK_BYTES);
        work.earlier.retain(|earlier| {
            let gives_way = earlier.is_from_typing && excess > 0;
            if gives_way {
                let bytes = serde_json::to_vec(earlier).expect("work is plain data");
                excess = excess.saturating_sub(bytes.len());
            }
            !gives_way
        });
        if excess > 0 { Err(Excess::Work) } else { Ok(work) }
    }

    fn apply(&mut self, change: &Change, today: Date) {
        let Change { task, text, kind, writer, date } = change.clone();
        if self.deleted.contains(&task)
            || self.texts.get(&task).is_some_and(|current| current.text == text)
        {
            return;
        }
        if kind == ChangeKind::Earlier {
            let date = date.map_or(today, |date| date.min(today));
            return self.keep(EarlierText { task, text, date, is_from_typing: false });
        }
        let new = Text { text, date: today, writer };
        let Some(old) = self.texts.insert(task.clone(), new) else { return };
        let is_replaced = kind == ChangeKind::Replaced || old.writer != writer;
        let latest = self.earlier.iter().rfind(|earlier| earlier.task == task);
        if is_replaced
            || removed_bytes(&old.text, &change.text) > LARGE_DELETION_BYTES.min(old.text.len() / 2)
            || latest.is_none_or(|it| old.date - it.date >= CHECKPOINT_PERIOD)
        {
            let Text { text, date, .. } = old;
            self.keep(EarlierText { task, text, date, is_from_typing: !is_replaced });
        }
    }

    fn change_game(&mut self, change: GameChange) {
        match change {
            GameChange::Share { game, source, allows_remix, key } => {
                let key = self.links.remove(&game).map(|link| link.key).or(key);
                let key = key.filter(|_| self.texts.contains_key(&game));
                self.links.extend(key.map(|key| (game, Link { key, source, allows_remix })));
            }
            GameChange::Refresh { game, source } => {
                _ = self.links.entry(game).and_modify(|link| link.source = source)
            }
            GameChange::TakeBack { game } => _ = self.links.remove(&game),
            GameChange::Delete { game } => {
                self.texts.remove(&game);
                self.links.remove(&game);
                self.earlier.retain(|earlier| earlier.task != game);
                self.deleted.retain(|deleted| *deleted != game);
                self.deleted.insert(0, game);
                self.deleted.truncate(MAX_DELETED_GAMES);
            }
        }
    }

    /// Each text is kept once for its task, with its latest date.
    fn keep(&mut self, mut new: EarlierText) {
        let same = self.earlier.iter().position(|it| it.task == new.task && it.text == new.text);
        if let Some(old) = same.map(|place| self.earlier.remove(place)) {
            new.date = new.date.max(old.date);
            new.is_from_typing &= old.is_from_typing;
        }
        if !new.text.trim().is_empty() {
            self.earlier.insert(self.earlier.partition_point(|it| it.date <= new.date), new);
        }
    }
}

/// How much of `old` lies between the beginning and the end that it shares with `new`.
fn removed_bytes(old: &str, new: &str) -> usize {
    let beginning = old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count();
    let [old, new] = [old, new].map(|text| &text.as_bytes()[beginning..]);
    old.len() - old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count()
}

impl From<Excess> for Words {
    fn from(excess: Excess) -> Self {
        match excess {
            Excess::Text => words!("work-text-too-long", kilobytes = MAX_TEXT_BYTES / 1000),
            Excess::Work => words!("work-too-large", kilobytes = MAX_WORK_BYTES / 1000),
            Excess::Games => words!("work-too-many-games", most = MAX_GAMES),
            Excess::Server => words!("work-server-full"),
        }
    }
}
