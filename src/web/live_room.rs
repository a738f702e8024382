//! A room with a real clock, and a mailbox for each connection.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::mpsc;

use super::allowance::{Allowance, Rate};
use super::metrics;
use crate::room::{Outgoing, Refusal, Room, Secret, ViewerId};
use crate::time::{STEPS_PER_SECOND, Steps};

const STEP: Duration = Duration::from_nanos(1_000_000_000 / STEPS_PER_SECOND as u64);

/// A late clock catches up. Later than this, it gives the time up rather than fast-forward.
const MAX_LATENESS: Duration = Duration::from_millis(250);

/// More than a viewer may have unpainted, so only a dead connection fills it.
const MAILBOX_SIZE: usize = 32;

/// A busy player sends about 40 a second, and resizing a window 60 more.
const MESSAGES: Rate = Rate { at_once: 600, each_second: 150 };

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
    messages: Allowance,
}

impl LiveRoom {
    pub fn new(room: Room, title: &'static str) -> Self {
        let state = State { room, mailboxes: HashMap::new(), idle_since: Some(Instant::now()) };
        Self { title, state: Mutex::new(state) }
    }

    pub fn summary(&self, key: Option<&Secret>) -> Result<serde_json::Value, Refusal> {
        self.state.lock().room.summary(key)
    }

    pub fn seats(&self) -> usize {
        self.state.lock().room.seats()
    }

    pub fn idle_since(&self) -> Option<Instant> {
        self.state.lock().idle_since
    }

    /// The mailbox closes if the room cuts the viewer off.
    pub fn connect(
        self: &Arc<Self>,
        hello: &[u8],
    ) -> Result<(Connection, mpsc::Receiver<Outgoing>), Refusal> {
        let mut state = self.state.lock();
        if let Some(since) = state.idle_since.take() {
            state.room.handle_rest(Steps::seconds(since.elapsed().as_secs_f32()));
            metrics::spawn(Arc::clone(self).run_clock());
        }
        let viewer = state.room.handle_hello(hello, Secret::random(&mut rand::rng()))?;
        let (sender, mailbox) = mpsc::channel(MAILBOX_SIZE);
        state.mailboxes.insert(viewer, sender);
        Ok((
            Connection {
                room: Arc::clone(self),
                viewer,
                messages: Allowance::new(MESSAGES, Instant::now()),
            },
            mailbox,
        ))
    }

    async fn run_clock(self: Arc<Self>) {
        let mut clock = tokio::time::interval(STEP);
        loop {
            let (lateness, began) = (clock.tick().await.elapsed(), Instant::now());
            if lateness > MAX_LATENESS {
                clock.reset();
            }
            let mut state = self.state.lock();
            state.room.step();
            state.deliver();
            metrics::STEP_LATENESS.observe(lateness.as_secs_f64());
            metrics::STEP_TIME.observe(began.elapsed().as_secs_f64());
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
            if let Outgoing::Message(message) = &outgoing {
                metrics::SENT_BYTES.inc_by(message.len() as u64);
            }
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
    /// None is a message of the transport's own, which counts toward the limit all the same.
    pub fn report(&mut self, message: Option<&[u8]>) -> Result<(), Refusal> {
        if !self.messages.spend(Instant::now()) {
            return Err(Refusal::Flooding);
        }
        message.map_or(Ok(()), |message| {
            self.room.state.lock().room.handle_report(self.viewer, message)
        })
    }

    pub fn leave(&self) {
        self.room.state.lock().disconnect(self.viewer);
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.leave();
    }
}
