//! A WebSocket while its own task has it: before it is in a room, and after.

use std::io;
use std::time::Duration;

use actix_http::ws::{CloseCode, Message};
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy, sink};
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::framing::{End, Framing, Heard};
use super::peer::TAKING_TIME;
use crate::room::Refusal;

/// To close with something unread resets the connection, and the peer may lose the last words. So this
/// much more is read, for this long.
const LINGERING_BYTES: u64 = 64 * 1024;
const LINGERING_TIME: Duration = Duration::from_secs(1);

pub struct Wire {
    pub stream: TcpStream,
    pub framing: Framing,
}

impl Wire {
    pub async fn hear(&mut self) -> Result<Heard, End> {
        loop {
            if let Some(heard) = self.framing.poll_heard()? {
                return Ok(heard);
            }
            self.flush().await?;
            let mut bytes = [0; 256];
            match self.stream.read(&mut bytes).await? {
                0 => return Err(End::Gone),
                count => self.framing.take_in(&bytes[..count]),
            }
        }
    }

    /// Whether or not the peer hears it, there is nothing more to do.
    pub async fn close(mut self, end: End, last_words: impl FnOnce(Refusal) -> Message) {
        let code = match end {
            End::Gone => CloseCode::Normal,
            End::Refused(Refusal::Oversized) => CloseCode::Size,
            End::Refused(refusal) if refusal.is_passing() => CloseCode::Restart,
            End::Refused(_) => CloseCode::Policy,
        };
        if let End::Refused(refusal) = end {
            self.framing.queue(last_words(refusal));
        }
        self.framing.queue(Message::Close(Some(code.into())));
        if let Ok(Ok(())) = timeout(TAKING_TIME, self.flush()).await {
            _ = timeout(LINGERING_TIME, self.linger()).await;
        }
    }

    async fn flush(&mut self) -> io::Result<()> {
        self.stream.write_all(self.framing.unsent()).await?;
        self.framing.note_sent(self.framing.unsent().len());
        Ok(())
    }

    async fn linger(mut self) -> io::Result<u64> {
        self.stream.shutdown().await?;
        copy(&mut self.stream.take(LINGERING_BYTES), &mut sink()).await
    }
}
