//! A game that runs games which pupils have written, and the page on which they write them.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::pages::{PageContext, Task};
use super::roster::{Roster, SeatId};
use crate::words::{Language, Words};

/// The editor's page for making a game, at `/make`. Unlike at `/code`, the pupil plays by hand beside it.
pub struct Studio {
    /// The steps of its course, whose ids are `step-1` and so on. They have no text of their own, as they build one game.
    pub steps: Vec<Task>,
    /// HTML to stand beside the game, at `/r/CODE/make`.
    pub panel: fn(&PageContext) -> String,
    /// HTML for `/make`, which must find or make a room for one and go there.
    pub solo: fn(&PageContext) -> String,
}

/// The code of a game, and whose it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Script {
    /// The code.
    pub source: String,
    /// Who has asked for it to be run.
    pub origin: Origin,
    /// Its author's seat and its id in their work, if it is by someone in this room.
    pub author: Option<(SeatId, String)>,
}

/// Who has asked for a script to be run. All but a pupil's are for the whole room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// Its author, who is one among others in the room.
    Pupil,
    /// Its author, whose room this is.
    Owner,
    /// The host, who has chosen it among the pupils' games.
    Host,
    /// The form that made the room.
    Form,
    /// Someone who has followed its link. It must not be saved, as its author can take the link back.
    Link,
}

/// Running pupils' own games.
pub trait Authoring {
    /// Starts the script anew, in place of the one before it. An error tells its author why not.
    fn run(&mut self, script: Script, roster: &Roster) -> Result<(), Words>;

    /// Stops this author's script.
    fn stop(&mut self, author: SeatId, is_by_host: bool, roster: &Roster);

    /// Finds out whether the script that this author has just run does what the step asks. Their page is told.
    fn check(&mut self, author: SeatId, step: &str, roster: &Roster);

    /// Notes the tasks that this author has passed, for the host's board.
    fn credit(&mut self, author: SeatId, tasks: &[String]);

    /// Keeps nothing of a game that has been deleted.
    fn discard(&mut self, author: SeatId, game: &str, roster: &Roster);

    /// The id of this author's game that is running.
    fn running(&self, author: SeatId) -> Option<&str>;

    /// What the author's page is to be told. What their script has printed is told only once.
    fn poll_news(&mut self, author: SeatId, language: Language) -> Value;
}
