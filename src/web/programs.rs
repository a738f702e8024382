//! Carries one program's messages, in JSON.
//!
//! ```text
//! GET  /r/CODE/bot?name=N&token=T   the WebSocket of `docs/programming.md`
//! ```
//!
//! The editor's page has private ones, for the seat that its painter holds:
//!
//! ```text
//! GET  /r/CODE/code/bot?token=T     the same WebSocket
//! POST /r/CODE/code/bot?token=T     where none gets through; answers the name of a line
//! POST /r/CODE/code/bot/LINE        orders, or nothing; answers the latest message as soon as there is one
//! ```

use std::sync::Arc;
use std::time::Duration;

use actix_http::ws::Message;
use actix_web::http::header::ContentType;
use actix_web::web::{self, Bytes};
use actix_web::{HttpRequest, HttpResponse};

use super::entrance;
use super::framing::{Framing, Heard};
use super::lines::{LinePath, Lines};
use super::live_room::LiveRoom;
use super::socket::Dialect;
use super::upgrade;
use super::wire::Wire;
use crate::room::{MAX_MESSAGE_BYTES, Outgoing, ProgramHello, Refusal, Room, ViewerId, goodbye};
use crate::words::Language;

/// Longer than a painter's, as a program may be slow, or held by a debugger.
const SILENCE: Duration = Duration::from_secs(30);

const DIALECT: Dialect = Dialect { silence: SILENCE, ping_period: None, hear, say };

pub fn routes(config: &mut web::ServiceConfig) {
    config
        .route("/r/{code}{editor:/code}/bot", web::post().to(open_line))
        .route("/r/{code}/code/bot/{line}", web::post().to(exchange));
}

pub fn socket_route(config: &mut web::ServiceConfig) {
    config.route(&format!("{}/bot", entrance::ROOM_OR_EDITOR), web::get().to(connect));
}

async fn find_room(request: HttpRequest) -> Result<(ProgramHello, Arc<LiveRoom>), Refusal> {
    let hello =
        serde_urlencoded::from_str(request.query_string()).map_err(|_| Refusal::Malformed)?;
    let hello = ProgramHello { is_in_editor: entrance::is_from_editor(&request), ..hello };
    Ok((hello, entrance::open_room(&request).await?))
}

async fn connect(request: HttpRequest) -> actix_web::Result<HttpResponse> {
    upgrade::accept(&request, |wire, request| Box::pin(converse(wire, request)))
}

async fn converse(wire: Wire, request: HttpRequest) {
    let ended = match find_room(request).await {
        Ok((hello, room)) => {
            room.attend(wire, DIALECT, |room, token| room.handle_program(hello, token)).await
        }
        Err(refusal) => Some((wire, refusal.into())),
    };
    if let Some((wire, end)) = ended {
        wire.close(end, |refusal| text(goodbye(refusal))).await;
    }
}

fn hear(
    heard: Heard,
    room: &mut Room,
    viewer: ViewerId,
    framing: &mut Framing,
) -> Result<(), Refusal> {
    match heard {
        Heard::Text(orders) | Heard::Binary(orders) => {
            if let Some(answer) = room.handle_orders(viewer, &orders) {
                framing.queue(text(answer));
            }
        }
        Heard::Pong => room.handle_reading(viewer, 1),
        Heard::Ping => {}
    }
    Ok(())
}

/// A ping follows each of the room's messages. Its pong tells that the message has been read, so none wait in a buffer.
fn say(json: Vec<u8>, framing: &mut Framing) {
    framing.queue(text(json));
    framing.queue(Message::Ping(Bytes::new()));
}

fn text(json: Vec<u8>) -> Message {
    Message::Text(String::from_utf8(json).expect("JSON is UTF-8").into())
}

async fn open_line(request: HttpRequest, lines: web::Data<Lines>) -> HttpResponse {
    let found = find_room(request).await;
    match found
        .and_then(|(hello, room)| room.connect(|room, token| room.handle_program(hello, token)))
    {
        Ok(connected) => HttpResponse::Ok().json(Lines::open(lines, connected, Language::ENGLISH)),
        Err(_) => HttpResponse::Gone().finish(),
    }
}

/// The page's painter says why a line has ended, and the page sends no bad orders.
async fn exchange(
    path: web::Path<LinePath>,
    orders: Bytes,
    lines: web::Data<Lines>,
) -> HttpResponse {
    let exchange = async {
        let line = lines.find(&path).filter(|_| orders.len() <= MAX_MESSAGE_BYTES)?;
        if !orders.is_empty() {
            line.connection.lock().order(&orders).ok()?;
        }
        let mut batch = line.poll().await?;
        line.connection.lock().note_reading(batch.len()).ok()?;
        if let Outgoing::Message(latest) = batch.pop()? { Some(latest) } else { None }
    };
    let Some(message) = exchange.await else {
        lines.close(&path);
        return HttpResponse::Gone().finish();
    };
    HttpResponse::Ok().content_type(ContentType::json()).body(message)
}
