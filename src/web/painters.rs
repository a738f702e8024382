//! Carries one painter's messages over a WebSocket.

use std::time::Duration;

use actix_http::ws::Message;
use actix_web::web::{self, Bytes};
use actix_web::{HttpRequest, HttpResponse};
use tokio::time::timeout;

use super::entrance::{self, PATIENCE};
use super::framing::{End, Framing, Heard};
use super::socket::Dialect;
use super::upgrade;
use super::wire::Wire;
use crate::room::{Refusal, Room, ViewerId, refusal_message};

/// The browser itself answers pings, so even a hidden tab keeps its seat.
const PING_PERIOD: Duration = Duration::from_secs(2);

const DIALECT: Dialect = Dialect { silence: PATIENCE, ping_period: Some(PING_PERIOD), hear, say };

pub fn socket_route(config: &mut web::ServiceConfig) {
    config.route(&format!("{}/ws", entrance::ROOM_OR_EDITOR), web::get().to(connect));
}

/// Upgrades even where it will refuse, as a browser tells a page nothing about a failed upgrade.
async fn connect(request: HttpRequest) -> actix_web::Result<HttpResponse> {
    upgrade::accept(&request, |wire, request| Box::pin(converse(wire, request)))
}

async fn converse(mut wire: Wire, request: HttpRequest) {
    let caller = entrance::caller(&request);
    let entering = async {
        let hello = timeout(PATIENCE, hello(&mut wire)).await.map_err(|_| End::Gone)??;
        Ok((hello, entrance::find_room(&request).await?))
    };
    let entered = entering.await;
    drop(request);
    let ended = match entered {
        Ok((hello, room)) => {
            room.attend(wire, DIALECT, |room, token| room.handle_hello(&hello, caller, token)).await
        }
        Err(end) => Some((wire, end)),
    };
    if let Some((wire, end)) = ended {
        let last_words =
            |refusal| Message::Binary(refusal_message(refusal, caller.language).into());
        wire.close(end, last_words).await;
    }
}

async fn hello(wire: &mut Wire) -> Result<Bytes, End> {
    // A ping or two may come first, but no flood of them.
    for _ in 0..8 {
        if let Some(hello) = for_room(wire.hear().await?)? {
            return Ok(hello);
        }
    }
    Err(Refusal::Flooding.into())
}

fn hear(heard: Heard, room: &mut Room, viewer: ViewerId, _: &mut Framing) -> Result<(), Refusal> {
    for_room(heard)?.map_or(Ok(()), |report| room.handle_report(viewer, &report))
}

fn say(message: Vec<u8>, framing: &mut Framing) {
    framing.queue(Message::Binary(message.into()));
}

/// None for the WebSocket's own housekeeping.
fn for_room(heard: Heard) -> Result<Option<Bytes>, Refusal> {
    match heard {
        Heard::Binary(message) => Ok(Some(message)),
        Heard::Text(_) => Err(Refusal::Malformed),
        Heard::Ping | Heard::Pong => Ok(None),
    }
}
