//! A WebSocket's messages to bytes and back, with a limit on each one's size. It touches no socket.

use actix_codec::{Decoder, Encoder};
use actix_http::ws::{Codec, Frame, Item, Message, ProtocolError};
use actix_web::web::{Buf, Bytes, BytesMut};

use crate::room::{MAX_MESSAGE_BYTES, Refusal};

/// Enough for any frame in mid-play. The room that a whole screen takes is given back.
const KEPT_BYTES: usize = 2048;

pub enum End {
    Gone,
    Refused(Refusal),
}

pub enum Heard {
    Binary(Bytes),
    Text(Bytes),
    /// Its answer has been queued.
    Ping,
    Pong,
}

pub struct Framing {
    codec: Codec,
    unread: BytesMut,
    /// Of a message whose last piece is still to come.
    pieces: Vec<u8>,
    are_pieces_text: bool,
    unsent: BytesMut,
}

impl Default for Framing {
    fn default() -> Self {
        let (unread, pieces, are_pieces_text, unsent) = Default::default();
        let codec = Codec::new().max_size(MAX_MESSAGE_BYTES);
        Self { codec, unread, pieces, are_pieces_text, unsent }
    }
}

impl Framing {
    pub fn take_in(&mut self, bytes: &[u8]) {
        self.unread.extend_from_slice(bytes);
    }

    /// The next whole message of what has been taken in.
    pub fn poll_heard(&mut self) -> Result<Option<Heard>, End> {
        while let Some(frame) = self.codec.decode(&mut self.unread).map_err(refusal_for)? {
            return Ok(Some(match frame {
                Frame::Binary(message) => Heard::Binary(message),
                Frame::Text(message) => text(message)?,
                Frame::Continuation(piece) => match self.add_piece(piece)? {
                    Some(whole) => whole,
                    None => continue,
                },
                Frame::Ping(bytes) => {
                    self.queue(Message::Pong(bytes));
                    Heard::Ping
                }
                Frame::Pong(_) => Heard::Pong,
                Frame::Close(_) => return Err(End::Gone),
            }));
        }
        Ok(None)
    }

    pub fn queue(&mut self, message: Message) {
        self.codec.encode(message, &mut self.unsent).expect("no message is sent in pieces");
    }

    pub fn unsent(&self) -> &[u8] {
        &self.unsent
    }

    pub fn note_sent(&mut self, bytes: usize) {
        if bytes < self.unsent.len() {
            self.unsent.advance(bytes);
        } else if self.unsent.capacity() <= KEPT_BYTES {
            self.unsent.clear();
        } else {
            self.unsent = BytesMut::new();
        }
    }

    /// Gives the message, if this was its last.
    fn add_piece(&mut self, piece: Item) -> Result<Option<Heard>, Refusal> {
        let (Item::FirstText(bytes)
        | Item::FirstBinary(bytes)
        | Item::Continue(bytes)
        | Item::Last(bytes)) = &piece;
        if self.pieces.len() + bytes.len() > MAX_MESSAGE_BYTES {
            return Err(Refusal::Oversized);
        }
        self.pieces.extend_from_slice(bytes);
        self.are_pieces_text |= matches!(piece, Item::FirstText(_));
        let Item::Last(_) = piece else { return Ok(None) };
        let whole = std::mem::take(&mut self.pieces).into();
        match std::mem::take(&mut self.are_pieces_text) {
            true => text(whole).map(Some),
            false => Ok(Some(Heard::Binary(whole))),
        }
    }
}

fn text(message: Bytes) -> Result<Heard, Refusal> {
    str::from_utf8(&message).map_err(|_| Refusal::Malformed)?;
    Ok(Heard::Text(message))
}

fn refusal_for(error: ProtocolError) -> Refusal {
    if let ProtocolError::Overflow = error { Refusal::Oversized } else { Refusal::Malformed }
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        End::Refused(refusal)
    }
}

impl From<std::io::Error> for End {
    fn from(_: std::io::Error) -> Self {
        End::Gone
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_may_come_in_pieces_a_byte_at_a_time_and_around_a_ping() {
        let (mut client, mut bytes) = (Codec::new().client_mode(), BytesMut::new());
        for message in [
            Message::Continuation(Item::FirstText("Hel".into())),
            Message::Ping("?".into()),
            Message::Continuation(Item::Last("lo".into())),
        ] {
            client.encode(message, &mut bytes).unwrap();
        }
        let mut framing = Framing::default();
        let heard = Vec::from_iter(bytes.chunks(1).filter_map(|byte| {
            framing.take_in(byte);
            framing.poll_heard().ok().unwrap()
        }));
        assert!(matches!(&heard[..], [Heard::Ping, Heard::Text(text)] if text == "Hello"));
        let answer = client.decode(&mut framing.unsent().into()).unwrap();
        assert_eq!(answer, Some(Frame::Pong("?".into())));
    }
}
