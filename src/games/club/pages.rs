//! The club's part of the guide, and the editor. `static/code/` has the editor's scripts.

use askama::Template;
use space_stratego::game::{Editor, PageContext, Presentation, Task};
use space_stratego::words::{Words, words};

use super::mission::Mission;
use crate::games::club::files::MESSAGES;

#[derive(Template)]
#[template(path = "club/templates/panel.html")]
struct Panel<'a> {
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
    let missions = Mission::ALL.map(|mission| Task {
        id: mission.number().to_string(),
        title: Words::joined([mission.number().into(), mission.briefing().title], ". "),
        can_be_passed: true,
    });
    let matches = [("invaders", words!("invaders-name")), ("stratego", words!("stratego-name"))];
    let matches = matches.map(|(id, title)| Task { id: id.into(), title, can_be_passed: false });
    Editor {
        title: words!("club-name"),
        pitch: words!("front-club-explained"),
        tasks: missions.into_iter().chain(matches).collect(),
        practice: "game=stratego&bots=5&skill=easy",
        panel: |page| Panel { page }.to_string(),
        solo: |page| Solo { page }.to_string(),
        sandbox_script: "code/frame.js",
    }
}

/// What the page's scripts replace with the name that a message is about.
fn blank(number: u8) -> String {
    format!("%{number}")
}
