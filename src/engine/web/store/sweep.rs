//! Forgets old seats, rooms, work and links, also of rooms that nobody opens.

use std::sync::atomic::Ordering;
use std::time::Duration;

use super::change::{Change, DAMAGED};
use super::links::LINK;
use super::work::{WORK, WorkQuota};
use super::{Document, Fault, Store};
use crate::room::Code;
use crate::time::{Date, LONG_MEMORY};
use crate::web::calendar::today;
use crate::work::LinkKey;

const PERIOD: Duration = Duration::from_secs(60 * 60);

/// The first sweep is at once, and so shows at the start whether the store works.
pub async fn sweep_hourly(store: &Store, quota: &WorkQuota) -> ! {
    loop {
        if let Err(fault) = sweep(store, quota).await {
            fault.report("sweeping");
        }
        tokio::time::sleep(PERIOD).await;
    }
}

async fn sweep(store: &Store, quota: &WorkQuota) -> Result<(), Fault> {
    store.drop_old_snapshots().await?;
    let (mut rooms, mut work_bytes) = (0, 0);
    for name in store.names().await? {
        if let Some(key) = name.strip_prefix(LINK).and_then(LinkKey::parse) {
            store.drop_link_if_dead(&key).await.unwrap_or_else(|fault| fault.report("sweeping"));
        }
        // The folder may hold other files than ours.
        let (code, rest) = name.split_at(name.find('.').unwrap_or(name.len()));
        let Some(code) = Code::parse(code).ok().filter(|it| it.as_str() == code) else { continue };
        let set_aside = rest.rsplit_once(DAMAGED).and_then(|(_, date)| date.parse().ok().map(Date));
        let swept = match set_aside {
            Some(date) if today() - date >= LONG_MEMORY => store.delete(name).await,
            None if rest.is_empty() => age(store, code).await.map(|()| rooms += 1),
            None if rest.starts_with(WORK) => {
                age_work(store, name).await.map(|left| work_bytes += left)
            }
            _ => Ok(()),
        };
        swept.unwrap_or_else(|fault| fault.report("sweeping"));
    }
    quota.used_bytes.store(work_bytes, Ordering::Relaxed);
    tracing::info!(rooms, work_bytes, "Swept the store");
    Ok(())
}

/// Deletes the work if it has expired, and returns the bytes that are left.
async fn age_work(store: &Store, name: String) -> Result<u64, Fault> {
    match store.find_work(name.clone()).await? {
        Some((bytes, work)) if work.is_expired(today()) => {
            store.change(name, Some(bytes), Change::Delete).await.map(|_| 0)
        }
        found => Ok(found.map_or(0, |(bytes, _)| bytes.len() as u64)),
    }
}

/// Drops what has expired of one room. The fencing token is kept, so an open room stays with its server.
async fn age(store: &Store, code: Code) -> Result<(), Fault> {
    let found = store.read(code).await?;
    let Some(Document { fencing_token, game, room, .. }) = found.document.clone() else {
        return Ok(());
    };
    let aged = room.aged(today()).map(|room| Document::new(fencing_token, &game, room));
    if aged != found.document {
        store.swap(code, &found, aged.as_ref()).await?;
    }
    Ok(())
}
