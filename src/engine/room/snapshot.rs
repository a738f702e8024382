//! A round in mid-play, stored apart from the room's record so that it can go on after a restart.
//!
//! A snapshot is used only with a record that has the same scores, settings and people. So however old it is, it
//! cannot count a round twice or undo what the host has done.

use serde::{Deserialize, Serialize};

use super::record::{Record, RecordHash};
use super::state::{Resumption, RoomState};
use crate::game::{SeatId, Snapshot};
use crate::time::{Date, Steps};

/// How long a snapshot stays valid. After that, whoever comes is not here for the same round.
pub const SNAPSHOT_LIFE: Steps = Steps::seconds(600.0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SnapshotFile {
    pub taken: Date,
    /// The room's clock has stopped, so no later snapshot is on its way.
    pub is_last: bool,
    /// The file is written before the record, so it also holds the old record's snapshot in case that write fails.
    #[serde(rename = "takes")]
    snapshots: Vec<RoomSnapshot>,
}

/// The round at one moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomSnapshot {
    record: RecordHash,
    players: Vec<SeatId>,
    is_paused: bool,
    round: Snapshot,
}

impl SnapshotFile {
    /// `stored` is the snapshot that goes with the record which is in the store.
    pub fn new(
        snapshot: RoomSnapshot,
        stored: Option<&RoomSnapshot>,
        taken: Date,
        is_last: bool,
    ) -> Self {
        let older = stored.filter(|stored| stored.record != snapshot.record).cloned();
        Self { taken, is_last, snapshots: [snapshot].into_iter().chain(older).collect() }
    }

    pub fn encode(&self) -> Vec<u8> {
        rmp_serde::to_vec_named(self).expect("a snapshot is plain data")
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        rmp_serde::from_slice(bytes).ok()
    }

    pub fn snapshot_for(self, record: &Record, today: Date) -> Option<RoomSnapshot> {
        let (record_hash, is_fresh) = (record.record_hash(), today - self.taken < SNAPSHOT_LIFE);
        self.snapshots.into_iter().find(|snapshot| is_fresh && snapshot.record == record_hash)
    }
}

impl RoomSnapshot {
    pub(super) fn of(room: &RoomState, record: &Record) -> Option<Self> {
        let runner = &room.people.runner;
        Some(Self {
            round: runner.game().snapshots()?.snapshot()?,
            record: record.record_hash(),
            players: runner.roster().players().map(|(seat, _)| seat).collect(),
            is_paused: room.policy.paused,
        })
    }

    pub(super) fn resume(&self, room: &mut RoomState) {
        if room.people.resume(&self.round, &self.players, room.now) {
            room.policy.paused = self.is_paused;
            room.resumption = (!self.players.is_empty()).then_some(Resumption::Gathering);
        }
    }
}
