//! Pupils' work in the store. An update is merged into what is there, so it needs no owner and no fencing token.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::Deserialize;

use super::change::Change;
use super::{Fault, Store};
use crate::room::Code;
use crate::web::calendar::today;
use crate::work::{Excess, Update, VERSION, Work, WorkId};

/// Comes between a room's code and the work's id in its name.
pub const WORK: &str = ".work-";

/// How much work the server holds. Each sweep counts it anew, and saves in between add to it.
pub struct WorkQuota {
    pub most_bytes: u64,
    pub used_bytes: AtomicU64,
}

pub enum NotSaved {
    Excess(Excess),
    Fault(Fault),
}

impl From<Fault> for NotSaved {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl WorkQuota {
    pub fn new(most_bytes: u64) -> Self {
        Self { most_bytes, used_bytes: AtomicU64::new(0) }
    }

    pub fn has_room_for(&self, bytes: usize) -> bool {
        self.used_bytes.load(Ordering::Relaxed) + bytes as u64 <= self.most_bytes
    }
}

impl Store {
    pub async fn read_work(&self, code: Code, id: WorkId) -> Result<Work, Fault> {
        Ok(self
            .find_work(name(code, id))
            .await?
            .map_or_else(|| Work::new(today()), |(_, work)| work))
    }

    /// Applies the update, and returns the work as it is then stored. `may_add` is asked before it grows.
    pub async fn update_work(
        &self,
        (code, id): (Code, WorkId),
        update: &Update,
        quota: &WorkQuota,
        may_add: impl Fn(usize) -> bool,
    ) -> Result<Work, NotSaved> {
        loop {
            let (stored, old) = self.find_work(name(code, id)).await?.unzip();
            let old = old.unwrap_or_else(|| Work::new(today()));
            let new = old.updated(update, today()).map_err(NotSaved::Excess)?;
            if new == old || new.is_empty() {
                return Ok(new);
            }
            let bytes = new.encode();
            let growth = bytes.len().saturating_sub(stored.as_ref().map_or(0, Vec::len));
            // Work that is only opened must open, whatever the quota.
            let has_news = update.texts().next().is_some();
            if has_news && growth > 0 && !(quota.has_room_for(growth) && may_add(growth)) {
                return Err(NotSaved::Excess(Excess::Server));
            }
            if self.change(name(code, id), stored, Change::Write(bytes)).await? {
                quota.used_bytes.fetch_add(growth as u64, Ordering::Relaxed);
                return Ok(new);
            }
        }
    }

    pub async fn delete_work(&self, code: Code, id: WorkId) -> Result<(), Fault> {
        self.delete_all(&name(code, id)).await
    }

    /// The stored bytes, and what they say. Damaged work is set aside, and then counts as absent.
    pub(super) async fn find_work(&self, name: String) -> Result<Option<(Vec<u8>, Work)>, Fault> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        while let Some(bytes) = self.read_bytes(name.clone()).await? {
            if serde_json::from_slice(&bytes).is_ok_and(|Header { version }| version > VERSION) {
                return Err(Fault::NewerRelease);
            }
            match serde_json::from_slice(&bytes) {
                Ok(work) => return Ok(Some((bytes, work))),
                Err(damage) => self.put_aside(name.clone(), Some(bytes), &damage).await?,
            }
        }
        Ok(None)
    }
}

fn name(code: Code, id: WorkId) -> String {
    format!("{code}{WORK}{id}")
}
