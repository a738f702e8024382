//! What a program is told of how the round stands, and of what its own ship can do.

use serde::Serialize;

use super::names::{POWERS, TEAMS, name_in};
use crate::games::stratego::rules::{Culprit, Defeat, Outcome, Phase, Tiebreak, Twist};
use crate::games::stratego::sight::Sight;
use space_stratego::name::Name;
use space_stratego::time::Steps;

/// Pairs have Purple first.
#[derive(Default, Serialize)]
pub struct Round<'a> {
    seconds: f64,
    seconds_left: Option<f64>,
    twist: Option<Twist>,
    escape_seconds: f64,
    characters_left: [usize; 2],
    hits_on_commander: Option<[u32; 2]>,
    result: Option<RoundResult<'a>>,
}

#[derive(Serialize)]
struct RoundResult<'a> {
    winner: Option<&'static str>,
    cause: &'static str,
    by: Option<&'a Name>,
}

#[derive(Serialize)]
pub struct Power {
    kind: &'static str,
    seconds: f64,
}

/// To a tenth, rounded up, so that 0 means now.
pub fn seconds(time: Steps) -> f64 {
    Steps(10 * time.0).seconds_left() as f64 / 10.0
}

impl<'a> Round<'a> {
    pub fn of(sight: &'a Sight) -> Self {
        let overview = &sight.overview;
        let limit = overview.round_limit.filter(|_| overview.phase.is_in_game());
        Self {
            seconds: seconds(overview.round_time),
            seconds_left: limit
                .map(|it| seconds(Steps(it.0.saturating_sub(overview.round_time.0)))),
            twist: overview.twist,
            escape_seconds: seconds(overview.escape_left.unwrap_or_default()),
            characters_left: sight.characters_left.0,
            hits_on_commander: sight.hits_on_commander.map(|hits| hits.0),
            result: match &overview.phase {
                Phase::Finished { outcome, .. } => Some(RoundResult::of(outcome)),
                _ => None,
            },
        }
    }
}

impl<'a> RoundResult<'a> {
    fn of(outcome: &'a Outcome) -> Self {
        let (winner, (cause, by)) = match outcome {
            Outcome::Win { winner, defeat } => (Some(name_in(&TEAMS, *winner)), cause(defeat)),
            Outcome::CommandersMet => (None, cause(&Defeat::CommandersMet)),
            Outcome::BothLost => (None, ("both_lost", None)),
            Outcome::TimeUp => (None, ("time_up", None)),
            Outcome::Stopped | Outcome::Fault | Outcome::Restart => (None, ("stopped", None)),
        };
        Self { winner, cause, by }
    }
}

fn cause(defeat: &Defeat) -> (&'static str, Option<&Name>) {
    match defeat {
        Defeat::Captured { by } => ("captured", Some(by)),
        Defeat::ShotDown { by: Culprit::Player(by) } => ("shot_down", Some(by)),
        Defeat::ShotDown { .. } => ("shot_down", None),
        Defeat::Disconnected => ("disconnected", None),
        Defeat::CommandersMet => ("commanders_met", None),
        Defeat::Behind(Tiebreak::HitsOnCommander) => ("more_hits", None),
        Defeat::Behind(Tiebreak::CharactersLeft) => ("more_characters", None),
    }
}

impl Power {
    pub fn of(sight: &Sight) -> Option<Self> {
        sight
            .power
            .map(|(power, left)| Self { kind: name_in(&POWERS, power), seconds: seconds(left) })
    }
}
