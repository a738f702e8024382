//! The game's banner and buttons on the front page, and its part of the guide.

use crate::games::stratego::files::MESSAGES;
use askama::Template;
use space_stratego::game::{Banner, PageContext, Presentation};
use space_stratego::words::words;

#[derive(Template)]
#[template(path = "stratego/templates/banner.html")]
struct Pictures<'a> {
    page: &'a PageContext,
}

pub fn banner() -> Banner {
    Banner {
        pictures: |page| Pictures { page }.to_string(),
        tagline: words!("front-tagline"),
        credit: words!("front-credit"),
    }
}

pub fn presentation() -> Presentation {
    Presentation {
        play_buttons: vec![
            (words!("front-play-bots"), &[("bots", "5")]),
            (words!("front-easy-bots"), &[("bots", "5"), ("skill", "easy")]),
        ],
        host_fields: &[("first_to", "3")],
        guide: Some(words!("stratego-guide")),
        privacy: None,
    }
}
