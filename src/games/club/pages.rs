//! The club's part of the guide, and the editor. `static/code/` has the editor's scripts.

use askama::Template;
use space_stratego::game::{Editor, PageContext, Presentation, Task};
use space_stratego::words::{Words, words};

use super::mission::Mission;
use crate::games::club::files::MESSAGES;

/// What one of the editor's pages has of its own.
pub struct DeskParts {
    pub script: &'static str,
    /// HTML for over the code. It must have the `#reference`.
    pub head: String,
    /// What someone alone is called.
    pub own_name: Words,
    pub empty_log: Words,
    pub has_missions: bool,
}

#[derive(Template)]
#[template(path = "club/templates/desk.html")]
struct Desk<'a> {
    page: &'a PageContext,
    parts: DeskParts,
    /// The ids of all tasks, with spaces between them.
    tasks: String,
}

#[derive(Template)]
#[template(path = "club/templates/missions.html")]
struct Missions<'a> {
    page: &'a PageContext,
}

#[derive(Template)]
#[template(path = "club/templates/solo.html")]
struct Solo<'a> {
    page: &'a PageContext,
}

pub fn presentation() -> Presentation {
    Presentation { guide: Some(words!("club-guide")), ..Presentation::default() }
}

pub fn editor() -> Editor {
    Editor {
        title: words!("club-name"),
        pitch: words!("front-club-explained"),
        tasks: tasks(),
        practice: "game=stratego&bots=5&skill=easy",
        panel: missions_desk,
        solo: |page| Solo { page }.to_string(),
        sandbox_script: "code/frame.js",
    }
}

/// The editor with its tools, for the missions and for the studio alike.
pub fn desk(page: &PageContext, parts: DeskParts) -> String {
    let tasks = Vec::from_iter(tasks().into_iter().map(|task| task.id)).join(" ");
    Desk { page, parts, tasks }.to_string()
}

fn missions_desk(page: &PageContext) -> String {
    let (head, own_name, empty_log) =
        (Missions { page }.to_string(), words!("code-own-name"), words!("code-log-empty"));
    desk(page, DeskParts { script: "code/main.js", head, own_name, empty_log, has_missions: true })
}

fn tasks() -> Vec<Task> {
    let missions = Mission::ALL.map(|mission| Task {
        id: mission.number().to_string(),
        title: Words::joined([mission.number().into(), mission.briefing().title], ". "),
        can_be_passed: true,
    });
    let matches = [("invaders", words!("invaders-name")), ("stratego", words!("stratego-name"))];
    let matches = matches.map(|(id, title)| Task { id: id.into(), title, can_be_passed: false });
    missions.into_iter().chain(matches).collect()
}

/// What the page's scripts replace with the name that a message is about.
fn blank(number: u8) -> String {
    format!("%{number}")
}
