//! The host's page of all pupils' games, from which one is put on, stopped or deleted.

use actix_web::http::StatusCode;
use actix_web::{HttpRequest, web};
use askama::Template;
use serde::Deserialize;

use super::class_files::{HostRequest, read_all};
use super::pages::{self, Answer};
use super::registry::Registry;
use super::requests::read;
use super::store::NotSaved;
use super::studio::the_studio;
use super::{assets, language};
use crate::room::{Code, HostOrder, ListedMember, Secret};
use crate::words::{Language, MESSAGES, Words, words};
use crate::work::{GameChange, Update, Work, WorkId, title_of};

#[derive(Template)]
#[template(path = "games.html")]
struct GamesPage<'a> {
    language: Language,
    code: Code,
    token: &'a Secret,
    notice: Option<Words>,
    pupils: Vec<(&'a ListedMember, Work)>,
}

/// The button that was pressed, and the game that it stood by.
#[derive(Deserialize)]
struct Press {
    order: Order,
    work: WorkId,
    game: String,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Order {
    PutOn,
    Stop,
    TakeBack,
    Delete,
}

pub fn routes(config: &mut web::ServiceConfig) {
    // Without a token it says how to get the page.
    config
        .route("/r/{code}/games", web::post().to(serve))
        .route("/r/{code}/games", read().to(serve));
}

async fn serve(request: HttpRequest, form: web::Bytes, registry: web::Data<Registry>) -> Answer {
    the_studio(&request)?;
    let mut host = HostRequest::check(&request, &form).await?;
    let is_of_class =
        |press: &Press| host.class.members.iter().any(|it| it.work == Some(press.work));
    let mut notice = None;
    if let Some(press) = serde_urlencoded::from_bytes(&form).ok().filter(is_of_class) {
        notice = Some(obey(press, host.code, &registry).await.unwrap_or(words!("games-not-done")));
        host = HostRequest::check(&request, &form).await?;
    }
    let mut pupils = read_all(&request, &host).await?;
    pupils.retain(|(_, work)| work.games().next().is_some());
    let language = language::of_page(&request);
    Ok(pages::html(
        StatusCode::OK,
        GamesPage { language, code: host.code, token: &host.token, notice, pupils },
    ))
}

/// Says what was done. None if the game is gone, or the store has failed.
async fn obey(
    Press { order, work, game }: Press,
    code: Code,
    registry: &Registry,
) -> Option<Words> {
    let store = &registry.store;
    let stored =
        store.read_work(code, work).await.inspect_err(|fault| fault.report("reading work")).ok()?;
    let source = stored.games().find(|(id, _)| **id == game)?.1.text.clone();
    let title = title_of(&source);
    let (change, for_room, done) = match order {
        Order::PutOn => {
            (None, Some(HostOrder::PutOn { source }), words!("games-is-on", game = title))
        }
        Order::Stop => (None, Some(HostOrder::Stop), words!("games-is-stopped", game = title)),
        Order::TakeBack => (
            Some(GameChange::TakeBack { game: game.clone() }),
            None,
            words!("games-link-is-gone", game = title),
        ),
        Order::Delete => {
            let done = words!("games-is-deleted", game = title);
            (Some(GameChange::Delete { game: game.clone() }), Some(HostOrder::Discard), done)
        }
    };
    let update = Update { game_change: change, ..Update::default() };
    if let Err(failure) =
        store.update_work((code, work), &update, &registry.work_quota, |_| true).await
    {
        if let NotSaved::Fault(fault) = failure {
            fault.report("saving work");
        }
        return None;
    }
    // In a room that is not open nothing runs, and nobody is there to play.
    match (for_room, registry.get(code)) {
        (Some(order), Some(room)) => {
            room.with_room(|room| room.handle_host_order((work, &game), order))
        }
        (Some(HostOrder::PutOn { .. }), None) => return None,
        _ => {}
    }
    Some(done)
}
