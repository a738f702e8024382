//! What a room stores of the game: the best scores, and no boards.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::scores::Scores;
use super::{Entry, Invaders, Mishap, Person};
use crate::game::{Presence, SeatId};
use crate::name::Name;

#[derive(Serialize, Deserialize)]
struct Record {
    held: bool,
    best: Vec<(Name, u32)>,
}

#[derive(Serialize, Deserialize)]
struct SeatRecord {
    /// They were in a game, and are owed a word on why it has ended.
    playing: bool,
}

impl Invaders {
    pub fn restore(seed: u64, record: &Value) -> serde_json::Result<Self> {
        let Record { held, best } = Record::deserialize(record)?;
        Ok(Self { scores: scores_of(&best), ..Self::new(seed).held(held) })
    }
}

fn scores_of(best: &[(Name, u32)]) -> Scores {
    let mut scores = Scores::default();
    best.iter().for_each(|(name, score)| scores.record(name, *score));
    scores
}

/// The game of someone who has gone counts as it stands.
pub fn of_game(game: &Invaders) -> Value {
    let mut scores = scores_of(game.scores.best());
    let gone = game.people.values().filter(|person| person.presence.is_gone());
    for entry in gone.flat_map(|person| &person.entry).filter(|entry| entry.is_under_way()) {
        scores.record(&entry.name, entry.board.score);
    }
    json!(Record { held: game.held, best: scores.best().into() })
}

pub fn of_seat(game: &Invaders, seat: SeatId) -> Value {
    let person = game.people.get(&seat).filter(|person| !person.presence.is_gone());
    let entry = person.and_then(|person| person.entry.as_ref());
    json!(SeatRecord { playing: entry.is_some_and(Entry::is_under_way) })
}

pub fn reseat(
    game: &mut Invaders,
    seat: SeatId,
    name: Name,
    record: &Value,
) -> serde_json::Result<()> {
    let mishap = SeatRecord::deserialize(record)?.playing.then_some(Mishap::Restart);
    let entry = Some(Entry { mishap, ..Entry::new(name, game.seed, game.now) });
    let presence = Presence::Disconnected;
    game.people.insert(seat, Person { presence, entry, ..Person::default() });
    Ok(())
}
