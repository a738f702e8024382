//! The club's card on the front page, and the editor. `static/code/` has the editor's scripts.

use askama::Template;
use space_stratego::game::{Accent, Card, CardButton, Editor, PageContext};
use space_stratego::words::words;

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

pub fn card() -> Card {
    Card {
        heading: words!("club-name"),
        text: words!("front-club-explained"),
        accent: Accent::Red,
        main: CardButton::Editor(words!("front-program")),
        others: vec![CardButton::NewRoom(words!("front-host-lesson"), &[("class", "yes")])],
    }
}

pub fn editor() -> Editor {
    Editor {
        title: words!("club-name"),
        panel: |page| Panel { page }.to_string(),
        solo: |page| Solo { page }.to_string(),
        sandbox_script: "code/frame.js",
    }
}

/// What the page's scripts replace with the name that a message is about.
fn blank(number: u8) -> String {
    format!("%{number}")
}
