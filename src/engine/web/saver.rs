//! Keeps one open room saved or deletes it, notices when another server has taken it, and lets it leave memory.

use std::time::Duration;

use tokio::time::{Instant, sleep_until, timeout};

use super::calendar::today;
use super::live_room::{Contents, LiveRoom};
use super::store::{Document, Fault, FencingToken, Store};
use crate::room::{Code, Refusal, RoomSnapshot, SnapshotFile};

/// How often a room in use stores its round and asks whether it is still this server's, and how soon
/// a first failure is retried.
pub const CHECK_PERIOD: Duration = Duration::from_secs(2);
const IDLE_CHECK_PERIOD: Duration = Duration::from_secs(5);
const LONGEST_RETRY: Duration = Duration::from_secs(8);

enum Ownership {
    Kept,
    Lost,
}

/// Which snapshot file the store has.
#[derive(PartialEq)]
pub enum StoredFile {
    Nothing,
    /// The final file of a room whose clock has stopped, which need not be written again.
    Last,
    Unknown,
}

pub struct Saver<'a> {
    pub room: &'a LiveRoom,
    pub store: &'a Store,
    pub code: Code,
    pub fencing_token: FencingToken,
    /// The snapshot that goes with the record in the store.
    pub stored_snapshot: Option<RoomSnapshot>,
    pub stored_file: StoredFile,
}

impl Saver<'_> {
    /// Keeps the room saved, and returns once the room has closed.
    pub async fn run(mut self) {
        loop {
            let period = if self.room.is_idle() { IDLE_CHECK_PERIOD } else { CHECK_PERIOD };
            _ = timeout(period, self.room.needs_saver.notified()).await;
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

    /// Stores the room if it differs from what the store holds, which also mends a store that has lost its
    /// contents.
    async fn save(&mut self) -> Result<Ownership, Fault> {
        loop {
            let found = match self.store.read(self.code).await {
                Err(Fault::NewerRelease) => return Ok(Ownership::Lost),
                found => found?,
            };
            if found
                .document
                .as_ref()
                .is_some_and(|stored| self.fencing_token.yields_to(stored.fencing_token))
            {
                return Ok(Ownership::Lost);
            }
            let (document, snapshot, is_still) = match self.room.contents() {
                Contents::Whole { game, record, snapshot, is_still } => {
                    (Some(Document::new(self.fencing_token, game, *record)), snapshot, is_still)
                }
                Contents::Deleted => (None, None, true),
                Contents::Broken => return Ok(Ownership::Kept),
            };
            // Work goes before the record that names it, so that a crash leaves none behind.
            match &document {
                None => self.store.delete_parts_of(self.code).await?,
                Some(Document { room, .. }) => {
                    for &work in &room.deleted_work {
                        self.store.delete_work(self.code, work).await?;
                        self.room.with_room(|room| room.handle_work_deleted(work));
                    }
                }
            }
            let is_unchanged = found.document == document;
            let is_settled = is_unchanged
                && is_still
                && self.stored_file == StoredFile::Last
                && snapshot == self.stored_snapshot;
            if let Some(snapshot) = snapshot.clone().filter(|_| !is_settled) {
                self.store_snapshot(snapshot, is_still).await;
            }
            if is_unchanged || self.store.swap(self.code, &found, document.as_ref()).await? {
                document.into_iter().for_each(|document| self.room.note_saved(document.room));
                if snapshot.is_none() && self.stored_file != StoredFile::Nothing {
                    self.store.put_snapshot(self.code, None).await?;
                    self.stored_file = StoredFile::Nothing;
                }
                self.stored_snapshot = snapshot;
                return Ok(Ownership::Kept);
            }
        }
    }

    /// Sends the players to the room's new server, and stores the final snapshot that it is waiting for.
    async fn hand_over(mut self) {
        tracing::warn!("Another server has opened a room. Its players are sent over");
        let was_running = !self.room.is_idle();
        self.room.close(Refusal::Moved);
        if let (true, Contents::Whole { snapshot: Some(snapshot), .. }) =
            (was_running, self.room.contents())
        {
            self.store_snapshot(snapshot, true).await;
        }
    }

    /// A failure here is only reported, as the record matters more and must still be written.
    async fn store_snapshot(&mut self, snapshot: RoomSnapshot, is_last: bool) {
        let file = SnapshotFile::new(snapshot, self.stored_snapshot.as_ref(), today(), is_last);
        let stored = self.store.put_snapshot(self.code, Some(&file)).await;
        self.stored_file =
            if is_last && stored.is_ok() { StoredFile::Last } else { StoredFile::Unknown };
        stored.unwrap_or_else(|fault| fault.report("saving a round"));
    }
}
