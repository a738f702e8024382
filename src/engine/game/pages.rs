//! What a game adds to the server's HTML pages.

use crate::words::{Language, Words};

/// A game's card on the front page.
#[derive(Clone, Debug)]
pub struct Card {
    /// The heading at the top of the card.
    pub heading: Words,
    /// A sentence or two about the game.
    pub text: Words,
    /// The colour of the main button.
    pub accent: Accent,
    /// The large button.
    pub main: CardButton,
    /// Smaller buttons, side by side under the main one.
    pub others: Vec<CardButton>,
}

/// A button's label, and where it leads.
#[derive(Clone, Debug)]
pub enum CardButton {
    /// A button that makes a room for the card's game, with these form fields.
    NewRoom(Words, &'static [(&'static str, &'static str)]),
    /// A button that opens the [`Editor`], in a room for one.
    Editor(Words),
}

/// The colours of the front page's buttons.
#[derive(Clone, Copy, Debug)]
pub enum Accent {
    /// A gold button.
    Gold,
    /// A purple button.
    Purple,
    /// A blue button.
    Blue,
    /// A red button.
    Red,
}

/// The head and the foot of the front page.
pub struct Banner {
    /// HTML to stand over the title.
    pub pictures: fn(&PageContext) -> String,
    /// The line under the title.
    pub tagline: Words,
    /// The line at the foot of the page.
    pub credit: Words,
}

/// A page on which people write the code that plays for them. It works with any game that takes programs.
pub struct Editor {
    /// The title of the editor's pages.
    pub title: Words,
    /// HTML to stand beside the game, at `/r/CODE/code`.
    pub panel: fn(&PageContext) -> String,
    /// HTML for `/code`, which must make a room for one and go there.
    pub solo: fn(&PageContext) -> String,
    /// The script, among the game's files, for the sandboxed frame at `/code/sandbox`.
    pub sandbox_script: &'static str,
}

/// What a game needs in order to write its part of a page.
pub struct PageContext {
    /// The reader's language.
    pub language: Language,
    /// What every address of this server begins with.
    pub base_path: &'static str,
    /// What an address must end in to keep a language that the reader has chosen.
    pub query: String,
    /// The room's code, or empty outside a room.
    pub room_code: String,
    /// The content security policy's nonce, which lets the editor's page add style elements.
    pub nonce: String,
    pub(crate) address_of: fn(&str) -> String,
}

impl PageContext {
    /// The address of one of the game's files.
    pub fn file(&self, path: &str) -> String {
        (self.address_of)(path)
    }

    /// The words in the reader's language.
    pub fn say(&self, words: impl Into<Words>) -> String {
        self.language.say(&words.into())
    }
}
