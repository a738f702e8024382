//! The pages to read: what the server keeps about people, and a guide for teachers.

use actix_web::http::StatusCode;
use actix_web::{HttpRequest, HttpResponse, web};
use askama::Template;

use super::base_path::base_path;
use super::registry::Registry;
use super::requests::page;
use super::{assets, language, pages};
use crate::game::{Catalog, Presentation, editor_in};
use crate::room::{BREAK_TIME, MAX_MATCHES, SEAT_MEMORY, SNAPSHOT_LIFE};
use crate::time::LONG_MEMORY;
use crate::words::{Language, MESSAGES, Words, words};

/// Whom a school can ask about this server.
pub struct Contact(pub Option<String>);

#[derive(Template)]
#[template(path = "article.html")]
struct Article {
    language: Language,
    chosen: Option<Language>,
    title: Words,
    /// Each a heading and its text, in which a line is a paragraph.
    sections: Vec<(Words, Words)>,
}

pub fn routes(config: &mut web::ServiceConfig) {
    config.route("/privacy{slash:/?}", page(privacy)).route("/guide{slash:/?}", page(guide));
}

/// `tests/server/privacy.rs` checks what this page says.
async fn privacy(
    request: HttpRequest,
    registry: web::Data<Registry>,
    contact: web::Data<Contact>,
) -> HttpResponse {
    let (hours, days) = (SEAT_MEMORY.hours(), LONG_MEMORY.hours() / 24);
    let minutes = SNAPSHOT_LIFE.seconds_passed() / 60;
    let pupils = editor_in(registry.catalog).map(|_| words!("privacy-pupils", days = days));
    let of_games = of_games(registry.catalog, |it| &it.privacy).map(|(_, text)| text);
    let kept =
        [words!("privacy-players", hours = hours, minutes = minutes)].into_iter().chain(pupils);
    let kept =
        kept.chain([words!("privacy-season", days = days, matches = MAX_MATCHES)]).chain(of_games);
    let kept = kept.chain([words!("privacy-rooms", days = days)]);
    let lost = (!registry.site.keeps_rooms).then(|| words!("privacy-not-kept"));
    let contact = match &contact.0 {
        Some(contact) => words!("privacy-contact", contact = contact.as_str()),
        None => words!("privacy-no-contact"),
    };
    let sections = vec![
        (words!("privacy-short-heading"), words!("privacy-short")),
        (words!("privacy-kept-heading"), Words::joined(kept.chain(lost), "\n")),
        (words!("privacy-where-heading"), words!("privacy-where")),
        (words!("privacy-who-heading"), words!("privacy-who")),
        (words!("privacy-delete-heading"), words!("privacy-delete")),
        (words!("privacy-contact-heading"), contact),
    ];
    article(&request, words!("privacy-title"), sections)
}

async fn guide(request: HttpRequest, registry: web::Data<Registry>) -> HttpResponse {
    let next_week = match registry.site.keeps_rooms {
        true => words!("guide-next-week", hours = SEAT_MEMORY.hours()),
        false => words!("guide-not-kept"),
    };
    let minutes = BREAK_TIME.seconds_passed() / 60;
    let mut sections = vec![(words!("guide-begin-heading"), words!("guide-begin"))];
    sections.extend(of_games(registry.catalog, |it| &it.guide));
    sections.extend([
        (words!("guide-trouble-heading"), words!("guide-trouble")),
        (words!("guide-next-week-heading"), next_week),
        (words!("guide-shared-heading"), words!("guide-shared", minutes = minutes)),
    ]);
    article(&request, words!("guide-title"), sections)
}

/// The title and the paragraph of each game that has one.
fn of_games(
    catalog: Catalog,
    paragraph: fn(&Presentation) -> &Option<Words>,
) -> impl Iterator<Item = (Words, Words)> {
    catalog
        .iter()
        .filter_map(move |kind| Some((kind.title.clone(), paragraph(&kind.presentation).clone()?)))
}

fn article(request: &HttpRequest, title: Words, sections: Vec<(Words, Words)>) -> HttpResponse {
    let (language, chosen) = (language::of_page(request), language::chosen(request));
    pages::html(StatusCode::OK, Article { language, chosen, title, sections })
}
