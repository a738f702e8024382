//! The words of the spectator's page and of the replay.

use crate::time::Steps;

pub const AUTOMATIC: &str = "Automatic camera (Esc)";
pub const HINT: &str = "Click a planet or a player to follow";
pub const JOIN_WITH: &str = "Join with the code";
pub const REPLAY: &str = "Replay";
pub const LAST_ROUND: &str = "Replay the last round";
pub const BACK: &str = "Back 5 s";
pub const FORWARD: &str = "On 5 s";

pub fn behind(delay: Steps) -> String {
    if delay == Steps(0) { "Live".into() } else { format!("{} s behind", delay.seconds_left()) }
}

pub fn characters_left(count: usize) -> String {
    format!("{count} left")
}

pub fn draws(count: u32) -> String {
    super::counted(count.into(), "draw")
}

pub fn follow(what: impl std::fmt::Display) -> String {
    format!("Follow {what}")
}

pub fn following(name: impl std::fmt::Display, is_on_screen: bool) -> String {
    if is_on_screen { format!("Following {name}") } else { format!("{name} is not to be seen") }
}

pub fn play_or_pause(is_playing: bool) -> &'static str {
    if is_playing { "Pause" } else { "Play" }
}

pub fn speed(half_speeds: u8) -> String {
    format!("{}×", f32::from(half_speeds) / 2.0)
}
