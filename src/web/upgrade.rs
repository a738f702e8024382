//! Answers a request for a WebSocket, and then takes its socket out of the HTTP server's hands.

use std::io;
use std::pin::Pin;
use std::rc::Rc;

use actix_codec::{Encoder, Framed, FramedParts};
use actix_http::body::{BodySize, MessageBody, to_bytes};
use actix_http::{ConnectionType, Request, Response, h1, ws};
use actix_service::Service;
use actix_web::dev::ServiceResponse;
use actix_web::{HttpRequest, HttpResponse};
use tokio::io::AsyncWriteExt;

use super::framing::Framing;
use super::metrics::{Counted, TASKS};
use super::peer::Peer;
use super::wire::Wire;

pub type Conversation = fn(Wire, HttpRequest) -> Pin<Box<dyn Future<Output = ()>>>;

/// A route's answer, for the conversation to follow.
pub fn accept(
    request: &HttpRequest,
    conversation: Conversation,
) -> actix_web::Result<HttpResponse> {
    let mut response =
        HttpResponse::from(ws::handshake(request.head())?.finish()).map_into_boxed_body();
    response.extensions_mut().insert(conversation);
    Ok(response)
}

/// It lasts as long as the socket, which so still counts among those that the server may have open.
pub async fn serve<Body: MessageBody + 'static>(
    routes: Rc<impl Service<Request, Response = ServiceResponse<Body>, Error = actix_web::Error>>,
    request: Request,
    connection: Framed<Peer, h1::Codec>,
) -> actix_web::Result<()> {
    let _task = Counted::among(&TASKS);
    let (request, mut response) = routes.call(request).await?.into_parts();
    let conversation = response.extensions_mut().remove::<Conversation>();
    // On the heap, or else its size would stay with the task.
    let (peer, framing) = Box::pin(answer(response.into(), connection.into_parts())).await?;
    if let Some(conversation) = conversation {
        let (stream, _open) = peer.into_parts();
        conversation(Wire { stream, framing }, request).await;
    }
    Ok(())
}

/// Gives the peer back, with whatever it has sent after its request.
async fn answer(
    response: Response<impl MessageBody>,
    connection: FramedParts<Peer, h1::Codec>,
) -> io::Result<(Peer, Framing)> {
    let FramedParts { io: mut peer, mut codec, read_buf, mut write_buf, .. } = connection;
    let (mut head, body) = response.into_parts();
    let body = to_bytes(body).await.map_err(|_| io::ErrorKind::Other)?;
    let size = if head.upgrade() {
        BodySize::None
    } else {
        head.head_mut().set_connection_type(ConnectionType::Close);
        BodySize::Sized(body.len() as u64)
    };
    codec.encode(h1::Message::Item((head, size)), &mut write_buf)?;
    codec.encode(h1::Message::Chunk(Some(body)), &mut write_buf)?;
    peer.write_all(&write_buf).await?;
    let mut framing = Framing::default();
    framing.take_in(&read_buf);
    Ok((peer, framing))
}
