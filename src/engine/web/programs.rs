//! Carries one program's messages, in JSON.
//!
//! ```text
//! GET  /r/CODE/bot?name=N&token=T   the WebSocket of `docs/programming.md`
//! ```
//!
//! The editor's page has private routes, for the seat that its painter holds. They have no secret in their address,
//! are under `make` in place of `code` for the studio, and begin with the message `{"name": N, "token": T}` instead.
//!
//! ```text
//! GET  /r/CODE/code/bot             the same WebSocket
//! POST /r/CODE/code/bot             where no WebSocket gets through; answers the name of a connection
//! POST /r/CODE/code/bot/next        that name, a space, and any orders; waits, and answers the latest message
//! ```

use std::convert::Infallible;
use std::time::Duration;

use actix_web::http::header::ContentType;
use actix_web::web::{self, Bytes};
use actix_web::{HttpRequest, HttpResponse};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::entrance::{self, PATIENCE};
use super::live_room::Connection;
use super::mailbox::Mailbox;
use super::polled::{PolledConnections, named};
use super::wire::{End, Heard, Wire, in_time};
use crate::room::{MAX_MESSAGE_BYTES, Outgoing, ProgramHello, Refusal, goodbye};
use crate::words::Language;

/// How long a program may be silent. It gets longer than a painter, as it may be slow or held by a debugger.
const SILENCE: Duration = Duration::from_secs(30);

pub fn routes(config: &mut web::ServiceConfig) {
    config
        .route(&format!("{}/bot", entrance::ROOM_OR_EDITOR), web::get().to(connect))
        .route("/r/{code}{editor:/code|/make}/bot", web::post().to(open_polled))
        .route("/r/{code}/{page:code|make}/bot/next", web::post().to(exchange));
}

async fn enter(
    request: HttpRequest,
    hello: Option<ProgramHello>,
) -> Result<(Connection, mpsc::Receiver<Outgoing>), Refusal> {
    let is_in_editor = entrance::is_from_editor(&request);
    let hello = ProgramHello { is_in_editor, ..hello.ok_or(Refusal::Malformed)? };
    let room = entrance::open_room(&request, hello.token.as_slice()).await?;
    let (mailbox, queue) = Mailbox::queue();
    Ok((room.connect(mailbox, |room, token| room.handle_program(hello, token))?, queue))
}

/// Reads the program's greeting from its address or its first message. None if it is malformed.
async fn hello(wire: &mut Wire, request: &HttpRequest) -> Result<Option<ProgramHello>, End> {
    if !entrance::is_from_editor(request) {
        return Ok(serde_urlencoded::from_str(request.query_string()).ok());
    }
    let received = timeout(PATIENCE, wire.stream.recv()).await.map_err(|_| End::Gone)?;
    let Heard::Text(hello) = wire.interpret(received).await? else { return Ok(None) };
    Ok(serde_json::from_slice(&hello).ok())
}

async fn connect(request: HttpRequest, body: web::Payload) -> actix_web::Result<HttpResponse> {
    let (response, mut wire) = Wire::upgrade(&request, body)?;
    super::metrics::spawn(async move {
        let Err(end) = converse(&mut wire, request).await;
        if let End::Refused(refusal) = end {
            let _ = say(&mut wire, goodbye(refusal)).await;
        }
        wire.close(end).await
    });
    Ok(response)
}

/// A ping follows each of the room's messages. Its pong tells that the message has been read, so none wait in a buffer.
async fn converse(wire: &mut Wire, request: HttpRequest) -> Result<Infallible, End> {
    let hello = hello(wire, &request).await?;
    let (mut connection, mut mailbox) = enter(request, hello).await?;
    loop {
        tokio::select! {
            // Sending restarts this timeout, but without pongs the room soon stops sending.
            received = timeout(SILENCE, wire.stream.recv()) => {
                match wire.interpret(received.map_err(|_| End::Gone)?).await? {
                    Heard::Text(orders) | Heard::Binary(orders) => {
                        if let Some(answer) = connection.order(&orders)? {
                            say(wire, answer).await?;
                        }
                    }
                    Heard::Pong => connection.note_reading(1)?,
                    Heard::Ping => connection.note_reading(0)?,
                }
            }
            outgoing = mailbox.recv() => match outgoing.ok_or(End::Gone)? {
                Outgoing::Message(message) => {
                    say(wire, message).await?;
                    in_time(wire.session.ping(b"")).await?;
                }
                Outgoing::Refusal(refusal) => return Err(refusal.into()),
            },
        }
    }
}

async fn say(wire: &mut Wire, json: Vec<u8>) -> Result<(), End> {
    in_time(wire.session.text(String::from_utf8(json).expect("JSON is UTF-8"))).await
}

async fn open_polled(
    request: HttpRequest,
    hello: Bytes,
    connections: web::Data<PolledConnections>,
) -> HttpResponse {
    match enter(request, serde_json::from_slice(&hello).ok()).await {
        Ok(connected) => HttpResponse::Ok().json(PolledConnections::open(
            connections,
            connected,
            Language::ENGLISH,
        )),
        Err(_) => HttpResponse::Gone().finish(),
    }
}

/// Takes orders and answers with the latest message. It gives no reasons, as the page's painter says why a
/// connection has ended, and the page sends no bad orders.
async fn exchange(body: Bytes, connections: web::Data<PolledConnections>) -> HttpResponse {
    let (name, orders) = named(body);
    let exchange = async {
        let polled = connections.find(&name).filter(|_| orders.len() <= MAX_MESSAGE_BYTES)?;
        if !orders.is_empty() {
            polled.connection.lock().order(&orders).ok()?;
        }
        let mut batch = polled.poll().await?;
        polled.connection.lock().note_reading(batch.len()).ok()?;
        if let Outgoing::Message(latest) = batch.pop()? { Some(latest) } else { None }
    };
    let Some(message) = exchange.await else {
        connections.close(&name);
        return HttpResponse::Gone().finish();
    };
    HttpResponse::Ok().content_type(ContentType::json()).body(message)
}
