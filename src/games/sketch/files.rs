//! The game's messages, and the files that browsers fetch.

use rust_embed::Embed;
use space_stratego::words::Messages;

pub static MESSAGES: Messages = Messages::of::<Locales>();

#[derive(Embed)]
#[folder = "src/games/sketch/locales"]
struct Locales;

#[derive(Embed)]
#[folder = "src/games/sketch/static"]
pub struct Files;
