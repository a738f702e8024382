//! What every kind of connection does first: find its room.

use std::sync::Arc;
use std::time::Duration;

use actix_web::{HttpRequest, web};
use serde::Deserialize;

use super::guard::Guard;
use super::live_room::LiveRoom;
use super::registry::Registry;
use super::{assets, language};
use crate::room::{Caller, Code, Refusal, Secret, credentials};

/// A peer that has sent nothing or read nothing for this long counts as gone.
pub const PATIENCE: Duration = Duration::from_secs(6);

/// What the address of every connection begins with.
pub const ROOM_OR_EDITOR: &str = "/r/{code}{editor:(?:/code|/make)?}";

#[derive(Deserialize)]
struct Query {
    protocol: u32,
}

/// The language and the kind of page of the painter that makes this request.
pub fn caller(request: &HttpRequest) -> Caller {
    let page = request.match_info().query("editor");
    Caller {
        language: language::of_connection(request),
        has_editor: page == "/code",
        has_studio: page == "/make",
        network: shared::<Guard>(request).network(request),
    }
}

pub fn is_from_editor(request: &HttpRequest) -> bool {
    !request.match_info().query("editor").is_empty()
}

/// Finds the room for a painter, whose first message is `hello`.
pub async fn find_room(request: &HttpRequest, hello: &[u8]) -> Result<Arc<LiveRoom>, Refusal> {
    if !web::Query::<Query>::from_query(request.query_string())
        .is_ok_and(|query| query.protocol == assets::protocol())
    {
        return Err(Refusal::OutOfDate);
    }
    open_room(request, &credentials(hello)).await
}

pub async fn open_room(
    request: &HttpRequest,
    credentials: &[Secret],
) -> Result<Arc<LiveRoom>, Refusal> {
    let (typed, registry) = (request.match_info().query("code"), shared::<Registry>(request));
    let code = Code::parse(typed).map_err(|_| Refusal::UnknownRoom)?;
    let room = if code.as_str() == typed {
        guarded(request, code, credentials, registry.open(code)).await?
    } else {
        // A proxy routes by the code as it is spelt, so this may be the wrong server, and must not take the room.
        look_up(request, code, credentials).await?;
        registry.get(code).ok_or(Refusal::Misspelt)?
    };
    if room.is_idle() && !registry.load.may_wake_room() {
        return Err(Refusal::ServerFull);
    }
    Ok(room)
}

/// Finds a room only to read from, without taking it over from another server.
pub async fn look_up(
    request: &HttpRequest,
    code: Code,
    credentials: &[Secret],
) -> Result<Arc<LiveRoom>, Refusal> {
    guarded(request, code, credentials, shared::<Registry>(request).peek(code)).await
}

/// Limits the guessing of codes. An address that has guessed too much still finds a room that it has a key or a
/// seat in.
async fn guarded(
    request: &HttpRequest,
    code: Code,
    credentials: &[Secret],
    finding: impl Future<Output = Result<Option<Arc<LiveRoom>>, Refusal>>,
) -> Result<Arc<LiveRoom>, Refusal> {
    let guard = shared::<Guard>(request);
    if !guard.may_ask_for(request, code) && !is_recognised(request, code, credentials).await {
        return Err(Refusal::TooManyGuesses);
    }
    let room = finding.await?;
    guard.note_answer(request, code, room.is_some());
    room.ok_or(Refusal::UnknownRoom)
}

async fn is_recognised(request: &HttpRequest, code: Code, credentials: &[Secret]) -> bool {
    let room = async { shared::<Registry>(request).peek(code).await.ok()? };
    !credentials.is_empty() && room.await.is_some_and(|room| room.recognises(credentials))
}

pub fn shared<T: 'static>(request: &HttpRequest) -> &web::Data<T> {
    request.app_data::<web::Data<T>>().expect("the app is built with it")
}
