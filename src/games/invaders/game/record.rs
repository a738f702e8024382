//! What a room stores of the game: the best scores and the contest, and no boards.

use serde::{Deserialize, Serialize};

use super::contest::{Contest, Entry, FinishedContest, LENGTHS_IN_MINUTES};
use super::contestant::Contestant;
use super::hall::Hall;
use crate::games::invaders::rules::Board;
use crate::games::invaders::scores::{Best, Scores};
use crate::games::invaders::sight::Mishap;
use space_stratego::game::{Roster, Saved, SeatId};
use space_stratego::name::Name;
use space_stratego::time::Step;

#[derive(Serialize, Deserialize)]
struct GameRecord {
    best: Vec<(Name, u32)>,
    /// A contest's length, or None for the shortest length.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    contest_minutes: Option<u32>,
    /// The time left in a running contest. It is rounded up, so that the record changes only once a minute.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    minutes_left: Option<u32>,
    /// All entries of the last contest. They are kept here too, as a forgotten person's own record is deleted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    figures: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct PersonRecord {
    /// The person was in a game, so after a restart they are told why it ended.
    playing: bool,
    /// The final score, if the person's game was over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game_over: Option<u32>,
    /// Which of the best scores are theirs, counted from 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    best: Vec<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    this_contest: Option<Entry>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_contest: Option<Entry>,
}

pub fn save(hall: &Hall, roster: &Roster) -> Saved {
    let Hall { contestants, scores, contest_minutes, contest, last_contest, .. } = hall;
    let people = contestants.iter().map(|(&seat, contestant)| {
        let is_here = roster.people.get(&seat).is_some_and(|person| !person.presence.is_gone());
        let places = scores.best().iter().enumerate().filter(|(_, best)| best.seat == Some(seat));
        let record = PersonRecord {
            playing: contestant.is_under_way() && is_here,
            game_over: contestant.board.is_over().then_some(contestant.board.score),
            best: places.map(|(place, _)| place).collect(),
            this_contest: contest.as_ref().and_then(|contest| contest.entries.get(&seat).copied()),
            last_contest: last_contest.entries.get(&seat).copied(),
        };
        (seat, record)
    });
    let game = GameRecord {
        best: scores.best().iter().map(|best| (best.name.clone(), best.score)).collect(),
        contest_minutes: Some(*contest_minutes).filter(|&it| it != LENGTHS_IN_MINUTES[0]),
        minutes_left: contest.as_ref().map(|it| it.time_left.seconds_left().div_ceil(60) as u32),
        figures: last_contest.figures.clone(),
    };
    Saved::new(game, people)
}

pub fn restore(seed: u64, saved: &Saved) -> serde_json::Result<Hall> {
    let game = GameRecord::deserialize(&saved.game)?;
    let people: Vec<(SeatId, PersonRecord)> = saved.people()?;
    let mut scores = Scores::default();
    for (place, (name, score)) in game.best.into_iter().enumerate() {
        let seat = people.iter().find(|(_, it)| it.best.contains(&place)).map(|(seat, _)| *seat);
        scores.record(Best { name, score, seat, game: None });
    }
    let contestants = people.iter().map(|(seat, record)| {
        let mut contestant =
            Contestant::new(seed, Step::default(), record.playing.then_some(Mishap::Restart));
        record.game_over.into_iter().for_each(|score| contestant.board = Board::ended(seed, score));
        (*seat, contestant)
    });
    let entries = |entry: fn(&PersonRecord) -> Option<Entry>| {
        people.iter().filter_map(|(seat, record)| Some((*seat, entry(record)?))).collect()
    };
    // A stored record may lack `figures`. They are then rebuilt from each person's own entry.
    let last_contest = match (entries(|it| it.last_contest), game.figures) {
        (entries, figures) if figures.is_empty() => FinishedContest::new(entries),
        (entries, figures) => FinishedContest { entries, figures },
    };
    Ok(Hall {
        contestants: contestants.collect(),
        scores,
        contest_minutes: game.contest_minutes.unwrap_or(LENGTHS_IN_MINUTES[0]),
        contest: game
            .minutes_left
            .map(|minutes| Contest::new(minutes, entries(|it| it.this_contest))),
        last_contest,
        ..Hall::new(seed)
    })
}
