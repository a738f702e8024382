//! Sockets that are read together, just before a step.
//!
//! A report is of no use until its room's next step, and waking a thread for each costs more than handling it. So
//! the runtime does not watch these sockets. They have a poll of their own, which is asked and never waited for.

use std::cell::RefCell;
use std::future::poll_fn;
use std::io::{self, ErrorKind, Read, Write};
use std::net::Shutdown;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use mio::{Events, Interest, Token};
use slab::Slab;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::sync::{Mutex, Notify};
use tokio::time::{Instant, sleep_until};

use super::beat;

/// A message passes through this many tasks on its way to a room: actix's, and the connection's own.
const HOPS: usize = 2;
const EVENTS_AT_A_TIME: usize = 256;
/// A buffer is cleared before it is read into, and a report is far shorter than this.
const BYTES_AT_A_TIME: usize = 512;

/// One thread's sockets.
pub struct Batch {
    sockets: RefCell<Sockets>,
    has_grown: Notify,
    turn: Mutex<()>,
}

struct Sockets {
    poll: mio::Poll,
    events: Events,
    readiness: Slab<Readiness>,
}

struct Readiness {
    may_be_readable: bool,
    waiting: Waker,
}

pub struct BatchedStream {
    stream: mio::net::TcpStream,
    key: usize,
    batch: Rc<Batch>,
}

impl Batch {
    pub fn new() -> io::Result<Rc<Self>> {
        let (poll, events) = (mio::Poll::new()?, Events::with_capacity(EVENTS_AT_A_TIME));
        let sockets = RefCell::new(Sockets { poll, events, readiness: Slab::new() });
        Ok(Rc::new(Self { sockets, has_grown: Notify::new(), turn: Mutex::new(()) }))
    }

    /// The stream must be non-blocking.
    pub fn add(self: &Rc<Self>, stream: std::net::TcpStream) -> io::Result<BatchedStream> {
        let mut stream = mio::net::TcpStream::from_std(stream);
        let Sockets { poll, readiness, .. } = &mut *self.sockets.borrow_mut();
        let token = Token(readiness.vacant_key());
        poll.registry().register(&mut stream, token, Interest::READABLE | Interest::WRITABLE)?;
        let key =
            readiness.insert(Readiness { may_be_readable: true, waiting: Waker::noop().clone() });
        self.has_grown.notify_one();
        Ok(BatchedStream { stream, key, batch: Rc::clone(self) })
    }

    /// Returns once all that has come has reached its room. Rooms take turns, so that one's frames leave before the
    /// next one's step.
    pub async fn take_turn(&self) {
        let _turn = self.turn.lock().await;
        self.sockets.borrow_mut().wake_ready();
        for _ in 0..HOPS {
            let_woken_tasks_run().await;
        }
    }

    /// Keeps the sockets going whose room does not run.
    pub async fn keep_reading(self: Rc<Self>) {
        loop {
            while self.sockets.borrow().readiness.is_empty() {
                self.has_grown.notified().await;
            }
            sleep_until(beat::from(Instant::now())).await;
            self.sockets.borrow_mut().wake_ready();
        }
    }
}

/// Goes to the back of the thread's queue. Tokio's `yield_now` promises no order.
async fn let_woken_tasks_run() {
    let mut has_waited = false;
    poll_fn(|context| {
        if std::mem::replace(&mut has_waited, true) {
            return Poll::Ready(());
        }
        context.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}

impl Sockets {
    fn wake_ready(&mut self) {
        // What a failed poll has missed, the next one gets.
        while self.poll.poll(&mut self.events, Some(Duration::ZERO)).is_ok() {
            for event in &self.events {
                if let Some(socket) = self.readiness.get_mut(event.token().0) {
                    socket.may_be_readable = true;
                    socket.waiting.wake_by_ref();
                }
            }
            if self.events.iter().count() < EVENTS_AT_A_TIME {
                return;
            }
        }
    }
}

impl BatchedStream {
    fn with_readiness<T>(&self, act: impl FnOnce(&mut Readiness) -> T) -> T {
        act(&mut self.batch.sockets.borrow_mut().readiness[self.key])
    }
}

impl AsyncRead for BatchedStream {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        self.with_readiness(|socket| {
            if socket.may_be_readable {
                let space = buffer.initialize_unfilled_to(buffer.remaining().min(BYTES_AT_A_TIME));
                match (&self.stream).read(space) {
                    Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                    read => return Poll::Ready(read.map(|count| buffer.advance(count))),
                }
            }
            socket.may_be_readable = false;
            socket.waiting.clone_from(context.waker());
            Poll::Pending
        })
    }
}

impl AsyncWrite for BatchedStream {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        match (&self.stream).write(bytes) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                self.with_readiness(|socket| socket.waiting.clone_from(context.waker()));
                Poll::Pending
            }
            written => Poll::Ready(written),
        }
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(self.stream.shutdown(Shutdown::Write))
    }
}

impl Drop for BatchedStream {
    fn drop(&mut self) {
        let Sockets { poll, readiness, .. } = &mut *self.batch.sockets.borrow_mut();
        _ = poll.registry().deregister(&mut self.stream);
        readiness.remove(self.key);
    }
}

#[cfg(test)]
mod tests {
    use std::net::{TcpListener, TcpStream};

    use actix_web::rt::{System, spawn};
    use tokio::sync::mpsc;
    use tokio::time::sleep;

    use super::*;

    #[test]
    fn what_has_come_wakes_nobody_and_has_passed_through_two_tasks_when_a_turn_begins() {
        System::new().block_on(async {
            let listener = TcpListener::bind("127.0.0.1:0").unwrap();
            let (batch, heard) = (Batch::new().unwrap(), Rc::new(RefCell::new(Vec::new())));
            let mut clients = Vec::new();
            for _ in 0..30 {
                clients.push(TcpStream::connect(listener.local_addr().unwrap()).unwrap());
                let (accepted, _) = listener.accept().unwrap();
                accepted.set_nonblocking(true).unwrap();
                let mut stream = Box::pin(batch.add(accepted).unwrap());
                let ((sender, mut receiver), heard) = (mpsc::channel(1), Rc::clone(&heard));
                spawn(async move {
                    let mut byte = [0];
                    poll_fn(|it| stream.as_mut().poll_read(it, &mut ReadBuf::new(&mut byte)))
                        .await
                        .unwrap();
                    sender.try_send(byte[0]).unwrap();
                });
                spawn(async move {
                    let byte = receiver.recv().await.unwrap();
                    heard.borrow_mut().push(byte);
                });
            }
            let room = spawn(async move {
                batch.take_turn().await;
                for (number, client) in (0..).zip(&mut clients) {
                    client.write_all(&[number]).unwrap();
                }
                sleep(Duration::from_millis(50)).await;
                assert!(heard.borrow().is_empty());
                batch.take_turn().await;
                heard.borrow_mut().sort();
                assert_eq!(heard.take(), Vec::from_iter(0..30));
            });
            room.await.unwrap();
        });
    }
}
