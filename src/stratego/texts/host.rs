//! The words on the host's tools.

use crate::stratego::rules::Team;
use crate::time::Steps;

pub const START: &str = "Start";
pub const ROUND: &str = "Round";
pub const END_ROUND: &str = "End the round";
pub const RESET_SCORE: &str = "Reset the score";
pub const TIME_LIMIT: &str = "Time limit";
pub const BOTS: &str = "Bots fill to";
pub const SKILL: &str = "Bots play";
pub const SKILLS: [&str; 3] = ["Easy", "Normal", "Hard"];
pub const EXTRAS_LABEL: &str = "Extras";
pub const EXTRAS: [&str; 4] = ["Artifacts", "Enemies", "Signals", "Veiled ranks"];
pub const TEAMS: &str = "Teams";
pub const SHUFFLE: &str = "Shuffle";
pub const EVEN: &str = "Make even";
pub const MAKE_CORE_COMMANDER: &str = "Make Core Commander";
pub const HAND_TO_BOT: &str = "Hand ship to a bot";

pub fn hold(held: bool) -> &'static str {
    if held { "Hold the start" } else { "Let rounds start" }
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
