//! Every text of the room's own screens.

use super::admission::Door;
use super::audience::Audience;
use crate::name::Name;

/// A setting's label, and its words for off and on.
pub type Switch = (&'static str, [&'static str; 2]);

pub const PAUSE: Switch = ("Game", ["Running", "Paused"]);
pub const NAMES: Switch = ("Names", ["Their own", "Generated"]);
pub const SOUND: Switch = ("Sound", ["Allowed", "Everyone muted"]);
pub const NEWCOMERS: &str = "Newcomers";
pub const SPECTATORS: &str = "Spectators";
pub const NO_REPLAY: &str =
    "There is no replay yet. It starts when a round has ended and the watching delay has passed.";
pub const SPECTATOR_LINK: &str = "The spectators' link";
pub const SPECTATOR_LINK_EXPLAINED: &str =
    "The spectators' link: whoever opens it can watch, and nothing more.";
pub const LET_ALL_IN: &str = "Let all in";
pub const LET_IN: &str = "Let in";
pub const TURN_AWAY: &str = "Turn away";
pub const READMIT: &str = "Readmit";
pub const REMOVE: &str = "Remove";
pub const RENAME: &str = "Rename";

pub const HOST_TOOLS: &str = "Host tools";
pub const INVITATION: &str = "Code and QR";
pub const PRIVATE_LINK: &str = "Private link";
pub const SAVE_LINK: &str = "You are the host. Save your private link";
pub const SAVE_LINK_BRIEFLY: &str = "Save your private link";
pub const BACK_TO_GAME: &str = "To the game";
pub const WATCH: &str = "Open the spectator's page";
pub const MORE: &str = "More";
pub const SELECT_SOMEONE: &str = "Select a name to see what you can do with that player";
pub const STANDING_IN: &str = "The host is away, and you have been here longest. Until they are back, rounds and bots are up to you.";
pub const LINK_EXPLAINED: &str = "Whoever opens this link is host of the room, on any device. Copy it to somewhere safe, and keep it off the projector.";
pub const YOUR_PRIVATE_LINK: &str = "Your private link";
pub const AND_TYPE: &str = "and type the code";
pub const OR_SCAN: &str = "or scan this";

pub const PAUSED: &str = "The host has paused the game";
pub const POOR_CONNECTION: &str = "Poor connection";
pub const NOT_SAVED: &str = "Score not saved yet";
pub const LOCKED: &str = "The host has locked this room. You get in as soon as it opens.";
pub const REMOVED: &str = "The host has removed you from this room.";
pub const KNOCK: &str = "The host lets each player in. Type your name.";
pub const WAITING: &str = "Waiting for the host to let you in";
pub const YOUR_NAME: &str = "Your name";
pub const ASK_TO_JOIN: &str = "Ask to join";

pub const IS_WAITING: &str = "waiting";
pub const IS_REMOVED: &str = "removed";
pub const IS_AWAY: &str = "away";
pub const IS_IDLE: &str = "idle";

pub fn door(door: Door) -> &'static str {
    match door {
        Door::Open => "Open",
        Door::Ask => "Ask me",
        Door::Locked => "Locked",
    }
}

pub fn audience(audience: Audience) -> &'static str {
    match audience {
        Audience::Everyone => "Anyone",
        Audience::Invited => "With my link",
        Audience::Nobody => "Nobody",
    }
}

pub fn watching(count: usize) -> String {
    format!("{count} watching")
}

pub fn at_the_door(count: usize) -> String {
    format!("{count} waiting")
}

pub fn people(count: usize) -> String {
    match count {
        0 => "Nobody has joined yet".into(),
        1 => "1 has joined".into(),
        _ => format!("{count} have joined"),
    }
}

pub fn go_to(origin: &str) -> String {
    format!("Go to {}", origin.split_once("//").map_or(origin, |(_, host)| host))
}

pub fn new_name(name: &Name) -> String {
    format!("New name for {name}")
}

/// No two of the first 621 seats share one.
pub fn generated_name(seat: u32) -> Name {
    const TRAITS: &str = "Brave Calm Clever Cosmic Daring Eager Gentle Golden Happy Jolly Keen Kind Lucky Merry Mighty \
        Nimble Noble Quick Silver Steady Sunny Swift Wise";
    const ANIMALS: &str = "Otter Falcon Panda Fox Koala Heron Lynx Dolphin Badger Owl Tiger Gecko Puffin Moose Raven \
        Seal Bison Crane Wolf Zebra Turtle Robin Llama Orca Hare Eagle Lion";
    let word = |words: &'static str| {
        words.split(' ').nth(seat as usize % words.split(' ').count()).unwrap_or_default()
    };
    Name::parse(&format!("{} {}", word(TRAITS), word(ANIMALS))).expect("the words are short")
}
