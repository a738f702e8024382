//! Carries one viewer's messages over plain requests, where a network lets no WebSocket through.
//!
//! ```text
//! GET  /r/CODE/poll                      whether the server can be reached
//! POST /r/CODE/poll?protocol=N&lang=L   the first message; answers [[-4, the connection's name]], or a refusal
//! POST /r/CODE/poll/send                 the connection's name, a space, and further messages one after the other
//! POST /r/CODE/poll/next                 the connection's name; answers [message, ...] as soon as there is one
//! ```
//!
//! Every answer is short and complete, so a proxy that holds answers until they end does no harm.

use actix_web::http::StatusCode;
use actix_web::web::{self, Bytes};
use actix_web::{HttpRequest, HttpResponse};

use super::entrance;
use super::mailbox::Mailbox;
use super::polled::{PolledConnections, named};
use crate::room::{MAX_MESSAGE_BYTES, Outgoing, Refusal, refusal_message, split_messages};
use crate::words::Language;

const CONNECTION_NAME: i8 = -4;
const MAX_BODY_BYTES: usize = 8 * MAX_MESSAGE_BYTES;

pub fn routes(config: &mut web::ServiceConfig) {
    let address = |rest| format!("{}/poll{rest}", entrance::ROOM_OR_EDITOR);
    config
        .route(&address(""), web::get().to(HttpResponse::NoContent))
        .route(&address(""), web::post().to(open))
        .route(&address("/next"), web::post().to(poll))
        .route(&address("/send"), web::post().to(send));
}

async fn open(
    request: HttpRequest,
    body: Bytes,
    connections: web::Data<PolledConnections>,
) -> HttpResponse {
    let caller = entrance::caller(&request);
    let (mailbox, queue) = Mailbox::queue();
    let connecting = async {
        let hello = within(body, MAX_MESSAGE_BYTES)?;
        entrance::find_room(&request, &hello)
            .await?
            .connect(mailbox, |room, token| room.handle_hello(&hello, caller, token))
    };
    let name = match connecting.await {
        Ok(connection) => {
            PolledConnections::open(connections, (connection, queue), caller.language)
        }
        Err(reason) => return refusal(StatusCode::OK, reason, caller.language),
    };
    answer(&[rmp_serde::to_vec(&(CONNECTION_NAME, name)).expect("writing to memory cannot fail")])
}

async fn poll(body: Bytes, connections: web::Data<PolledConnections>) -> HttpResponse {
    let Some(polled) = connections.find(&named(body).0) else {
        return HttpResponse::Gone().finish();
    };
    let Some(batch) = polled.poll().await else { return HttpResponse::Conflict().finish() };
    if batch.is_empty() {
        return HttpResponse::Gone().finish();
    }
    let messages = batch.into_iter().map(|outgoing| match outgoing {
        Outgoing::Message(message) => message,
        Outgoing::Refusal(refusal) => refusal_message(refusal, polled.language),
    });
    answer(&messages.collect::<Vec<_>>())
}

async fn send(body: Bytes, connections: web::Data<PolledConnections>) -> HttpResponse {
    let (name, body) = named(body);
    let Some(polled) = connections.find(&name) else { return HttpResponse::Gone().finish() };
    let outcome = within(body, MAX_BODY_BYTES).and_then(|body| {
        let mut connection = polled.connection.lock();
        split_messages(&body).try_for_each(|message| connection.report(Some(message?)))
    });
    if outcome.is_err() {
        connections.close(&name);
    }
    answer(outcome.err().map(|refusal| refusal_message(refusal, polled.language)).as_slice())
}

fn within(body: Bytes, limit: usize) -> Result<Bytes, Refusal> {
    if body.len() > limit { Err(Refusal::Oversized) } else { Ok(body) }
}

pub fn refusal(status: StatusCode, reason: Refusal, language: Language) -> HttpResponse {
    let mut answer = answer(&[refusal_message(reason, language)]);
    *answer.status_mut() = status;
    answer
}

fn answer(messages: &[Vec<u8>]) -> HttpResponse {
    let mut body = Vec::new();
    rmp::encode::write_array_len(&mut body, messages.len() as u32)
        .expect("writing to memory cannot fail");
    body.extend(messages.iter().flatten());
    HttpResponse::Ok().content_type("application/octet-stream").body(body)
}
