//! One accepted socket, which no peer can hold on to by being slow.

use std::io::{self, ErrorKind};
use std::pin::Pin;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::time::{Instant, Sleep, sleep_until};

use super::beat;

/// Longer than the 90 s for which Heroku's router may use a connection again.
pub const KEEP_ALIVE: Duration = Duration::from_secs(95);
/// Replaces `KEEP_ALIVE` while sockets are running out.
const CROWDED_KEEP_ALIVE: Duration = Duration::from_secs(5);
/// The most time from a request's first byte to its answer. An open WebSocket gets a ping far sooner.
const ANSWER_TIME: Duration = Duration::from_secs(10);
/// How long the peer may take to read any of what is sent to it. A class that shares a weak network is slow.
const TAKING_TIME: Duration = Duration::from_secs(30);
/// How long the peer may go on sending once the server has finished.
const LINGER_TIME: Duration = Duration::from_secs(1);
const CHECK_PERIOD: Duration = Duration::from_secs(1);

static OPEN: AtomicUsize = AtomicUsize::new(0);

pub trait Stream: AsyncRead + AsyncWrite + Unpin + 'static {}

impl<T: AsyncRead + AsyncWrite + Unpin + 'static> Stream for T {}

pub struct Peer {
    stream: Box<dyn Stream>,
    /// How many sockets the server may have open.
    most: usize,
    next_check: Pin<Box<Sleep>>,
    last_written: Instant,
    unanswered_since: Option<Instant>,
    is_blocked: bool,
    is_lingering: bool,
}

impl Peer {
    pub fn new(stream: impl Stream, most: usize) -> Self {
        OPEN.fetch_add(1, Ordering::Relaxed);
        let (next_check, last_written) = (Box::pin(sleep_until(next_check())), Instant::now());
        Self {
            stream: Box::new(stream),
            most,
            next_check,
            last_written,
            unanswered_since: None,
            is_blocked: false,
            is_lingering: false,
        }
    }

    fn is_overdue(&self) -> bool {
        let is_crowded = OPEN.load(Ordering::Relaxed) > self.most / 2;
        match self.unanswered_since {
            _ if self.is_blocked => self.last_written.elapsed() > TAKING_TIME,
            Some(since) => since.elapsed() > ANSWER_TIME,
            None => {
                self.last_written.elapsed()
                    > if is_crowded { CROWDED_KEEP_ALIVE } else { KEEP_ALIVE }
            }
        }
    }

    /// Returns `Poll::Pending`, or a timeout error once the peer is overdue.
    fn wait<T>(&mut self, context: &mut Context) -> Poll<io::Result<T>> {
        loop {
            ready!(self.next_check.as_mut().poll(context));
            if self.is_overdue() {
                return Poll::Ready(Err(ErrorKind::TimedOut.into()));
            }
            self.next_check.as_mut().reset(next_check());
        }
    }
}

fn next_check() -> Instant {
    beat::from(Instant::now() + CHECK_PERIOD)
}

impl AsyncRead for Peer {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let Poll::Ready(read) = Pin::new(&mut self.stream).poll_read(context, buffer) else {
            return self.wait(context);
        };
        self.unanswered_since.get_or_insert_with(Instant::now);
        Poll::Ready(read)
    }
}

impl AsyncWrite for Peer {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write(context, bytes);
        self.is_blocked = written.is_pending();
        if self.is_blocked {
            return self.wait(context);
        }
        (self.last_written, self.unanswered_since) = (Instant::now(), None);
        written
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    /// A socket that is closed with something unread is reset, and the peer then loses the last messages. So what
    /// still comes is read and thrown away, until the peer closes too or the time is up.
    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        if !self.is_lingering {
            ready!(Pin::new(&mut self.stream).poll_shutdown(context))?;
            self.next_check.as_mut().reset(Instant::now() + LINGER_TIME);
            self.is_lingering = true;
        }
        let mut scratch = [0; 4096];
        while self.next_check.as_mut().poll(context).is_pending() {
            let mut unread = ReadBuf::new(&mut scratch);
            ready!(Pin::new(&mut self.stream).poll_read(context, &mut unread))?;
            if unread.filled().is_empty() {
                break;
            }
        }
        Poll::Ready(Ok(()))
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        OPEN.fetch_sub(1, Ordering::Relaxed);
    }
}
