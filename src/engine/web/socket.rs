//! Carries one painter's messages over a WebSocket.

use std::convert::Infallible;
use std::pin::pin;
use std::time::Duration;

use actix_web::web::{self, Bytes};
use actix_web::{HttpRequest, HttpResponse};
use tokio::time::{Instant, sleep, timeout};

use super::beat;
use super::entrance::{self, PATIENCE};
use super::mailbox::Mailbox;
use super::wire::{End, Heard, Wire, in_time};
use crate::room::{Caller, Refusal, refusal_message};

/// The browser itself answers pings, so even a hidden tab keeps its seat.
const PING_PERIOD: Duration = Duration::from_secs(2);

/// Upgrades even where it will refuse, as a browser tells a page nothing about a failed upgrade.
pub async fn connect(request: HttpRequest, body: web::Payload) -> actix_web::Result<HttpResponse> {
    let (response, mut wire) = Wire::upgrade(&request, body)?;
    let caller = entrance::caller(&request);
    super::metrics::spawn(async move {
        let Err(end) = converse(&mut wire, request, caller).await;
        if let End::Refused(refusal) = end {
            let _ = in_time(wire.session.binary(refusal_message(refusal, caller.language))).await;
        }
        wire.close(end).await
    });
    Ok(response)
}

async fn converse(
    wire: &mut Wire,
    request: HttpRequest,
    caller: Caller,
) -> Result<Infallible, End> {
    let hello = timeout(PATIENCE, hello(wire)).await.map_err(|_| End::Gone)??;
    let room = entrance::find_room(&request, &hello).await?;
    drop(request);
    let (mailbox, mut refusal) = Mailbox::of_socket(wire.session.clone());
    let mut connection =
        room.connect(mailbox, |room, token| room.handle_hello(&hello, caller, token))?;
    let mut pings = beat::every(PING_PERIOD);
    // The timer is reset only when it runs out, so that a message costs no timer operation.
    let (mut last_heard, mut silence) = (Instant::now(), pin!(sleep(PATIENCE)));
    loop {
        tokio::select! {
            received = wire.stream.recv() => {
                last_heard = Instant::now();
                connection.report(for_room(wire.interpret(received).await?)?.as_deref())?;
            }
            refusal = &mut refusal => return Err(refusal.map_or(End::Gone, End::Refused)),
            _ = pings.tick() => in_time(wire.session.ping(b"")).await?,
            () = &mut silence => match last_heard + PATIENCE {
                end if end <= Instant::now() => return Err(End::Gone),
                end => silence.as_mut().reset(beat::from(end)),
            },
        }
    }
}

async fn hello(wire: &mut Wire) -> Result<Bytes, End> {
    // A ping or two may come first, but no flood of them.
    for _ in 0..8 {
        let received = wire.stream.recv().await;
        if let Some(hello) = for_room(wire.interpret(received).await?)? {
            return Ok(hello);
        }
    }
    Err(Refusal::Flooding.into())
}

/// The message for the room, or none for a ping or a pong.
fn for_room(heard: Heard) -> Result<Option<Bytes>, Refusal> {
    match heard {
        Heard::Binary(message) => Ok(Some(message)),
        Heard::Text(_) => Err(Refusal::Malformed),
        Heard::Ping | Heard::Pong => Ok(None),
    }
}
