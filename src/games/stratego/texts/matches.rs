//! What is said of a match.

use super::names::clock;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::{Extras, Goal, Settings, Team};
use space_stratego::time::Steps;
use space_stratego::words::{Words, words};

/// What Start will begin, with the tiebreak.
pub fn plan(goal: Goal, settings: Settings) -> Words {
    let limit = settings.time_limit.map(|limit| clock(limit, None));
    let end = match limit {
        Some(time) if goal.is_match() => Some(words!("match-plan-tiebreak", time = time)),
        Some(time) => Some(words!("match-plan-draw", time = time)),
        None => None,
    };
    let length = if goal.is_match() { self::goal(goal) } else { words!("match-plan-no-end") };
    Words::joined([length, extras(settings.extras)].into_iter().chain(end), "  ·  ")
}

fn extras(Extras { artifacts, enemies, veiled_ranks, twists, .. }: Extras) -> Words {
    let all = [
        (twists, words!("match-plan-twists")),
        (artifacts, words!("stratego-tool-artifacts")),
        (enemies, words!("stratego-tool-enemies")),
        (veiled_ranks, words!("stratego-tool-veiled-ranks")),
    ];
    let on: Vec<Words> =
        all.into_iter().filter_map(|(is_on, name)| is_on.then_some(name)).collect();
    if on.is_empty() { words!("match-plan-plain") } else { Words::joined(on, ", ") }
}

/// Nothing, if there is no match.
pub fn goal(goal: Goal) -> Words {
    let wins = (goal.first_to > 0).then(|| words!("match-first-to", count = goal.first_to));
    Words::joined(wins.into_iter().chain(goal.time_left.map(time_left)), ", ")
}

/// In whole minutes, so that it changes seldom.
pub fn time_left(left: Steps) -> Words {
    words!("match-time-left", minutes = left.seconds_left().div_ceil(60))
}

pub fn match_result(winner: Option<Team>) -> Words {
    match winner {
        Some(Team::Purple) => words!("match-purple-wins"),
        Some(Team::Green) => words!("match-green-wins"),
        None => words!("match-drawn"),
    }
}
