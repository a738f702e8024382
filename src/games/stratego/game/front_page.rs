//! The game's banner and cards on the front page.

use crate::games::stratego::files::MESSAGES;
use askama::Template;
use space_stratego::game::CardButton::NewRoom;
use space_stratego::game::{Accent, Banner, Card, PageContext};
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

pub fn cards() -> [Card; 2] {
    let together = Card {
        heading: words!("front-together-heading"),
        text: words!("front-together-explained"),
        accent: Accent::Purple,
        main: NewRoom(words!("front-start-room"), &[]),
        others: vec![NewRoom(words!("front-host-class"), &[("class", "yes"), ("first_to", "3")])],
    };
    let alone = Card {
        heading: words!("front-alone-heading"),
        text: words!("front-alone-explained"),
        accent: Accent::Gold,
        main: NewRoom(words!("front-play-bots"), &[("bots", "5")]),
        others: vec![
            NewRoom(words!("front-easy-bots"), &[("bots", "5"), ("skill", "easy")]),
            NewRoom(words!("front-hard-bots"), &[("bots", "5"), ("skill", "hard")]),
        ],
    };
    [together, alone]
}
