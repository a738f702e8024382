//! A WebSocket while a room has it. Nothing here waits, and nothing that arrives wakes a thread.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use actix_http::ws::Message;
use actix_web::web::Bytes;
use rustix::event::{PollFd, PollFlags};

use super::allowance::{Allowance, MESSAGES};
use super::framing::{End, Framing, Heard};
use super::peer::TAKING_TIME;
use super::wire::Wire;
use crate::room::{Refusal, Room, ViewerId};

/// Beyond what the system holds. It is more than a viewer may have unpainted, so only a dead
/// connection comes to it.
const MAX_UNSENT_BYTES: usize = 512 * 1024;

/// What sets a painter's socket and a program's apart.
#[derive(Clone, Copy)]
pub struct Dialect {
    /// After so long without a word, the peer is gone.
    pub silence: Duration,
    /// While the peer is silent.
    pub ping_period: Option<Duration>,
    pub hear: fn(Heard, &mut Room, ViewerId, &mut Framing) -> Result<(), Refusal>,
    pub say: fn(Vec<u8>, &mut Framing),
}

pub struct Socket {
    /// It never blocks.
    stream: TcpStream,
    framing: Framing,
    dialect: Dialect,
    messages: Allowance,
    last_heard: Instant,
    last_pinged: Instant,
    /// Since then the peer has taken nothing of what waits for it.
    blocked_since: Option<Instant>,
}

impl Socket {
    pub fn new(Wire { stream, framing }: Wire, dialect: Dialect) -> io::Result<Self> {
        let now = Instant::now();
        Ok(Self {
            stream: stream.into_std()?,
            framing,
            dialect,
            messages: Allowance::new(MESSAGES, now),
            last_heard: now,
            last_pinged: now,
            blocked_since: None,
        })
    }

    pub fn into_wire(self) -> io::Result<Wire> {
        Ok(Wire { stream: self.stream.try_into()?, framing: self.framing })
    }

    /// Asks the system whether there is anything to read.
    pub fn inquiry(&self) -> PollFd<'_> {
        PollFd::new(&self.stream, PollFlags::IN)
    }

    /// No more than fits in `buffer`. The rest waits for the next time.
    pub fn read(&mut self, buffer: &mut [u8]) -> Result<(), End> {
        match at_once(self.stream.read(buffer))? {
            Some(0) => return Err(End::Gone),
            Some(count) => self.framing.take_in(&buffer[..count]),
            None => {}
        }
        Ok(())
    }

    /// Gives the room what has been read, and sees that the peer is still there.
    pub fn tend(&mut self, room: &mut Room, viewer: ViewerId, now: Instant) -> Result<(), End> {
        while let Some(heard) = self.framing.poll_heard()? {
            self.last_heard = now;
            self.messages.spend(now).then_some(()).ok_or(Refusal::Flooding)?;
            (self.dialect.hear)(heard, room, viewer, &mut self.framing)?;
        }
        if now > self.last_heard + self.dialect.silence {
            return Err(End::Gone);
        }
        let quiet_since = self.last_heard.max(self.last_pinged);
        if self.dialect.ping_period.is_some_and(|period| now >= quiet_since + period) {
            self.last_pinged = now;
            self.framing.queue(Message::Ping(Bytes::new()));
        }
        self.flush()
    }

    pub fn send(&mut self, message: Vec<u8>) -> Result<(), End> {
        (self.dialect.say)(message, &mut self.framing);
        self.flush()
    }

    fn flush(&mut self) -> Result<(), End> {
        if self.framing.unsent().is_empty() {
            return Ok(());
        }
        if let Some(count) = at_once(self.stream.write(self.framing.unsent()))? {
            self.framing.note_sent(count);
            self.blocked_since = None;
        } else if self.blocked_since.get_or_insert_with(Instant::now).elapsed() > TAKING_TIME {
            return Err(End::Gone);
        }
        if self.framing.unsent().len() > MAX_UNSENT_BYTES { Err(End::Gone) } else { Ok(()) }
    }
}

/// None if it would have had to wait.
fn at_once(result: io::Result<usize>) -> io::Result<Option<usize>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {
            Ok(None)
        }
        result => result.map(Some),
    }
}
