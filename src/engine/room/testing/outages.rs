//! Whole rooms under dropped connections, floods, restarts and a failing store.
//!
//! The store is a pair of byte strings, written in the saver's order. `tests/server/` has the real ones.

use rand::rngs::{StdRng, Xoshiro256PlusPlus};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::table::{TODAY, WINDOW, games, host_key, secrets};
use crate::game::{Game, SeatId, Snapshot};
use crate::room::dashboard::RoomTool;
use crate::room::host::Authority;
use crate::room::tools::Toolbox;
use crate::room::*;

const PUPILS: usize = 4;
/// The length of a run. In each tick something may go wrong.
const TICKS: usize = 120;
const TICK: Steps = Steps::seconds(0.2);
/// The saver's check period, in ticks.
const CHECK_PERIOD: usize = 10;

struct Pupil {
    token: Secret,
    viewer: Option<ViewerId>,
}

#[derive(Default)]
struct Store {
    record: String,
    snapshot: Option<Vec<u8>>,
    /// Every snapshot file that the store has held, to go back to.
    earlier: Vec<Vec<u8>>,
    /// The tick until which the store is down.
    is_down: usize,
}

#[derive(Debug, Default)]
pub struct Counts {
    pub restarts: usize,
    pub resumed: usize,
    pub failed_writes: usize,
    pub old_snapshots: usize,
}

struct Simulation<'a, G> {
    rng: Xoshiro256PlusPlus,
    secrets: StdRng,
    subject: &'a Subject<G>,
    room: Room,
    pupils: Vec<Pupil>,
    store: Store,
    stored_snapshot: Option<RoomSnapshot>,
    tick: usize,
    /// When the last write of both parts went through, and the round that it held.
    whole_at: Option<(usize, Option<Snapshot>)>,
    counts: &'a mut Counts,
}

/// What the simulation must know of a game.
pub struct Subject<G> {
    pub new: fn(u64) -> G,
    pub end_round: fn(&mut G),
    /// What no restart may change in the game's part of a record, and in a seat's.
    pub lasting: [&'static [&'static str]; 2],
}

/// What no restart may change.
fn lasting(record: &Value, [of_game, of_seat]: [&[&str]; 2]) -> Value {
    let pick = |part: &Value, pointers: &[&str]| {
        Vec::from_iter(pointers.iter().map(|pointer| part.pointer(pointer).cloned()))
    };
    let seat = |seat: &Value| {
        (pick(seat, &["/number", "/token", "/name", "/standing"]), pick(&seat["game"], of_seat))
    };
    let seats = Vec::from_iter(record["seats"].as_array().unwrap().iter().map(seat));
    serde_json::json!([pick(&record["game"], of_game), record["host_key"], seats])
}

impl<'a, G: Game> Simulation<'a, G> {
    fn new(subject: &'a Subject<G>, seed: u64, counts: &'a mut Counts) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let games = games((subject.new)(seed), Vec::new());
        let room = Room::new(Code::random(&mut rng), &host_key(), games, true, TODAY, secrets());
        let (pupils, store, stored_snapshot, tick, whole_at) = Default::default();
        let secrets = StdRng::seed_from_u64(seed);
        Self { rng, secrets, subject, room, pupils, store, stored_snapshot, tick, whole_at, counts }
    }

    fn run(mut self) {
        for number in 0..PUPILS {
            let token = Secret::random(&mut self.secrets);
            let viewer = self.connect(None, &token);
            let seat = self.seat(&token).unwrap();
            self.room.state.people.join(seat, &format!("Pupil {number}"), None);
            self.pupils.push(Pupil { token, viewer });
        }
        self.room.state.people.runner.start();
        self.save(2);
        for tick in 0..TICKS {
            self.tick = tick;
            self.cause_mishap();
            for _ in 0..TICK.0 {
                self.room.step();
            }
            assert!(self.room.last_fault.is_none());
            while self.room.poll_outgoing().is_some() {}
            let is_due = tick.is_multiple_of(CHECK_PERIOD) || self.record() != self.store.record;
            if is_due {
                self.save(2);
            }
        }
    }

    fn cause_mishap(&mut self) {
        let who = self.rng.random_range(0..PUPILS);
        match (self.rng.random_range(0..100), self.pupils[who].viewer) {
            (0..4, Some(viewer)) => {
                self.room.handle_close(viewer);
                self.pupils[who].viewer = None;
            }
            (0..50, None) => self.come_back(who),
            (4..50, Some(viewer)) => {
                let key = *["KeyA", "KeyD", "KeyW", "KeyF", "Space", "KeyC"]
                    .choose(&mut self.rng)
                    .unwrap();
                let keys = [(key, self.rng.random_bool(0.7))];
                self.room
                    .handle_report(viewer, &rmp_serde::to_vec(&(0, (), keys)).unwrap())
                    .unwrap();
            }
            (50..54, _) => self.use_any_tool(),
            (54, _) => {
                (self.subject.end_round)(self.room.state.people.runner.game_mut().downcast_mut())
            }
            (55, _) => self.store.is_down = self.tick + self.rng.random_range(1..30),
            (56, _) => {
                let token = Secret::random(&mut self.secrets);
                self.connect(None, &token)
                    .into_iter()
                    .for_each(|stranger| self.room.handle_close(stranger));
            }
            (57, _) => {
                self.save(2);
                self.restart();
            }
            // The server is killed, perhaps between the two writes.
            (58..60, _) => {
                let writes = self.rng.random_range(0..2);
                self.save(writes);
                self.restart();
            }
            (60, _) if let Some(old) = self.store.earlier.choose(&mut self.rng) => {
                (self.store.snapshot, self.whole_at) = (Some(old.clone()), None);
                self.counts.old_snapshots += 1;
                self.restart();
            }
            _ => {}
        }
    }

    fn use_any_tool(&mut self) {
        let toolbox = Toolbox::of(&self.room.state, Authority::Host);
        let on_people = toolbox.listings.iter().flat_map(|listing| &listing.tools);
        let is_meant_loss = |it: &RoomTool| {
            matches!(it, RoomTool::Delete | RoomTool::DeletePerson(_) | RoomTool::NewPasscode(_))
        };
        let all = toolbox.tools().filter(|tool| !tool.action.get().is_some_and(is_meant_loss));
        let tool = if self.rng.random() {
            on_people.choose(&mut self.rng)
        } else {
            all.choose(&mut self.rng)
        };
        _ = tool_use::use_tool(
            &mut self.room.state,
            &tool.unwrap().action,
            Authority::Host,
            "Renamed",
        );
    }

    fn record(&self) -> String {
        serde_json::to_string(&self.room.record()).unwrap()
    }

    fn today(&self) -> Date {
        Date(self.room.state.epoch.0 + self.room.state.now.0 / 60)
    }

    /// Does the first `writes` of the two writes: the snapshot file, and then the record.
    fn save(&mut self, writes: usize) {
        if self.tick < self.store.is_down {
            return self.counts.failed_writes += 1;
        }
        let record = self.room.record();
        let snapshot = self.room.poll_snapshot(&record);
        if let (Some(snapshot), 1..) = (snapshot.clone(), writes) {
            let bytes =
                SnapshotFile::new(snapshot, self.stored_snapshot.as_ref(), self.today(), false)
                    .encode();
            self.assert_no_secret_in(&String::from_utf8_lossy(&bytes));
            self.store.earlier.push(bytes.clone());
            self.store.snapshot = Some(bytes);
        }
        let round = self.round();
        if writes == 2 {
            self.store.record = self.record();
            self.assert_no_secret_in(&self.store.record);
            self.store.snapshot.take_if(|_| snapshot.is_none());
            (self.stored_snapshot, self.whole_at) = (snapshot, Some((self.tick, round)));
        } else if writes == 1 && snapshot.is_some() && self.record_agrees() {
            self.whole_at = Some((self.tick, round));
        }
    }

    fn round(&self) -> Option<Snapshot> {
        self.room.state.people.runner.game().snapshots()?.snapshot()
    }

    fn record_agrees(&self) -> bool {
        serde_json::from_str::<Record>(&self.store.record).unwrap().record_hash()
            == self.room.record().record_hash()
    }

    fn assert_no_secret_in(&self, stored: &str) {
        let key = host_key();
        let secrets = self.pupils.iter().map(|pupil| &pupil.token).chain([&key]);
        assert!(secrets.into_iter().all(|secret| !stored.contains(secret.reveal())));
    }

    fn restart(&mut self) {
        let (code, today) = (self.room.state.code, Date(self.today().0 + 5));
        let record: Record = serde_json::from_str(&self.store.record).unwrap();
        let file = self.store.snapshot.as_deref().and_then(SnapshotFile::decode);
        let snapshot = file.and_then(|file| file.snapshot_for(&record, today));
        let games = self.room.restored_games(&record, self.rng.random());
        self.room = Room::restore(code, record, snapshot.as_ref(), games, today, secrets());
        self.counts.restarts += 1;
        self.counts.resumed += usize::from(self.room.state.resumption.is_some());

        let [stored, opened] =
            [&self.store.record, &self.record()].map(|it| serde_json::from_str(it).unwrap());
        let lasting = |record| lasting(record, self.subject.lasting);
        assert_eq!(lasting(&opened), lasting(&stored), "a score or a seat is lost");
        if let Some((tick, Some(round))) = &self.whole_at {
            assert_eq!(self.round().as_ref(), Some(round));
            let has_had_outage = self.store.is_down > *tick;
            assert!(has_had_outage || self.tick - tick <= CHECK_PERIOD, "too much play is lost");
        }
        self.stored_snapshot = snapshot;
        (0..PUPILS).for_each(|who| self.come_back(who));
    }

    fn seat(&self, token: &Secret) -> Option<SeatId> {
        self.room.state.people.seats().with_token(token)
    }

    fn come_back(&mut self, who: usize) {
        let token = self.pupils[who].token.clone();
        self.pupils[who].viewer =
            self.connect(Some(&token), &Secret::random(&mut StdRng::seed_from_u64(0)));
        assert_eq!(self.seat(&token), Some(SeatId(who as u32)), "a token has lost its seat");
    }

    /// Connects a viewer who gets no frames, as drawing would be most of the work.
    fn connect(&mut self, token: Option<&Secret>, fresh: &Secret) -> Option<ViewerId> {
        let hello = rmp_serde::to_vec(&(false, WINDOW, token, (), "", false, ())).unwrap();
        let id = self.room.handle_hello(&hello, Caller::default(), fresh.clone()).ok()?;
        self.room
            .viewers
            .get_mut(id)?
            .stream
            .pacing
            .note_frame(self.room.state.now, usize::MAX / 2);
        Some(id)
    }
}

/// Runs one seeded simulation. It panics if a score or a seat is lost, or a secret is stored.
pub fn simulate<G: Game>(subject: &Subject<G>, seed: u64, counts: &mut Counts) {
    println!("seed {seed}");
    Simulation::new(subject, seed, counts).run();
}
