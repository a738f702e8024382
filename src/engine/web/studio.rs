//! The pages on which pupils make games, and their Run button.
//!
//! ```text
//! POST /r/CODE/make/run    a `RunRequest` in JSON; answers {"refusal": null, or words for the pupil}
//! ```

use std::slice;

use actix_web::{HttpRequest, HttpResponse, web};
use serde_json::json;

use super::guard::Guard;
use super::pages::{self, Answer, Problem};
use super::requests::page;
use super::{editor, entrance, language};
use crate::game::{GameKind, Studio, studio_in};
use crate::room::{Refusal, RunRequest};
use crate::words::{MESSAGES, Words, words};

pub fn routes(config: &mut web::ServiceConfig) {
    config
        .route("/make{slash:/?}", page(alone))
        .route("/r/{code}/{page:make}{slash:/?}", page(studio))
        .route("/r/{code}/make/run", web::post().to(run));
}

pub fn the_studio(request: &HttpRequest) -> Result<(&'static GameKind, &'static Studio), Problem> {
    studio_in(pages::catalog(request)).ok_or_else(|| Problem::no_page(request))
}

async fn alone(request: HttpRequest) -> Answer {
    let (kind, studio) = the_studio(&request)?;
    Ok(editor::solo_page(&request, &kind.title, studio.solo))
}

async fn studio(request: HttpRequest) -> Answer {
    let (kind, studio) = the_studio(&request)?;
    editor::room_page(&request, &kind.title, studio.panel).await
}

async fn run(request: HttpRequest, body: web::Bytes, guard: web::Data<Guard>) -> HttpResponse {
    let running = async {
        let run: RunRequest = serde_json::from_slice(&body).map_err(|_| Refusal::Malformed)?;
        if !guard.may_run(&request) {
            return Err(words!("games-too-many-runs"));
        }
        let room = entrance::open_room(&request, slice::from_ref(&run.token)).await?;
        room.with_room(|room| room.handle_run(run))
    };
    let refusal = running.await.err().map(|why: Words| language::of_page(&request).say(&why));
    HttpResponse::Ok().json(json!({ "refusal": refusal }))
}
