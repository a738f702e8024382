//! What a game adds to the server's HTML pages.

use crate::words::{Language, Words};

/// Form fields for `POST /rooms`, as names and values.
pub type Fields = &'static [(&'static str, &'static str)];

/// The head and the foot of the front page.
pub struct Banner {
    /// HTML to stand over the title.
    pub pictures: fn(&PageContext) -> String,
    /// The line under the title.
    pub tagline: Words,
    /// The line at the foot of the page.
    pub credit: Words,
}

/// What a game says on the pages that all games share.
#[derive(Default)]
pub struct Presentation {
    /// The front page's buttons that begin play at once, each with the fields of its room.
    pub play_buttons: Vec<(Words, Fields)>,
    /// The fields of a room that the front page's Host makes, if this is the server's first game.
    pub host_fields: Fields,
    /// A paragraph for the teacher's guide.
    pub guide: Option<Words>,
    /// A paragraph for the privacy page, about whatever the game keeps longer than the room keeps its people.
    pub privacy: Option<Words>,
}

/// A page on which people write the code that plays for them. It works with any game that takes programs.
pub struct Editor {
    /// The title of the editor's pages.
    pub title: Words,
    /// A sentence about it for the front page.
    pub pitch: Words,
    /// All that a pupil can write code for.
    pub tasks: Vec<Task>,
    /// The form of the match that someone alone can try their code in, as a browser sends it.
    pub practice: &'static str,
    /// HTML to stand beside the game, at `/r/CODE/code`.
    pub panel: fn(&PageContext) -> String,
    /// HTML for `/code`, which must find or make a room for one and go there.
    pub solo: fn(&PageContext) -> String,
    /// The script, among the game's files, for the sandboxed frame at `/code/sandbox`.
    pub sandbox_script: &'static str,
}

/// Something that a pupil keeps one text for.
#[derive(Clone)]
pub struct Task {
    /// Its name in stored work and in files, which must never change.
    pub id: String,
    /// Its name on the host's board.
    pub title: Words,
    /// Whether there is a goal to reach, as in a mission and not in a match.
    pub can_be_passed: bool,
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
