//! Keeps a connection's write buffer small.
//!
//! Actix keeps that buffer as large as the most it ever held. For a WebSocket that would be its
//! largest frame, which is hundreds of times a usual one.

use std::pin::Pin;
use std::task::{Context, Poll, ready};

use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::web::Bytes;

/// The size of a piece, at which Actix also flushes its buffer. Two pieces fit in the buffer that it starts with.
pub const PIECE_BYTES: usize = 4096;

pub struct InPieces {
    body: BoxBody,
    rest: Bytes,
}

impl InPieces {
    pub fn of(body: BoxBody) -> Self {
        Self { body, rest: Bytes::new() }
    }
}

impl MessageBody for InPieces {
    type Error = <BoxBody as MessageBody>::Error;

    fn size(&self) -> BodySize {
        self.body.size()
    }

    fn poll_next(
        mut self: Pin<&mut Self>,
        context: &mut Context,
    ) -> Poll<Option<Result<Bytes, Self::Error>>> {
        if self.rest.is_empty() {
            match ready!(Pin::new(&mut self.body).poll_next(context)) {
                Some(Ok(bytes)) => self.rest = bytes,
                end => return Poll::Ready(end),
            }
        }
        let length = self.rest.len().min(PIECE_BYTES);
        Poll::Ready(Some(Ok(self.rest.split_to(length))))
    }
}

#[cfg(test)]
mod tests {
    use std::task::Waker;

    use super::*;

    #[test]
    fn a_large_body_comes_whole_in_small_pieces() {
        let whole: Vec<u8> = (0..10_000_u32).map(|number| (number % 251) as u8).collect();
        let mut body = InPieces::of(whole.clone().boxed());
        let (mut pieces, mut context) = (Vec::new(), Context::from_waker(Waker::noop()));
        while let Poll::Ready(Some(piece)) = Pin::new(&mut body).poll_next(&mut context) {
            pieces.push(piece.unwrap());
        }
        assert_eq!(pieces.iter().map(Bytes::len).collect::<Vec<_>>(), [4096, 4096, 1808]);
        assert_eq!(pieces.concat(), whole);
    }
}
