//! The studio, and the game's parts of the guide and the privacy page. `static/code/make/` has the studio's scripts.

use askama::Template;
use space_stratego::game::{PageContext, Presentation, Studio};
use space_stratego::words::words;

use super::course::{Edit, INVADERS, STEPS, Step};
use super::files::MESSAGES;
use super::{examples, sheet};
use crate::games::club::{DeskParts, desk};

/// All that a sketch can use, in groups that each begin with `# ` and a name.
const NAMES: &str = include_str!("names.txt");

#[derive(Template)]
#[template(path = "sketch/templates/studio.html")]
struct Head<'a> {
    page: &'a PageContext,
}

#[derive(Template)]
#[template(path = "sketch/templates/solo.html")]
struct Solo<'a> {
    page: &'a PageContext,
}

pub fn presentation() -> Presentation {
    Presentation {
        guide: Some(words!("sketch-guide")),
        privacy: Some(words!("sketch-privacy")),
        ..Presentation::default()
    }
}

pub fn studio() -> Studio {
    Studio {
        steps: STEPS.iter().map(Step::task).collect(),
        panel,
        solo: |page| Solo { page }.to_string(),
    }
}

fn panel(page: &PageContext) -> String {
    let (head, own_name, empty_log) =
        (Head { page }.to_string(), words!("make-own-name"), words!("make-log-empty"));
    desk(
        page,
        DeskParts { script: "code/make/main.js", head, own_name, empty_log, has_missions: false },
    )
}

/// `npm run clips` records them.
fn clip_of(step: &Step) -> String {
    format!("code/make/clips/{}.webp", step.number)
}

/// The names in this group, each with its parameters.
pub fn names_in(group: &str) -> Vec<String> {
    let names = NAMES.split("# ").find_map(|part| part.strip_prefix(group)).unwrap_or_default();
    names.split_whitespace().map(|form| form.replace(',', ", ")).collect()
}
