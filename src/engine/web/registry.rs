//! The rooms that this server has open, by code, and the opening of those that it has not.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::BuildHasher;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use rustc_hash::FxBuildHasher;
use tokio::sync;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::calendar::today;
use super::live_room::LiveRoom;
use super::load::Load;
use super::saver::{CHECK_PERIOD, Saver, StoredFile};
use super::store::{Document, Fault, FencingToken, Found, Store, WorkQuota};
use crate::game::{Catalog, GameId};
use crate::room::{Code, Games, Record, Refusal, Room, RoomSnapshot, Site, SnapshotFile};
use crate::time::Steps;

/// The most rooms in memory at once. Past this, no new room is made.
const MAX_ROOMS: usize = 5000;

/// A new room waits no longer than this for the store, and is saved later.
const CREATION_PATIENCE: Duration = Duration::from_secs(1);
/// How long opening a room may take. The painter gives up soon after.
const OPENING_PATIENCE: Duration = Duration::from_secs(7);

/// A snapshot file this young that is not marked as the last may come from a server that still runs the room.
const STILL_WARM: Steps = Steps::seconds(5.0);
const HANDOVER_POLL: Duration = Duration::from_millis(100);

pub struct Registry {
    pub catalog: Catalog,
    /// The games that this release has and this server does not offer.
    switched_off: Vec<GameId>,
    pub store: Store,
    pub work_quota: WorkQuota,
    pub load: Arc<Load>,
    pub site: Site,
    rooms: Mutex<HashMap<Code, Arc<LiveRoom>>>,
    /// Locks that make a class which reconnects together open its room only once. Several codes share each lock.
    opening_locks: [sync::Mutex<()>; 32],
    is_closing: AtomicBool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum CreateError {
    CodeTaken,
    ServerFull,
}

/// A room as read from the store, without its expired seats.
struct Stored {
    found: Found,
    document: Document,
    games: Games,
}

impl Registry {
    pub fn new(
        catalog: Catalog,
        switched_off: Vec<GameId>,
        store: Store,
        site: Site,
        max_work_bytes: u64,
    ) -> Self {
        let (load, rooms, opening_locks, is_closing) = Default::default();
        let work_quota = WorkQuota::new(max_work_bytes);
        Self {
            catalog,
            switched_off,
            store,
            work_quota,
            load,
            site,
            rooms,
            opening_locks,
            is_closing,
        }
    }

    pub fn all(&self) -> Vec<Arc<LiveRoom>> {
        self.rooms.lock().values().cloned().collect()
    }

    pub async fn create(self: &Arc<Self>, code: Code, room: Room) -> Result<(), CreateError> {
        if self.rooms.lock().len() >= MAX_ROOMS || self.load.is_full() {
            return Err(CreateError::ServerFull);
        }
        let deadline = Instant::now() + CREATION_PATIENCE;
        let _lock = timeout_at(deadline, self.lock_opening(code)).await;
        if self.get(code).is_some() {
            return Err(CreateError::CodeTaken);
        }
        let document = Document::new(FencingToken::first(), room.game_kind().id, room.record());
        // Should the code turn out to be taken after all, the room that has it stays the owner.
        let nothing = Found::default();
        let saving = timeout_at(deadline, self.store.swap(code, &nothing, Some(&document)));
        let saved = match saving.await {
            Ok(Ok(false)) => return Err(CreateError::CodeTaken),
            Ok(Ok(true)) => Some(document.room),
            _ => None,
        };
        self.adopt(code, room, document.fencing_token, saved, StoredFile::Nothing, None)
            .map_err(|_| CreateError::CodeTaken)?;
        tracing::info!(game = document.game, "Made a room");
        Ok(())
    }

    /// Finds a room in memory, or else opens it from the store, which makes this server its owner.
    pub async fn open(self: &Arc<Self>, code: Code) -> Result<Option<Arc<LiveRoom>>, Refusal> {
        let opening = async {
            let _lock = self.lock_opening(code).await;
            match self.get(code) {
                Some(room) => Ok(Some(room)),
                None => self.claim(code).await,
            }
        };
        self.find(code, Box::pin(opening)).await
    }

    /// Finds a room in memory, or else makes a throwaway copy from the store that nobody can connect to.
    pub async fn peek(&self, code: Code) -> Result<Option<Arc<LiveRoom>>, Refusal> {
        let copying = async {
            let Some(Stored { document, games, .. }) = self.read(code).await? else {
                return Ok(None);
            };
            let snapshot = self
                .store
                .read_snapshot(code)
                .await?
                .and_then(|it| it.snapshot_for(&document.room, today()));
            let room = Room::restore(
                code,
                document.room,
                snapshot.as_ref(),
                games,
                today(),
                rand::make_rng(),
            );
            Ok(Some(Arc::new(LiveRoom::new(room, None, Arc::clone(&self.load)))))
        };
        self.find(code, Box::pin(copying)).await
    }

    /// Closes every room, and returns once all are saved.
    pub async fn close(&self) {
        self.is_closing.store(true, Ordering::SeqCst);
        self.all().iter().for_each(|room| room.close(Refusal::Restarting));
        while !self.rooms.lock().is_empty() {
            sleep(Duration::from_millis(10)).await;
        }
    }

    /// `in_store` is boxed because reading a room takes a large future, and every connection's task would stay that
    /// large.
    async fn find(
        &self,
        code: Code,
        in_store: Pin<Box<impl Future<Output = Result<Option<Arc<LiveRoom>>, Fault>>>>,
    ) -> Result<Option<Arc<LiveRoom>>, Refusal> {
        if self.is_closing.load(Ordering::SeqCst) {
            return Err(Refusal::Restarting);
        }
        if let Some(room) = self.get(code) {
            return Ok(Some(room).filter(|room| !room.is_deleted()));
        }
        timeout(OPENING_PATIENCE, in_store).await.unwrap_or(Err(Fault::Slow)).map_err(|fault| {
            fault.report("opening a room");
            Refusal::StoreDown
        })
    }

    async fn read(&self, code: Code) -> Result<Option<Stored>, Fault> {
        loop {
            let found = self.store.read(code).await?;
            let aged = |Document { fencing_token, game, room, .. }| {
                Some(Document::new(fencing_token, &game, room.aged(today())?))
            };
            let Some(document) = found.document.clone().and_then(aged) else { return Ok(None) };
            let mut known = self.catalog.iter().map(|kind| &kind.id).chain(&self.switched_off);
            known.find(|&&id| id == document.game).ok_or(Fault::NewerRelease)?;
            match document.room.games(self.catalog, &document.game, rand::random()) {
                Ok(games) => return Ok(Some(Stored { found, document, games })),
                Err(damage) => self.store.set_aside(code, &found, &damage).await?,
            }
        }
    }

    async fn claim(self: &Arc<Self>, code: Code) -> Result<Option<Arc<LiveRoom>>, Fault> {
        loop {
            let Some(Stored { found, mut document, games }) = self.read(code).await? else {
                return Ok(None);
            };
            document.fencing_token = document.fencing_token.next();
            let saved = match self.store.swap(code, &found, Some(&document)).await {
                Ok(false) => continue,
                Ok(true) => Some(document.room.clone()),
                // A store that is full can still be read, and that is enough to play.
                Err(_) => None,
            };
            let file = self.last_snapshot(code).await?;
            let snapshot = file.and_then(|file| file.snapshot_for(&document.room, today()));
            let link = match &document.room.link {
                Some(key) => self.store.follow(key).await?,
                None => None,
            };
            let mut room = Room::restore(
                code,
                document.room,
                snapshot.as_ref(),
                games,
                today(),
                rand::make_rng(),
            );
            // The host may have changed to another game, which then stays on.
            link.into_iter().for_each(|link| _ = room.play(link.source, Some(link.key)));
            let adopted = self.adopt(
                code,
                room,
                document.fencing_token,
                saved,
                StoredFile::Unknown,
                snapshot,
            );
            return Ok(Some(adopted.unwrap_or_else(|earlier| earlier)));
        }
    }

    /// Waits briefly for the final snapshot file. A server that still runs the room notices the new fencing token
    /// at its next check, and then stores one.
    async fn last_snapshot(&self, code: Code) -> Result<Option<SnapshotFile>, Fault> {
        let deadline = Instant::now() + CHECK_PERIOD + 3 * HANDOVER_POLL;
        loop {
            let file = self.store.read_snapshot(code).await?;
            let may_go_on = |it: &SnapshotFile| !it.is_last && today() - it.taken <= STILL_WARM;
            if !file.as_ref().is_some_and(may_go_on) || Instant::now() >= deadline {
                return Ok(file);
            }
            sleep(HANDOVER_POLL).await;
        }
    }

    /// Registers the room and starts its saver. If another room has the code already, that room is the error.
    fn adopt(
        self: &Arc<Self>,
        code: Code,
        mut room: Room,
        fencing_token: FencingToken,
        saved: Option<Record>,
        stored_file: StoredFile,
        stored_snapshot: Option<RoomSnapshot>,
    ) -> Result<Arc<LiveRoom>, Arc<LiveRoom>> {
        room.site = self.site.clone();
        let room = Arc::new(LiveRoom::new(room, saved, Arc::clone(&self.load)));
        match self.rooms.lock().entry(code) {
            Entry::Occupied(earlier) => return Err(Arc::clone(earlier.get())),
            Entry::Vacant(place) => place.insert(Arc::clone(&room)),
        };
        if self.is_closing.load(Ordering::SeqCst) {
            room.close(Refusal::Restarting);
        }
        let (registry, kept) = (Arc::clone(self), Arc::clone(&room));
        actix_web::rt::spawn(async move {
            let store = &registry.store;
            Saver { room: &kept, store, code, fencing_token, stored_snapshot, stored_file }
                .run()
                .await;
            registry.rooms.lock().remove(&code);
        });
        Ok(room)
    }

    pub fn get(&self, code: Code) -> Option<Arc<LiveRoom>> {
        self.rooms.lock().get(&code).cloned()
    }

    async fn lock_opening(&self, code: Code) -> sync::MutexGuard<'_, ()> {
        self.opening_locks[FxBuildHasher.hash_one(code) as usize % self.opening_locks.len()]
            .lock()
            .await
    }
}
