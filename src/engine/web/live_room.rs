//! A room with a real clock, and a mailbox for each connection.

use std::future::poll_fn;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use tokio::sync::Notify;

use super::affinity::{Job, RoomThread};
use super::batch::Batch;
use super::beat;
use super::load::{Headcount, Load};
use super::mailbox::Mailbox;
use super::metrics;
use super::rate::quota;
use crate::game::{GameId, GameKind, Results};
use crate::room::{Census, Outgoing, Record, Refusal, Room, RoomSnapshot, Secret, ViewerId};
use crate::time::Steps;
use crate::work::WorkId;

/// A late clock catches up. If it is later than this, it drops the lost time rather than fast-forward.
const MAX_LATENESS: Duration = Duration::from_millis(250);

/// How long pictures wait for work that a step has begun on other threads.
const MAX_WAIT: Duration = Duration::from_millis(8);

/// The limit on a connection's messages. A busy player sends about 40 a second, and resizing a window 60 more.
const MESSAGES: Quota = quota(600, 150);

/// How often a running room looks for changes to its record.
const RECORD_PERIOD: Duration = Duration::from_millis(200);
/// A change that has waited this long is shown as not saved.
const SAVING_TIME: Duration = Duration::from_secs(2);

/// How long an empty room stays in memory, and how long if it has a replay or a paused game.
const REST: Duration = Duration::from_secs(20);
const LONG_REST: Duration = Duration::from_secs(600);

pub struct LiveRoom {
    pub needs_saver: Notify,
    load: Arc<Load>,
    state: Mutex<State>,
}

struct State {
    room: Room,
    mailboxes: FxHashMap<ViewerId, Mailbox>,
    /// When the room's clock stopped, or none while it runs.
    idle_since: Option<Instant>,
    /// Why the room has closed, if it has.
    closed: Option<Refusal>,
    saved: Option<Record>,
    unsaved_since: Option<Instant>,
}

/// What there is to store of a room, at one moment.
pub enum Contents {
    Whole {
        game: GameId,
        record: Box<Record>,
        snapshot: Option<RoomSnapshot>,
        is_still: bool,
    },
    Deleted,
    /// The room panics when asked for its record, so the store should keep what it has.
    Broken,
}

/// One viewer's end of a room. The viewer leaves when it is dropped.
pub struct Connection {
    room: Arc<LiveRoom>,
    viewer: ViewerId,
    messages: DefaultDirectRateLimiter,
}

impl LiveRoom {
    pub fn new(room: Room, saved: Option<Record>, load: Arc<Load>) -> Self {
        let state = State {
            room,
            mailboxes: FxHashMap::default(),
            idle_since: Some(Instant::now()),
            closed: None,
            saved,
            unsaved_since: None,
        };
        let room = Self { needs_saver: Notify::new(), load, state: Mutex::new(state) };
        room.look_for_changes(&mut room.state.lock());
        room
    }

    pub fn summary(&self, key: Option<&Secret>) -> Result<serde_json::Value, Refusal> {
        let state = self.state.lock();
        state.room.summary_after(state.idle_since.map(time_since).unwrap_or_default(), key)
    }

    pub fn recognises(&self, credentials: &[Secret]) -> bool {
        self.state.lock().room.recognises(credentials)
    }

    pub fn census(&self) -> Census {
        self.state.lock().room.census()
    }

    pub fn results(&self, key: Option<&Secret>) -> Result<Option<(GameId, Results)>, Refusal> {
        self.state.lock().room.results(key)
    }

    /// Lets a request that has no connection act on the room, as of now.
    pub fn with_room<T>(&self, act: impl FnOnce(&mut Room) -> T) -> T {
        let mut state = self.state.lock();
        if let Some(since) = state.idle_since.filter(|_| state.closed.is_none()) {
            state.room.handle_rest(time_since(since));
            state.idle_since = Some(Instant::now());
        }
        let answer = act(&mut state.room);
        // A room that runs does this by itself.
        if state.idle_since.is_some() {
            self.look_for_changes(&mut state);
        }
        answer
    }

    /// Whether the store has a record by which a pupil can come back to this work.
    pub fn has_stored_owner_of(&self, work: WorkId) -> bool {
        self.state.lock().saved.as_ref().is_some_and(|record| record.keeps(work))
    }

    pub fn game(&self) -> &'static GameKind {
        self.state.lock().room.game_kind()
    }

    pub fn contents(&self) -> Contents {
        let mut state = self.state.lock();
        let is_still = state.closed.is_some() || state.idle_since.is_some();
        let room = &mut state.room;
        match room.poll_record() {
            _ if room.is_deleted() => Contents::Deleted,
            Some(record) => {
                let game = room.game_kind().id;
                let snapshot = room.poll_snapshot(&record);
                Contents::Whole { game, record: Box::new(record), snapshot, is_still }
            }
            None => Contents::Broken,
        }
    }

    pub fn is_deleted(&self) -> bool {
        self.state.lock().room.is_deleted()
    }

    pub fn note_saved(&self, record: Record) {
        let mut state = self.state.lock();
        (state.saved, state.unsaved_since) = (Some(record), None);
        state.room.handle_saving(false);
    }

    pub fn is_idle(&self) -> bool {
        self.state.lock().idle_since.is_some()
    }

    pub fn is_unsaved(&self) -> bool {
        self.state.lock().is_overdue()
    }

    pub fn close_if_unused(&self) -> bool {
        let mut state = self.state.lock();
        let is_unused = state.leaves_memory_at().is_some_and(|time| time <= Instant::now());
        if is_unused {
            state.closed = Some(Refusal::Moved);
        }
        is_unused
    }

    /// Stops the game, and sends everyone away with this reason.
    pub fn close(&self, reason: Refusal) {
        let mut state = self.state.lock();
        state.closed = Some(reason);
        state.room.handle_closing(reason);
        state.deliver();
        self.needs_saver.notify_one();
    }

    pub fn is_closed(&self) -> bool {
        self.state.lock().closed.is_some()
    }

    /// Waits until the room has closed. Only the saver may call this, as it uses up the saver's notifications.
    pub async fn closing(&self) {
        while !self.is_closed() {
            self.needs_saver.notified().await;
        }
    }

    /// Connects a viewer. `greet` gets a fresh token.
    pub fn connect(
        self: &Arc<Self>,
        mailbox: Mailbox,
        greet: impl FnOnce(&mut Room, Secret) -> Result<ViewerId, Refusal>,
    ) -> Result<Connection, Refusal> {
        let mut state = self.state.lock();
        state.closed.map_or(Ok(()), Err)?;
        if let Some(since) = state.idle_since.take() {
            state.room.handle_rest(time_since(since));
            Arc::clone(self).start_clock(RoomThread::of(state.room.code()));
            // The saver must check ownership, as another server may have opened the room while it was idle.
            self.needs_saver.notify_one();
        }
        state.room.turns_newcomers_away = self.load.is_overfull();
        let viewer = greet(&mut state.room, Secret::random(&mut rand::rng()))?;
        state.mailboxes.insert(viewer, mailbox);
        let messages = RateLimiter::direct(MESSAGES);
        Ok(Connection { room: Arc::clone(self), viewer, messages })
    }

    fn start_clock(self: Arc<Self>, thread: RoomThread) {
        _ = thread.jobs.clone().send(Job::Call(Box::new(|batch| {
            metrics::spawn(self.run_clock(batch, thread));
        })));
    }

    async fn run_clock(self: Arc<Self>, batch: Rc<Batch>, _thread: RoomThread) {
        let mut _counted = Headcount::of(&self.state.lock().room);
        let (mut clock, mut last_look) = (beat::steps(), Instant::now());
        loop {
            let due = clock.tick().await;
            batch.take_turn().await;
            let (lateness, began) = (due.elapsed(), Instant::now());
            if lateness > MAX_LATENESS {
                clock = beat::steps();
            }
            let is_busy = match &mut *self.state.lock() {
                State { closed: Some(_), .. } => return,
                State { room, .. } => room.begin_step(),
            };
            let waited = if is_busy { self.wait_for_step().await } else { Duration::ZERO };
            let mut state = self.state.lock();
            if state.closed.is_some() {
                return;
            }
            state.room.end_step();
            state.deliver();
            if began - last_look >= RECORD_PERIOD || state.room.is_idle() {
                last_look = began;
                _counted = Headcount::of(&state.room);
                self.look_for_changes(&mut state);
            }
            metrics::STEP_LATENESS.observe(lateness.as_secs_f64());
            metrics::STEP_TIME.observe((began.elapsed() - waited).as_secs_f64());
            if state.room.is_idle() {
                state.idle_since = Some(Instant::now());
                return self.needs_saver.notify_one();
            }
        }
    }

    /// Returns how long it has waited.
    async fn wait_for_step(&self) -> Duration {
        let began = Instant::now();
        _ = tokio::time::timeout(
            MAX_WAIT,
            poll_fn(|context| self.state.lock().room.poll_step(context)),
        )
        .await;
        began.elapsed()
    }

    fn look_for_changes(&self, state: &mut State) {
        if state.is_saved() {
            state.unsaved_since = None;
        } else {
            state.unsaved_since.get_or_insert_with(Instant::now);
            self.needs_saver.notify_one();
        }
        state.room.handle_saving(state.is_overdue());
    }
}

fn time_since(moment: Instant) -> Steps {
    Steps::seconds(moment.elapsed().as_secs_f32())
}

impl State {
    fn is_overdue(&self) -> bool {
        self.unsaved_since.is_some_and(|since| since.elapsed() >= SAVING_TIME)
    }

    /// Whether the store has the current record. A room too broken to give a record counts as saved.
    fn is_saved(&mut self) -> bool {
        self.room.poll_record().is_none_or(|record| self.saved == Some(record))
    }

    fn leaves_memory_at(&mut self) -> Option<Instant> {
        let rest = if self.room.is_worth_keeping_open() { LONG_REST } else { REST };
        let since = self.idle_since.filter(|_| self.is_saved())?;
        Some(since + rest)
    }

    /// Fills the mailboxes without waiting. A viewer whose mailbox is full is cut off, and can reconnect.
    fn deliver(&mut self) {
        metrics::SKIPPED_FRAMES.inc_by(self.room.poll_skipped_frames());
        while let Some((viewer, outgoing)) = self.room.poll_outgoing() {
            if let Outgoing::Message(message) = &outgoing {
                metrics::SENT_BYTES.inc_by(message.len() as u64);
            }
            if self.mailboxes.get_mut(&viewer).is_some_and(|mailbox| !mailbox.put(outgoing)) {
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
    /// Handles a painter's message. None stands for a ping or a pong, which counts toward the rate limit too.
    pub fn report(&mut self, message: Option<&[u8]>) -> Result<(), Refusal> {
        self.count_message()?;
        let Some(message) = message else { return Ok(()) };
        let mut state = self.room.state.lock();
        state.room.handle_report(self.viewer, message)?;
        if state.room.is_deleted() {
            drop(state);
            self.room.close(Refusal::Deleted);
        }
        Ok(())
    }

    /// Handles a program's message, and returns the answer if there is one.
    pub fn order(&mut self, message: &[u8]) -> Result<Option<Vec<u8>>, Refusal> {
        self.count_message()?;
        Ok(self.room.state.lock().room.handle_orders(self.viewer, message))
    }

    /// Notes that a program has read `count` more of the messages in its mailbox.
    pub fn note_reading(&mut self, count: usize) -> Result<(), Refusal> {
        self.count_message()?;
        self.room.state.lock().room.handle_reading(self.viewer, count);
        Ok(())
    }

    fn count_message(&mut self) -> Result<(), Refusal> {
        self.messages.check().map_err(|_| Refusal::Flooding)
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
