//! Keeps one open room saved or deletes it, notices when another server has taken it, and lets it leave memory.

use std::time::Duration;

use tokio::time::{Instant, sleep_until, timeout};

use super::calendar::today;
use super::live_room::{Contents, LiveRoom};
use super::store::{Document, Fault, Store, Tenure};
use crate::room::{Code, Refusal, Snapshot, Take};

/// How often a room in use stores its round and asks whether it is still this server's, and how soon
/// a first failure is retried.
pub const CHECK_PERIOD: Duration = Duration::from_secs(2);
const IDLE_CHECK_PERIOD: Duration = Duration::from_secs(5);
const LONGEST_RETRY: Duration = Duration::from_secs(8);

enum Ownership {
    Kept,
    Lost,
}

/// What the store has in the way of a snapshot.
#[derive(PartialEq)]
pub enum Held {
    Nothing,
    /// That of a room whose clock has stopped. It need not be written again.
    Last,
    Anything,
}

pub struct Keeper<'a> {
    pub room: &'a LiveRoom,
    pub store: &'a Store,
    pub code: Code,
    pub tenure: Tenure,
    /// The one that goes with the record in the store.
    pub stored_take: Option<Take>,
    pub snapshot: Held,
}

impl Keeper<'_> {
    /// Ends once the room has closed.
    pub async fn keep(mut self) {
        loop {
            let period = if self.room.is_idle() { IDLE_CHECK_PERIOD } else { CHECK_PERIOD };
            _ = timeout(period, self.room.needs_keeper.notified()).await;
            let mut retry = CHECK_PERIOD;
            loop {
                let (began, was_closed) = (Instant::now(), self.room.is_closed());
                match self.save().await {
                    Ok(Ownership::Kept) if was_closed || self.room.close_if_unused() => return,
                    Ok(Ownership::Kept) => break,
                    Ok(Ownership::Lost) => return self.hand_over().await,
                    Err(fault) => fault.report("saving a room"),
                }
                tokio::select! {
                    () = sleep_until(began + retry) => retry = LONGEST_RETRY.min(2 * retry),
                    () = self.room.closing(), if !was_closed => {}
                }
            }
        }
    }

    /// It compares with what the store holds, and so also mends a store that has lost its contents.
    async fn save(&mut self) -> Result<Ownership, Fault> {
        loop {
            let found = match self.store.read(self.code).await {
                Err(Fault::NewerRelease) => return Ok(Ownership::Lost),
                found => found?,
            };
            if found.document.as_ref().is_some_and(|stored| self.tenure.yields_to(stored.tenure)) {
                return Ok(Ownership::Lost);
            }
            let (document, take, is_still) = match self.room.contents() {
                Contents::Whole { game, record, take, is_still } => {
                    (Some(Document::new(self.tenure, game, *record)), take, is_still)
                }
                Contents::Deleted => (None, None, true),
                Contents::Broken => return Ok(Ownership::Kept),
            };
            let is_unchanged = found.document == document;
            let is_settled =
                is_unchanged && is_still && self.snapshot == Held::Last && take == self.stored_take;
            if let Some(take) = take.clone().filter(|_| !is_settled) {
                self.store_snapshot(take, is_still).await;
            }
            if is_unchanged || self.store.swap(self.code, &found, document.as_ref()).await? {
                document.into_iter().for_each(|document| self.room.note_saved(document.room));
                if take.is_none() && self.snapshot != Held::Nothing {
                    self.store.put_snapshot(self.code, None).await?;
                    self.snapshot = Held::Nothing;
                }
                self.stored_take = take;
                return Ok(Ownership::Kept);
            }
        }
    }

    /// The other server waits a moment for the round as it stops here.
    async fn hand_over(mut self) {
        tracing::warn!("Another server has opened a room. Its players are sent over");
        let was_running = !self.room.is_idle();
        self.room.close(Refusal::Moved);
        if let (true, Contents::Whole { take: Some(take), .. }) =
            (was_running, self.room.contents())
        {
            self.store_snapshot(take, true).await;
        }
    }

    /// The record matters more, so a failure here holds nothing up.
    async fn store_snapshot(&mut self, take: Take, is_last: bool) {
        let snapshot = Snapshot::new(take, self.stored_take.as_ref(), today(), is_last);
        let stored = self.store.put_snapshot(self.code, Some(&snapshot)).await;
        self.snapshot = if is_last && stored.is_ok() { Held::Last } else { Held::Anything };
        stored.unwrap_or_else(|fault| fault.report("saving a round"));
    }
}
