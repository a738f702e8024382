//! A game's lasting link. Its page has a button that makes a room to play it in.

use actix_web::http::StatusCode;
use actix_web::http::header::ContentType;
use actix_web::{HttpRequest, HttpResponse, web};
use askama::Template;

use super::base_path::base_path;
use super::pages::{self, Answer, Problem};
use super::requests::{page, read};
use super::studio::the_studio;
use super::{assets, language};
use crate::game::GameId;
use crate::words::{Language, MESSAGES, Words, words};
use crate::work::{Link, title_of};

#[derive(Template)]
#[template(path = "play.html")]
struct PlayPage {
    language: Language,
    chosen: Option<Language>,
    title: Words,
    game: GameId,
    link: Link,
}

pub fn routes(config: &mut web::ServiceConfig) {
    config
        .route("/play/{key}{slash:/?}", page(play))
        .route("/play/{key}/source", read().to(source));
}

async fn play(request: HttpRequest) -> Answer {
    let game = the_studio(&request)?.0.id;
    let link = pages::follow(&request, request.match_info().query("key")).await?;
    let (language, chosen) = (language::of_page(&request), language::chosen(&request));
    Ok(pages::html(
        StatusCode::OK,
        PlayPage { language, chosen, title: title_of(&link.source), game, link },
    ))
}

/// For the studio, which makes a remix of it.
async fn source(request: HttpRequest) -> Answer {
    the_studio(&request)?;
    match pages::follow(&request, request.match_info().query("key")).await? {
        Link { allows_remix: true, source, .. } => {
            Ok(HttpResponse::Ok().content_type(ContentType::plaintext()).body(source))
        }
        _ => Err(Problem::new(&request, StatusCode::FORBIDDEN, words!("games-no-remix"))),
    }
}
