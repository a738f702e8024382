//! The front page, and what games need for their parts of any page.

use actix_web::HttpRequest;
use askama::Template;

use super::base_path::base_path;
use super::{assets, language};
use crate::game::{Catalog, Editor, Fields, GameId, GameKind, PageContext, editor_in, studio_in};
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
    /// The first is the large one. A game that brings none, and that can be played by hand, gets one with its title.
    fn play_buttons(&self) -> Vec<(GameId, Words, Fields)> {
        let buttons_of = |kind: &'static GameKind| {
            let own = &kind.presentation.play_buttons;
            let plain = (own.is_empty() && !kind.is_only_for_programs && kind.studio.is_none())
                .then(|| (kind.title.clone(), &[][..]));
            own.iter().cloned().chain(plain).map(|(label, fields)| (kind.id, label, fields))
        };
        self.catalog.iter().flat_map(buttons_of).collect()
    }

    fn hosted_room(&self) -> (GameId, Fields) {
        (self.catalog[0].id, self.catalog[0].presentation.host_fields)
    }

    fn editor(&self) -> Option<&'static Editor> {
        editor_in(self.catalog).map(|(_, editor)| editor)
    }

    fn studio_title(&self) -> Option<&'static Words> {
        studio_in(self.catalog).map(|(kind, _)| &kind.title)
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
