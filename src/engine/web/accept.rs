//! Serves an accepted socket: on its room's thread if it is to be a WebSocket, and else where it is.

use std::net::SocketAddr;
use std::pin::Pin;
use std::rc::Rc;
use std::time::Duration;

use actix_service::Service;
use tokio::net::TcpStream;
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::affinity::{self, Job, RoomThread};
use super::batch::Batch;
use super::peer::{Peer, Stream};
use crate::room::Code;

/// A WebSocket's request follows its connection at once. One that comes later still works, at a higher cost.
const PEEKING_TIME: Duration = Duration::from_millis(200);
const PEEKED_BYTES: usize = 256;

/// One thread's way in to the routes.
pub struct Acceptor<Http> {
    http: Http,
    most_peers: usize,
}

impl<Http: Service<(Peer, Option<SocketAddr>)> + 'static> Acceptor<Http> {
    pub fn start(http: Http, most_peers: usize) -> std::io::Result<Rc<Self>> {
        let (acceptor, batch) = (Rc::new(Self { http, most_peers }), Batch::new()?);
        actix_web::rt::spawn(Rc::clone(&batch).keep_reading());
        actix_web::rt::spawn(Rc::clone(&acceptor).do_jobs(affinity::add_thread(), batch));
        Ok(acceptor)
    }

    /// Returns when the socket has closed, as that is how open sockets are counted.
    pub async fn accept(self: Rc<Self>, stream: TcpStream) -> std::io::Result<()> {
        stream.set_nodelay(true)?;
        let Some(code) = peek_at_room(&stream).await else {
            let address = stream.peer_addr().ok();
            _ = self.serve(stream, address).await;
            return Ok(());
        };
        let (thread, (open, closed)) = (RoomThread::of(code), oneshot::channel());
        _ = thread.jobs.send(Job::Serve(stream.into_std()?, open));
        _ = closed.await;
        Ok(())
    }

    async fn do_jobs(self: Rc<Self>, mut jobs: mpsc::UnboundedReceiver<Job>, batch: Rc<Batch>) {
        while let Some(job) = jobs.recv().await {
            match job {
                Job::Call(call) => call(Rc::clone(&batch)),
                Job::Serve(stream, open) => {
                    let address = stream.peer_addr().ok();
                    let Ok(stream) = batch.add(stream) else { continue };
                    let serving = self.serve(stream, address);
                    actix_web::rt::spawn(async {
                        _ = serving.await;
                        drop(open);
                    });
                }
            }
        }
    }

    /// Boxed, or the task that waits for a socket on another thread would be as large as one that serves it.
    fn serve(&self, stream: impl Stream, address: Option<SocketAddr>) -> Pin<Box<Http::Future>> {
        Box::pin(self.http.call((Peer::new(stream, self.most_peers), address)))
    }
}

async fn peek_at_room(stream: &TcpStream) -> Option<Code> {
    let mut start = [0; PEEKED_BYTES];
    let count = timeout(PEEKING_TIME, stream.peek(&mut start)).await.ok()?.ok()?;
    room_of_websocket(&String::from_utf8_lossy(&start[..count]))
}

/// This only chooses a thread. The routes decide what the request gets.
fn room_of_websocket(request: &str) -> Option<Code> {
    let path = request.strip_prefix("GET ")?.split([' ', '?']).next()?;
    let code = Code::parse(path.split_once("/r/")?.1.split('/').next()?).ok()?;
    (path.ends_with("/ws") || path.ends_with("/bot")).then_some(code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_request_for_a_websocket_names_a_room() {
        let room = |line| room_of_websocket(&format!("{line} HTTP/1.1\r\nReferer: /r/CCCCCC/ws"));
        for line in ["GET /r/BBBBBB/ws?protocol=1", "GET /games/r/BBBBBB/code/bot"] {
            assert_eq!(room(line), Code::parse("BBBBBB").ok(), "{line}");
        }
        for line in ["GET /r/BBBBBB", "GET /?/r/BBBBBB/ws", "POST /r/BBBBBB/bot", "GET /r/1/ws"] {
            assert_eq!(room(line), None, "{line}");
        }
    }
}
