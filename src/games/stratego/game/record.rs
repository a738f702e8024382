//! What a room stores of the game: settings, score, teams and the scorebook.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::scorebook::{Entries, Entry, FinishedMatch, Scorebook};
use super::seat_state::{Assignment, SeatState, player_id};
use crate::games::stratego::arena::Arena;
use crate::games::stratego::bot::Style;
use crate::games::stratego::rules::tuning::TEAM_SIZE;
use crate::games::stratego::rules::{Extras, Goal, Outcome, PerTeam, Phase, Score, Team};
use space_stratego::game::{Saved, SeatId};
use space_stratego::time::Steps;

#[derive(Serialize, Deserialize)]
struct GameRecord {
    purple: u32,
    green: u32,
    draws: u32,
    /// The current round, or the next one if none is on.
    round: u32,
    /// People were in a round, so after a restart they are told why it ended.
    in_round: bool,
    time_limit_seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "Not::not")]
    bot_flies_on: bool,
    spectator_delay_seconds: u32,
    bots: usize,
    skill: Style,
    artifacts: bool,
    enemies: bool,
    signals: bool,
    veiled_ranks: bool,
    /// This and `burst` are left out when they are as usual.
    #[serde(skip_serializing_if = "Option::is_none")]
    escape: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    burst: Option<bool>,
    #[serde(default, skip_serializing_if = "Not::not")]
    twists: bool,
    #[serde(default, skip_serializing_if = "MatchRecord::is_blank")]
    matches: MatchRecord,
}

/// Pairs have Purple first.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct MatchRecord {
    first_to: u8,
    /// Rounded up, so that the record changes once a minute.
    minutes_left: Option<u32>,
    closed: bool,
    led: bool,
    won: [u32; 2],
    last: Option<[u32; 2]>,
    /// All entries of the last match. They are kept here too, as a forgotten person's own record is deleted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    figures: Vec<Entry>,
}

impl MatchRecord {
    fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Serialize, Deserialize)]
struct PersonRecord {
    team: Option<Team>,
    #[serde(default, skip_serializing_if = "Not::not")]
    placed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    this_match: Option<Entry>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_match: Option<Entry>,
}

type SeatStates = BTreeMap<SeatId, SeatState>;

pub struct Restored {
    pub arena: Arena,
    /// The spectators' delay.
    pub delay: Steps,
    pub seat_states: SeatStates,
    pub book: Scorebook,
}

/// What a record means by leaving out `escape` or `burst`.
fn is_usually_on(extras: Extras) -> bool {
    extras.artifacts || extras.enemies || extras.signals || extras.veiled_ranks
}

pub fn save(arena: &Arena, delay: Steps, seat_states: &SeatStates, book: &Scorebook) -> Saved {
    let world = &arena.world;
    let Extras { artifacts, enemies, signals, veiled_ranks, escape, burst, twists } =
        world.settings.extras;
    let unless_usual = |is_on| (is_on != is_usually_on(world.settings.extras)).then_some(is_on);
    let seconds = |time: Steps| time.seconds_passed() as u32;
    let is_over = matches!(world.phase, Phase::Finished { .. });
    let game = GameRecord {
        purple: world.score.wins[Team::Purple],
        green: world.score.wins[Team::Green],
        draws: world.score.draws,
        round: world.round + u32::from(is_over),
        in_round: world.is_in_game() && arena.has_people(),
        time_limit_seconds: world.settings.time_limit.map(seconds),
        bot_flies_on: world.settings.bot_flies_on,
        spectator_delay_seconds: seconds(delay),
        bots: arena.bots.team_size,
        skill: arena.bots.styles[Team::Purple],
        artifacts,
        enemies,
        signals,
        veiled_ranks,
        escape: unless_usual(escape),
        burst: unless_usual(burst),
        twists,
        matches: MatchRecord {
            first_to: world.goal.first_to,
            minutes_left: world.goal.time_left.map(|left| left.seconds_left().div_ceil(60) as u32),
            closed: world.goal.is_closed,
            led: world.settings.is_led,
            won: book.matches_won.0,
            last: book.last_match.as_ref().map(|last| last.wins.0),
            figures: book.last_match.iter().flat_map(|last| last.figures.clone()).collect(),
        },
    };
    let people = seat_states.iter().map(|(&seat, seat_state)| {
        let assignment = world.player(player_id(seat)).map(Assignment::of).or(seat_state.away_from);
        let record = PersonRecord {
            team: assignment.map(|assignment| assignment.team),
            placed: assignment.is_some_and(|assignment| assignment.is_placed),
            this_match: book.running.get(&seat).copied(),
            last_match: book.last_match.as_ref().and_then(|last| last.entries.get(&seat).copied()),
        };
        (seat, record)
    });
    Saved::new(game, people)
}

pub fn restore(seed: u64, saved: &Saved) -> serde_json::Result<Restored> {
    let record = GameRecord::deserialize(&saved.game)?;
    let GameRecord { artifacts, enemies, signals, veiled_ranks, twists, .. } = record;
    let others = Extras { artifacts, enemies, signals, veiled_ranks, twists, ..Extras::default() };
    let [escape, burst] =
        [record.escape, record.burst].map(|it| it.unwrap_or(is_usually_on(others)));
    let steps = |seconds: u32| Steps::whole_seconds(seconds.into());
    let mut arena = Arena::new(seed, record.bots.min(TEAM_SIZE));
    arena.bots.styles = PerTeam([record.skill; 2]);
    let world = &mut arena.world;
    world.round = record.round;
    world.score = Score { wins: PerTeam([record.purple, record.green]), draws: record.draws };
    world.settings.time_limit = record.time_limit_seconds.map(steps);
    world.settings.bot_flies_on = record.bot_flies_on;
    world.settings.extras = Extras { escape, burst, ..others };
    let MatchRecord { first_to, minutes_left, closed, led, won, last, figures } = record.matches;
    let time_left = minutes_left.map(|minutes| steps(minutes.saturating_mul(60)));
    (world.goal, world.settings.is_led) = (Goal { first_to, time_left, is_closed: closed }, led);
    if record.in_round {
        world.finish(Outcome::Restart);
    }

    let people: Vec<(SeatId, PersonRecord)> = saved.people()?;
    let entries = |entry: fn(&PersonRecord) -> Option<Entry>| -> Entries {
        people.iter().filter_map(|(seat, record)| Some((*seat, entry(record)?))).collect()
    };
    let last_match = last.map(|wins| {
        let entries = entries(|it| it.last_match);
        // A stored record may lack `figures`. They are then rebuilt from each person's own entry.
        let figures =
            if figures.is_empty() { entries.values().copied().collect() } else { figures };
        FinishedMatch { wins: PerTeam(wins), entries, figures }
    });
    let running = entries(|it| it.this_match);
    let book = Scorebook { matches_won: PerTeam(won), running, open_round: None, last_match };
    let seat_states = people.iter().map(|(seat, record)| {
        let assignment = record.team.map(|team| Assignment { team, is_placed: record.placed });
        (*seat, SeatState::away_from(assignment))
    });
    Ok(Restored {
        arena,
        delay: steps(record.spectator_delay_seconds),
        seat_states: seat_states.collect(),
        book,
    })
}
