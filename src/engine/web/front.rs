//! The front page, made of the games' cards, and what games need for their parts of any page.

use actix_web::HttpRequest;
use askama::Template;

use super::base_path::base_path;
use super::{assets, language};
use crate::game::{Accent, Card, CardButton, Catalog, GameId, GameKind, PageContext};
use crate::words::{Language, MESSAGES, Words, words};

#[derive(Template)]
#[template(path = "front.html")]
pub struct FrontPage<'a> {
    pub catalog: Catalog,
    pub language: Language,
    pub chosen: Option<Language>,
    pub problem: Option<&'a str>,
    pub typed_code: &'a str,
}

impl FrontPage<'_> {
    fn cards(&self) -> Vec<(GameId, Card)> {
        let cards_of = |kind: &'static GameKind| {
            let plain = kind.cards.is_empty().then(|| plain_card(&kind.title));
            kind.cards.iter().cloned().chain(plain).map(|card| (kind.id, card))
        };
        self.catalog.iter().flat_map(cards_of).collect()
    }

    fn pictures(&self) -> String {
        let banner = self.catalog[0].banner.as_ref();
        banner.map(|it| (it.pictures)(&context(self.language, self.chosen))).unwrap_or_default()
    }
}

pub fn page_context(request: &HttpRequest) -> PageContext {
    context(language::of_page(request), language::chosen(request))
}

fn context(language: Language, chosen: Option<Language>) -> PageContext {
    PageContext {
        language,
        base_path: base_path(),
        query: language::query(chosen),
        room_code: String::new(),
        nonce: String::new(),
        address_of: assets::address,
    }
}

fn plain_card(title: &Words) -> Card {
    Card {
        heading: title.clone(),
        text: words!("front-start-explained"),
        accent: Accent::Gold,
        main: CardButton::NewRoom(words!("front-start-room"), &[]),
        others: vec![CardButton::NewRoom(words!("front-host-class"), &[("class", "yes")])],
    }
}

/// The accent's class in `static/style/front.css`.
fn class_of(accent: &Accent) -> &'static str {
    match accent {
        Accent::Gold => "gold",
        Accent::Purple => "purple",
        Accent::Blue => "blue",
        Accent::Red => "red",
    }
}
