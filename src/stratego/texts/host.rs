//! The words on the host's tools.

use crate::stratego::rules::{Phase, Team};
use crate::stratego::sight::Overview;
use crate::time::Steps;

pub const START: &str = "Start";
pub const ROUND: &str = "Round";
pub const END_ROUND: &str = "End the round";
pub const RESET_SCORE: &str = "Reset the score";
pub const TIME_LIMIT: &str = "Time limit";
pub const BOTS: &str = "Bots fill to";
pub const SKILL: &str = "Bots play";
pub const SKILLS: [&str; 3] = ["Easy", "Normal", "Hard"];
pub const EXTRAS_LABEL: &str = "Extras, between rounds";
pub const EXTRAS: [&str; 4] = ["Artifacts", "Enemies", "Signals", "Veiled ranks"];
pub const DELAY: &str = "Watching delay";
pub const TEAMS: &str = "Teams";
pub const SHUFFLE: &str = "Shuffle";
pub const EVEN: &str = "Make even";
pub const MAKE_CORE_COMMANDER: &str = "Make Core Commander";
pub const HAND_TO_BOT: &str = "Hand ship to a bot";

/// The one in force says how it is, and the other what it does.
pub fn hold(holds: bool, is_held: bool) -> &'static str {
    match (holds, is_held) {
        (true, true) => "The start is held",
        (true, false) => "Hold the start",
        (false, true) => "Let rounds start",
        (false, false) => "Rounds start by themselves",
    }
}

/// `lacking` are the teams with no Core Commander.
pub fn situation(overview: &Overview, lacking: &[Team]) -> String {
    let state = match (&overview.phase, lacking) {
        (Phase::Setup, []) => "Both teams are ready".into(),
        (Phase::Setup, [team]) => {
            format!("Someone on {} must pick the Core Commander", super::team(*team))
        }
        (Phase::Setup, _) => "Someone on each team must pick the Core Commander".into(),
        (Phase::Countdown { until }, _) => super::countdown(*until - overview.now),
        (Phase::InGame { .. }, _) => {
            format!("A round is on: {}", super::clock(overview.round_time, None))
        }
        (Phase::Finished { outcome, .. }, _) => super::outcome(outcome).0,
    };
    let [purple, green] = overview.score.wins.0;
    format!("{state}  ·  Purple {purple}, Green {green}")
}

pub fn time_limit(limit: Option<Steps>) -> String {
    limit.map_or("No limit".into(), |limit| format!("{} min", limit.seconds_passed() / 60))
}

pub fn bots(team_size: usize) -> String {
    if team_size == 0 { "No bots".into() } else { team_size.to_string() }
}

pub fn move_to(team: Team) -> String {
    format!("Move to {}", super::team(team))
}

pub fn delay(delay: Steps) -> String {
    if delay == Steps(0) { "None".into() } else { format!("{} s", delay.seconds_passed()) }
}
