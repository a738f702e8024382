//! Where a room puts what is for one connection. It never waits for that.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use actix_ws::Session;
use tokio::sync::{mpsc, oneshot};
use tokio::task::coop::unconstrained;

use crate::room::{Outgoing, Refusal};

/// More than a viewer may have unpainted, so only a dead connection fills it. A WebSocket's own queue is as long.
const QUEUE_LENGTH: usize = 32;

pub enum Mailbox {
    Queue(mpsc::Sender<Outgoing>),
    /// Frames go straight to the socket, so that none has to wake the connection's task.
    Socket {
        session: Session,
        refusal: Option<oneshot::Sender<Refusal>>,
    },
}

impl Mailbox {
    /// The receiver closes if the room cuts the viewer off.
    pub fn queue() -> (Self, mpsc::Receiver<Outgoing>) {
        let (sender, receiver) = mpsc::channel(QUEUE_LENGTH);
        (Self::Queue(sender), receiver)
    }

    /// The receiver gets the room's refusal, or closes if the room cuts the viewer off.
    pub fn of_socket(session: Session) -> (Self, oneshot::Receiver<Refusal>) {
        let (sender, receiver) = oneshot::channel();
        (Self::Socket { session, refusal: Some(sender) }, receiver)
    }

    /// Returns false if it is full, or the connection has gone.
    pub fn put(&mut self, outgoing: Outgoing) -> bool {
        match (self, outgoing) {
            (Self::Queue(sender), outgoing) => sender.try_send(outgoing).is_ok(),
            (Self::Socket { session, .. }, Outgoing::Message(message)) => {
                // Tokio would else make a room with many viewers wait, as if their queues were full.
                let sending = pin!(unconstrained(session.binary(message)));
                matches!(sending.poll(&mut Context::from_waker(Waker::noop())), Poll::Ready(Ok(())))
            }
            (Self::Socket { refusal, .. }, Outgoing::Refusal(reason)) => {
                refusal.take().is_some_and(|sender| sender.send(reason).is_ok())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use actix_web::rt::System;
    use actix_web::test::TestRequest;
    use actix_web::{FromRequest, HttpResponse, web};

    use super::*;

    async fn socket() -> (Mailbox, HttpResponse) {
        let headers = [
            ("upgrade", "websocket"),
            ("connection", "upgrade"),
            ("sec-websocket-version", "13"),
            ("sec-websocket-key", "dGhlIHNhbXBsZSBub25jZQ=="),
        ];
        let request = headers.into_iter().fold(TestRequest::get(), TestRequest::insert_header);
        let request = request.to_http_request();
        let body = web::Payload::extract(&request).await.unwrap();
        let (response, session, _) = actix_ws::handle(&request, body).unwrap();
        (Mailbox::of_socket(session).0, response)
    }

    #[test]
    fn each_of_many_sockets_takes_as_much_in_one_step_as_a_queue_does() {
        let capacity = |mailbox: &mut Mailbox| {
            (0..100).take_while(|_| mailbox.put(Outgoing::Message(vec![0]))).count()
        };
        System::new().block_on(async {
            let (mut queue, _unread) = Mailbox::queue();
            assert_eq!(capacity(&mut queue), QUEUE_LENGTH);
            for _ in 0..400 {
                let (mut mailbox, _unread) = socket().await;
                assert_eq!(capacity(&mut mailbox), QUEUE_LENGTH);
            }
        });
    }
}
