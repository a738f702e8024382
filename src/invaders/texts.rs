//! Every text of the game that a player reads.

use super::MAX_PLAYERS;

pub const TITLE: &str = "SPACE INVADERS";
pub const TAGLINE: &str = "The bugs are coming for the houses. Only the baby is awake.";
pub const YOUR_NAME: &str = "Your name";
pub const PLAY: &str = "Play";
pub const PLAY_AGAIN: &str = "Play again";
pub const JUST_WATCH: &str = "Just watch";
pub const RANKING: &str = "Playing now";
pub const BEST_SCORES: &str = "Best scores";
pub const GAME_OVER: &str = "Game over";
pub const PAUSED: &str = "Paused";
pub const HELD: &str = "Get ready";
pub const HELD_EXPLAINED: &str = "The host is holding the start";
pub const TOUCH: &str = "Hold an arrow to move, and the bolt to shoot";
pub const GUN: &str = "GUN";
pub const NOBODY_YET: &str = "Nobody yet";
pub const WAITING_FOR_PLAYERS: &str = "Each player's board will show here";

pub const START: &str = "Start";
pub const HOLD: &str = "Hold the start";
pub const RELEASE: &str = "Let games start";
pub const BOARDS: &str = "Boards";
pub const RESTART: &str = "Restart all";
pub const CLEAR_SCORES: &str = "Clear best scores";

pub fn keys(muted: bool) -> String {
    let sound = if muted { "M turns the sound on" } else { "M mutes" };
    format!("Arrows or A D move  ·  Space shoots  ·  {sound}")
}

pub fn full() -> String {
    format!("This room is full: it has {MAX_PLAYERS} players")
}

pub fn score(score: u32) -> String {
    format!("Score {score}")
}

pub fn wave(wave: u32) -> String {
    format!("Wave {wave}")
}

pub fn points(points: u32) -> String {
    format!("{points} points")
}

pub fn lives(lives: u8) -> String {
    format!("{lives} {} left", if lives == 1 { "life" } else { "lives" })
}

pub fn final_score(score: u32) -> String {
    format!("{GAME_OVER}, with {}. Enter or a click plays again", points(score))
}

pub fn room(code: &str) -> String {
    format!("Room {code}")
}

pub fn situation(held: bool, boards: usize) -> String {
    format!("Boards {}: {boards}", if held { "ready" } else { "in play" })
}

pub fn mishap(mishap: super::Mishap) -> &'static str {
    match mishap {
        super::Mishap::Fault => "A fault in the server ended your game. This is a new one",
        super::Mishap::Restart => "The server restarted, which ended your game. This is a new one",
    }
}
