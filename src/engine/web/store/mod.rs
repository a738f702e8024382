//! Where rooms are kept: a folder, or Redis.
//!
//! Either can do little more than read the bytes under a name, and swap them if they are still what was read.
//! Ownership, ageing and the handling of damage are built on those two, and so are the same in both.

mod change;
mod document;
mod folder;
mod links;
mod redis;
mod sweep;
mod work;

use std::collections::BTreeSet;
use std::io;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use serde_json::error::Category;

use self::change::{Change, DAMAGED, PATIENCE};
use self::document::Unreadable;
pub use self::document::{Document, FencingToken};
pub use self::folder::Folder;
pub use self::redis::Redis;
pub use self::sweep::sweep_hourly;
pub use self::work::{NotSaved, WorkQuota};
use super::calendar::today;
use super::metrics;
use crate::room::{Code, SnapshotFile};

/// An outage is over when the store has not failed for this long.
const CALM: Duration = Duration::from_secs(60);

pub enum Store {
    Folder(Folder),
    Redis(Box<Redis>),
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Redis(#[from] ::redis::RedisError),
    #[error("no answer within {PATIENCE:?}")]
    Slow,
    #[error("a room was saved by a newer release")]
    NewerRelease,
}

/// What the store held for a code, when it was read.
#[derive(Default)]
pub struct Found {
    bytes: Option<Vec<u8>>,
    pub document: Option<Document>,
}

impl Store {
    /// Reads a room. A damaged record is set aside, and the room then counts as absent.
    pub async fn read(&self, code: Code) -> Result<Found, Fault> {
        loop {
            let Some(bytes) = self.read_bytes(code.to_string()).await? else {
                return Ok(Found::default());
            };
            match Document::decode(&bytes) {
                Ok(document) => return Ok(Found { bytes: Some(bytes), document: Some(document) }),
                Err(Unreadable::NewerRelease) => return Err(Fault::NewerRelease),
                Err(Unreadable::Damaged(damage)) => {
                    self.put_aside(code.to_string(), Some(bytes), &damage).await?
                }
            }
        }
    }

    /// Writes the document, or with none deletes the room. False if the stored room has changed since `found` was
    /// read.
    pub async fn swap(
        &self,
        code: Code,
        found: &Found,
        document: Option<&Document>,
    ) -> Result<bool, Fault> {
        let change = document.map_or(Change::Delete, |document| Change::Write(document.encode()));
        self.change(code.to_string(), found.bytes.clone(), change).await
    }

    pub async fn set_aside(
        &self,
        code: Code,
        found: &Found,
        damage: &serde_json::Error,
    ) -> Result<(), Fault> {
        self.put_aside(code.to_string(), found.bytes.clone(), damage).await
    }

    /// Deletes all that is stored beside a room's record: its pupils' work, and whatever was set aside.
    pub async fn delete_parts_of(&self, code: Code) -> Result<(), Fault> {
        self.delete_all(&format!("{code}.")).await
    }

    async fn delete_all(&self, prefix: &str) -> Result<(), Fault> {
        for name in self.names().await?.into_iter().filter(|name| name.starts_with(prefix)) {
            self.delete(name).await?;
        }
        Ok(())
    }

    async fn delete(&self, name: String) -> Result<(), Fault> {
        while let Some(bytes) = self.read_bytes(name.clone()).await? {
            self.change(name.clone(), Some(bytes), Change::Delete).await?;
        }
        Ok(())
    }

    async fn put_aside(
        &self,
        name: String,
        bytes: Option<Vec<u8>>,
        damage: &serde_json::Error,
    ) -> Result<(), Fault> {
        let suffix = format!("{DAMAGED}{}", today().0);
        if self.change(name, bytes, Change::Rename(suffix.clone())).await? {
            metrics::DAMAGED_RECORDS.inc();
            // The error's own words could quote a player's name.
            let cause = match damage.classify() {
                Category::Eof => "it is cut short",
                Category::Syntax | Category::Io => "it is not JSON",
                Category::Data => "a field is missing or has a wrong value",
            };
            let place =
                (damage.line() > 0).then(|| format!("{}:{}", damage.line(), damage.column()));
            tracing::error!(
                suffix,
                cause,
                place,
                "A room's record is damaged. It is kept aside, with this suffix"
            );
        }
        Ok(())
    }

    /// The room's snapshot file. None if there is none, or this release cannot read it.
    pub async fn read_snapshot(&self, code: Code) -> Result<Option<SnapshotFile>, Fault> {
        let bytes = match self {
            Store::Folder(folder) => in_time(folder.read_snapshot(code)).await?,
            Store::Redis(redis) => in_time(redis.read_snapshot(code)).await?,
        };
        Ok(bytes.and_then(|bytes| SnapshotFile::decode(&bytes)))
    }

    /// Writes the room's snapshot file, or with none deletes it.
    pub async fn put_snapshot(
        &self,
        code: Code,
        snapshot: Option<&SnapshotFile>,
    ) -> Result<(), Fault> {
        let bytes = snapshot.map(SnapshotFile::encode);
        match self {
            Store::Folder(folder) => in_time(folder.put_snapshot(code, bytes)).await,
            Store::Redis(redis) => in_time(redis.put_snapshot(code, bytes)).await,
        }
    }

    /// Deletes expired snapshot files. Redis expires them by itself.
    async fn drop_old_snapshots(&self) -> Result<(), Fault> {
        match self {
            Store::Folder(folder) => Ok(folder.drop_old_snapshots().await?),
            Store::Redis(_) => Ok(()),
        }
    }

    async fn read_bytes(&self, name: String) -> Result<Option<Vec<u8>>, Fault> {
        match self {
            Store::Folder(folder) => in_time(folder.read(name)).await,
            Store::Redis(redis) => in_time(redis.read(name)).await,
        }
    }

    async fn change(
        &self,
        name: String,
        expected: Option<Vec<u8>>,
        change: Change,
    ) -> Result<bool, Fault> {
        match self {
            Store::Folder(folder) => in_time(folder.change(name, expected, change)).await,
            Store::Redis(redis) => in_time(redis.change(name, expected, change)).await,
        }
    }

    async fn names(&self) -> Result<Vec<String>, Fault> {
        match self {
            Store::Folder(folder) => Ok(folder.names().await?),
            Store::Redis(redis) => Ok(redis.names().await?),
        }
    }
}

async fn in_time<T>(work: impl Future<Output = Result<T, impl Into<Fault>>>) -> Result<T, Fault> {
    tokio::time::timeout(PATIENCE, work).await.map_err(|_| Fault::Slow)?.map_err(Into::into)
}

impl Fault {
    /// Counts every fault, and logs each cause once in an outage, as that hits every room again and again.
    pub fn report(&self, doing: &str) {
        static OUTAGE: Mutex<(Option<Instant>, BTreeSet<String>)> =
            Mutex::new((None, BTreeSet::new()));
        metrics::STORE_FAULTS.inc();
        let (last_fault, causes) = &mut *OUTAGE.lock();
        if last_fault.replace(Instant::now()).is_some_and(|time| time.elapsed() >= CALM) {
            causes.clear();
        }
        // Redis words the same error differently for each command, so only its code is compared.
        let cause = if let Fault::Redis(error) = self { error.code() } else { None };
        if causes.insert(cause.map_or_else(|| self.to_string(), String::from)) {
            tracing::error!(doing, cause = %self, advice = self.advice(), "The store has failed");
        }
    }

    fn advice(&self) -> Option<&'static str> {
        match self {
            Fault::Redis(error) if error.code() == Some("OOM") => Some("Give Redis more memory"),
            Fault::Redis(_) => Some(
                "If this lasts, check REDIS_URL: its password, its port, and rediss:// only for TLS. If Redis has a self-signed certificate, as Heroku's has, set REDIS_SELF_SIGNED=on",
            ),
            Fault::NewerRelease => Some("Run that release again to open the room"),
            Fault::Io(_) | Fault::Slow => None,
        }
    }
}
