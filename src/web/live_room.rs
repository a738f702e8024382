//! A room with a real clock, and a mailbox for each connection.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::mpsc;

use crate::room::{Outgoing, Refusal, Room, Secret, ViewerId};
use crate::time::STEPS_PER_SECOND;

const STEP: Duration = Duration::from_nanos(1_000_000_000 / STEPS_PER_SECOND as u64);

/// A late clock catches up. Later than this, it gives the time up rather than fast-forward.
const MAX_LATENESS: Duration = Duration::from_millis(250);

/// More than a viewer may have unpainted, so only a dead connection fills it.
const MAILBOX_SIZE: usize = 32;

pub struct LiveRoom {
    pub title: &'static str,
    state: Mutex<State>,
}

struct State {
    room: Room,
    mailboxes: HashMap<ViewerId, mpsc::Sender<Outgoing>>,
    /// None while the clock runs.
    idle_since: Option<Instant>,
}

/// One viewer's end of a room. Dropping it is leaving.
pub struct Connection {
    room: Arc<LiveRoom>,
    viewer: ViewerId,
    mailbox: mpsc::Receiver<Outgoing>,
}

impl LiveRoom {
    pub fn new(room: Room, title: &'static str) -> Self {
        let state = State { room, mailboxes: HashMap::new(), idle_since: Some(Instant::now()) };
        Self { title, state: Mutex::new(state) }
    }

    pub fn idle_since(&self) -> Option<Instant> {
        self.state.lock().idle_since
    }

    pub fn connect(self: &Arc<Self>, hello: &[u8]) -> Result<Connection, Refusal> {
        let mut state = self.state.lock();
        let viewer = state.room.handle_hello(hello, Secret::random(&mut rand::rng()))?;
        let (sender, mailbox) = mpsc::channel(MAILBOX_SIZE);
        state.mailboxes.insert(viewer, sender);
        if state.idle_since.take().is_some() {
            actix_web::rt::spawn(Arc::clone(self).run_clock());
        }
        Ok(Connection { room: Arc::clone(self), viewer, mailbox })
    }

    async fn run_clock(self: Arc<Self>) {
        let mut clock = tokio::time::interval(STEP);
        loop {
            if clock.tick().await.elapsed() > MAX_LATENESS {
                clock.reset();
            }
            let mut state = self.state.lock();
            state.room.step();
            state.deliver();
            if state.room.is_idle() {
                state.idle_since = Some(Instant::now());
                return;
            }
        }
    }
}

impl State {
    /// Never waits: a viewer whose mailbox is full is cut off, and can resume.
    fn deliver(&mut self) {
        while let Some((viewer, outgoing)) = self.room.poll_outgoing() {
            if self
                .mailboxes
                .get(&viewer)
                .is_some_and(|mailbox| mailbox.try_send(outgoing).is_err())
            {
                self.disconnect(viewer);
            }
        }
    }

    fn disconnect(&mut self, viewer: ViewerId) {
        self.mailboxes.remove(&viewer);
        self.room.handle_close(viewer);
    }
}

impl Connection {
    pub fn report(&self, message: &[u8]) -> Result<(), Refusal> {
        self.room.state.lock().room.handle_report(self.viewer, message)
    }

    /// None once the room has cut this viewer off.
    pub async fn next(&mut self) -> Option<Outgoing> {
        self.mailbox.recv().await
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.room.state.lock().disconnect(self.viewer);
    }
}
