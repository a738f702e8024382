//! Carries one viewer's messages over a WebSocket.

use std::sync::Arc;
use std::time::Duration;

use actix_web::web::{self, Bytes};
use actix_web::{HttpRequest, HttpResponse};
use actix_ws::{
    AggregatedMessage, AggregatedMessageStream, CloseCode, Closed, ProtocolError, Session,
};
use serde::Deserialize;
use tokio::time::{Instant, interval_at, timeout};

use super::live_room::LiveRoom;
use super::registry::Registry;
use crate::room::{Code, MAX_MESSAGE_BYTES, Outgoing, Refusal, VERSION};

/// The browser itself answers pings, so even a hidden tab keeps its seat.
const PING_PERIOD: Duration = Duration::from_secs(2);

/// A peer that has been silent for this long, or has taken nothing, is gone.
const PATIENCE: Duration = Duration::from_secs(6);

#[derive(Deserialize)]
pub struct Query {
    protocol: Option<u32>,
}

enum End {
    Gone,
    Refused(Refusal),
}

struct Socket {
    session: Session,
    stream: AggregatedMessageStream,
}

/// Upgrades even where it will refuse, as a browser tells a page nothing about a failed upgrade.
pub async fn connect(
    request: HttpRequest,
    body: web::Payload,
    code: web::Path<String>,
    query: web::Query<Query>,
    registry: web::Data<Registry>,
) -> actix_web::Result<HttpResponse> {
    let (response, session, stream) = actix_ws::handle(&request, body)?;
    let stream = stream.max_frame_size(MAX_MESSAGE_BYTES).aggregate_continuations();
    let socket = Socket { session, stream: stream.max_continuation_size(MAX_MESSAGE_BYTES) };
    let room = match query.protocol {
        Some(VERSION) => {
            Code::parse(&code).ok().and_then(|code| registry.get(code)).ok_or(Refusal::UnknownRoom)
        }
        _ => Err(Refusal::OutOfDate),
    };
    actix_web::rt::spawn(socket.run(room));
    Ok(response)
}

impl Socket {
    async fn run(mut self, room: Result<Arc<LiveRoom>, Refusal>) {
        let Err(end) = self.converse(room).await;
        let farewell = async {
            let code = match end {
                End::Gone => CloseCode::Normal,
                End::Refused(refusal) => {
                    self.session.binary(refusal.message()).await?;
                    if refusal == Refusal::Oversized { CloseCode::Size } else { CloseCode::Policy }
                }
            };
            self.session.close(Some(code.into())).await
        };
        // Whether or not the peer hears it, there is nothing more to do.
        let _ = in_time(farewell).await;
    }

    async fn converse(
        &mut self,
        room: Result<Arc<LiveRoom>, Refusal>,
    ) -> Result<std::convert::Infallible, End> {
        let hello = timeout(PATIENCE, self.hello()).await.map_err(|_| End::Gone)??;
        let mut connection = room?.connect(&hello)?;
        let mut pings = interval_at(Instant::now() + PING_PERIOD, PING_PERIOD);
        let mut last_heard = Instant::now();
        loop {
            tokio::select! {
                received = self.stream.recv() => {
                    last_heard = Instant::now();
                    if let Some(report) = self.unwrap(received).await? {
                        connection.report(&report)?;
                    }
                }
                outgoing = connection.next() => match outgoing.ok_or(End::Gone)? {
                    Outgoing::Message(message) => in_time(self.session.binary(message)).await?,
                    Outgoing::Refusal(refusal) => return Err(refusal.into()),
                },
                _ = pings.tick() => {
                    if last_heard.elapsed() >= PATIENCE {
                        return Err(End::Gone);
                    }
                    in_time(self.session.ping(b"")).await?;
                }
            }
        }
    }

    async fn hello(&mut self) -> Result<Bytes, End> {
        loop {
            let received = self.stream.recv().await;
            if let Some(hello) = self.unwrap(received).await? {
                return Ok(hello);
            }
        }
    }

    /// The message for the room, unless it is the WebSocket's own housekeeping.
    async fn unwrap(
        &mut self,
        received: Option<Result<AggregatedMessage, ProtocolError>>,
    ) -> Result<Option<Bytes>, End> {
        match received {
            Some(Ok(AggregatedMessage::Binary(message))) => Ok(Some(message)),
            Some(Ok(AggregatedMessage::Ping(bytes))) => {
                in_time(self.session.pong(&bytes)).await.map(|()| None)
            }
            Some(Ok(AggregatedMessage::Pong(_))) => Ok(None),
            Some(Ok(AggregatedMessage::Close(_))) | None => Err(End::Gone),
            Some(Err(ProtocolError::Overflow)) => Err(Refusal::Oversized.into()),
            // How a message that is too long in its pieces together is reported.
            Some(Err(ProtocolError::Io(error)))
                if error.to_string().contains("continuation size") =>
            {
                Err(Refusal::Oversized.into())
            }
            Some(Ok(AggregatedMessage::Text(_)) | Err(_)) => Err(Refusal::Malformed.into()),
        }
    }
}

async fn in_time(sending: impl Future<Output = Result<(), Closed>>) -> Result<(), End> {
    timeout(PATIENCE, sending).await.ok().and_then(Result::ok).ok_or(End::Gone)
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        End::Refused(refusal)
    }
}
