//! Finds the game that a link plays. The store has only where to look, and the author's work says whether it counts.

use serde::{Deserialize, Serialize};

use super::change::Change;
use super::{Fault, Store};
use crate::room::Code;
use crate::work::{Link, LinkKey, WorkId};

/// Comes before a link's key in its name.
pub const LINK: &str = "link.";

#[derive(Serialize, Deserialize)]
struct Pointer {
    room: String,
    work: WorkId,
}

impl Store {
    pub async fn add_link(&self, key: &LinkKey, (code, work): (Code, WorkId)) -> Result<(), Fault> {
        let pointer = serde_json::to_vec(&Pointer { room: code.to_string(), work })
            .expect("it is plain data");
        self.change(name(key), None, Change::Write(pointer)).await.map(drop)
    }

    /// None once the link has been taken back, or its game, its author or their room is gone.
    pub async fn follow(&self, key: &LinkKey) -> Result<Option<Link>, Fault> {
        let pointer =
            self.read_bytes(name(key)).await?.and_then(|it| serde_json::from_slice(&it).ok());
        let place =
            pointer.and_then(|Pointer { room, work }| Some((Code::parse(&room).ok()?, work)));
        let Some((code, work)) = place else { return Ok(None) };
        Ok(self.read_work(code, work).await?.links.into_values().find(|link| link.key == *key))
    }

    pub(super) async fn drop_link_if_dead(&self, key: &LinkKey) -> Result<(), Fault> {
        if self.follow(key).await?.is_none() { self.delete(name(key)).await } else { Ok(()) }
    }
}

fn name(key: &LinkKey) -> String {
    [LINK, key.as_str()].concat()
}
