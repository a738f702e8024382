//! One room's WebSockets. What they bring takes effect only at a step, so that is when they are read:
//! all together, by the room's own thread, which also writes to them.

use std::collections::BTreeMap;
use std::time::Instant;

use rustix::event::{Timespec, poll};
use tokio::sync::oneshot;

use super::framing::End;
use super::socket::Socket;
use crate::room::{MAX_MESSAGE_BYTES, Outgoing, Room, ViewerId};

/// From each socket. It is more than any peer is allowed to send for long.
const BYTES_A_STEP: usize = 4 * MAX_MESSAGE_BYTES;

#[derive(Default)]
pub struct Switchboard(BTreeMap<ViewerId, Call>);

struct Call {
    socket: Socket,
    /// To the task that is to close it.
    way_back: oneshot::Sender<(Socket, End)>,
}

impl Switchboard {
    /// The socket comes back when its viewer has left the room.
    pub fn plug_in(
        &mut self,
        viewer: ViewerId,
        socket: Socket,
        way_back: oneshot::Sender<(Socket, End)>,
    ) {
        self.0.insert(viewer, Call { socket, way_back });
    }

    pub fn listen(&mut self, room: &mut Room, now: Instant) {
        let (mut buffer, mut ended) = ([0; BYTES_A_STEP], Vec::new());
        let readable = self.which_are_readable();
        for ((&viewer, Call { socket, .. }), is_readable) in self.0.iter_mut().zip(readable) {
            let read = if is_readable { socket.read(&mut buffer) } else { Ok(()) };
            if let Err(end) = socket.tend(room, viewer, now).and(read) {
                ended.push((viewer, end));
            }
        }
        ended.into_iter().for_each(|(viewer, end)| self.hang_up(viewer, end, room));
    }

    pub fn pass_on(&mut self, viewer: ViewerId, outgoing: Outgoing, room: &mut Room) {
        let Some(Call { socket, .. }) = self.0.get_mut(&viewer) else { return };
        let sent = match outgoing {
            Outgoing::Message(message) => socket.send(message),
            Outgoing::Refusal(refusal) => Err(refusal.into()),
        };
        if let Err(end) = sent {
            self.hang_up(viewer, end, room);
        }
    }

    /// In one call to the system. If that fails, each is to be tried.
    fn which_are_readable(&self) -> Vec<bool> {
        let mut inquiries = Vec::from_iter(self.0.values().map(|call| call.socket.inquiry()));
        let has_failed = poll(&mut inquiries, Some(&Timespec::default())).is_err();
        inquiries.iter().map(|inquiry| has_failed || !inquiry.revents().is_empty()).collect()
    }

    fn hang_up(&mut self, viewer: ViewerId, end: End, room: &mut Room) {
        room.handle_close(viewer);
        if let Some(Call { socket, way_back }) = self.0.remove(&viewer) {
            // With its task gone, the socket just closes.
            _ = way_back.send((socket, end));
        }
    }
}
