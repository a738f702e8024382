//! A WebSocket with a limit on each message's size, and on how long sending may take.

use std::io::ErrorKind;

use actix_web::web::{self, Bytes};
use actix_web::{HttpRequest, HttpResponse};
use actix_ws::{
    AggregatedMessage, AggregatedMessageStream, CloseCode, Closed, ProtocolError, Session,
};
use tokio::time::timeout;

use super::entrance::PATIENCE;
use super::pieces::InPieces;
use crate::room::{MAX_MESSAGE_BYTES, Refusal};

pub enum End {
    Gone,
    Refused(Refusal),
}

pub struct Wire {
    pub session: Session,
    pub stream: AggregatedMessageStream,
}

pub enum Heard {
    Binary(Bytes),
    Text(Bytes),
    /// A ping, which has been answered already.
    Ping,
    Pong,
}

impl Wire {
    pub fn upgrade(
        request: &HttpRequest,
        body: web::Payload,
    ) -> actix_web::Result<(HttpResponse, Self)> {
        let (response, session, stream) = actix_ws::handle(request, body)?;
        let stream = stream.max_frame_size(MAX_MESSAGE_BYTES).aggregate_continuations();
        let response = response.map_body(|_, body| InPieces::of(body)).map_into_boxed_body();
        Ok((response, Self { session, stream: stream.max_continuation_size(MAX_MESSAGE_BYTES) }))
    }

    /// Sorts what the stream gave into a message or an end, and answers a ping.
    pub async fn interpret(
        &mut self,
        received: Option<Result<AggregatedMessage, ProtocolError>>,
    ) -> Result<Heard, End> {
        match received {
            Some(Ok(AggregatedMessage::Binary(message))) => Ok(Heard::Binary(message)),
            Some(Ok(AggregatedMessage::Text(message))) => Ok(Heard::Text(message.into_bytes())),
            Some(Ok(AggregatedMessage::Ping(bytes))) => {
                in_time(self.session.pong(&bytes)).await.map(|()| Heard::Ping)
            }
            Some(Ok(AggregatedMessage::Pong(_))) => Ok(Heard::Pong),
            Some(Ok(AggregatedMessage::Close(_))) | None => Err(End::Gone),
            Some(Err(ProtocolError::Overflow)) => Err(Refusal::Oversized.into()),
            // Fragments that are too long together. A broken connection gives this error too, but never gets the
            // reason.
            Some(Err(ProtocolError::Io(error))) if error.kind() == ErrorKind::Other => {
                Err(Refusal::Oversized.into())
            }
            Some(Err(_)) => Err(Refusal::Malformed.into()),
        }
    }

    /// Closes the socket. An error is ignored, as there is nothing more to do.
    pub async fn close(self, end: End) {
        let code = match end {
            End::Gone => CloseCode::Normal,
            End::Refused(Refusal::Oversized) => CloseCode::Size,
            End::Refused(refusal) if refusal.is_temporary() => CloseCode::Restart,
            End::Refused(_) => CloseCode::Policy,
        };
        let _ = in_time(self.session.close(Some(code.into()))).await;
    }
}

pub async fn in_time(sending: impl Future<Output = Result<(), Closed>>) -> Result<(), End> {
    timeout(PATIENCE, sending).await.ok().and_then(Result::ok).ok_or(End::Gone)
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        End::Refused(refusal)
    }
}
