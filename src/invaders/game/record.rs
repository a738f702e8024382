//! What a room stores of the game: the best scores, and no boards.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::contestant::Contestant;
use crate::game::{Company, Saved, SeatId};
use crate::invaders::scores::Scores;
use crate::invaders::sight::Mishap;
use crate::name::Name;
use crate::time::Step;

#[derive(Serialize, Deserialize)]
struct GameRecord {
    best: Vec<(Name, u32)>,
}

#[derive(Serialize, Deserialize)]
struct PersonRecord {
    /// They were in a game, and are owed a word on why it has ended.
    playing: bool,
}

/// The game of someone who has left counts as it stands.
pub fn save(
    scores: &Scores,
    contestants: &BTreeMap<SeatId, Contestant>,
    company: &Company,
) -> Saved {
    let (mut scores, mut people) = (scores_of(scores.best()), Vec::new());
    for (&seat, contestant) in contestants {
        let Some(person) = company.people.get(&seat) else { continue };
        let (is_under_way, has_left) = (contestant.is_under_way(), person.presence.is_gone());
        if is_under_way && has_left {
            scores.record(&person.name, contestant.board.score);
        }
        people.push((seat, PersonRecord { playing: is_under_way && !has_left }));
    }
    Saved::new(GameRecord { best: scores.best().into() }, people)
}

pub fn restore(
    seed: u64,
    saved: &Saved,
) -> serde_json::Result<(Scores, BTreeMap<SeatId, Contestant>)> {
    let contestant = |(&seat, record)| {
        let mishap = PersonRecord::deserialize(record)?.playing.then_some(Mishap::Restart);
        Ok((seat, Contestant::new(seed, Step::default(), mishap)))
    };
    let contestants = saved.people.iter().map(contestant).collect::<serde_json::Result<_>>()?;
    Ok((scores_of(&GameRecord::deserialize(&saved.game)?.best), contestants))
}

fn scores_of(best: &[(Name, u32)]) -> Scores {
    let mut scores = Scores::default();
    best.iter().for_each(|(name, score)| scores.record(name, *score));
    scores
}
