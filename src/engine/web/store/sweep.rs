//! Forgets old seats and rooms, also of rooms that nobody opens.

use std::time::Duration;

use super::{Document, Fault, Store};
use crate::room::Code;
use crate::web::calendar::today;

const PERIOD: Duration = Duration::from_secs(60 * 60);

/// The first sweep is at once, and so shows at the start whether the store works.
pub async fn sweep_hourly(store: &Store) -> ! {
    loop {
        if let Err(fault) = sweep(store).await {
            fault.report("sweeping");
        }
        tokio::time::sleep(PERIOD).await;
    }
}

async fn sweep(store: &Store) -> Result<(), Fault> {
    store.drop_old_snapshots().await?;
    let codes = store.codes().await?;
    for &code in &codes {
        if let Err(fault) = age(store, code).await {
            fault.report("sweeping");
        }
    }
    tracing::info!(rooms = codes.len(), "Swept the store");
    Ok(())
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
