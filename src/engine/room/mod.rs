//! A room: people, viewers, a host and a clock around one game.
//!
//! It touches no socket. `handle_*` takes events in, [`Room::begin_step`] and [`Room::end_step`] move time on, and
//! [`Room::poll_outgoing`] hands out what is to be sent.

mod arrivals;
mod audience;
mod class_list;
mod code;
mod dashboard;
mod editing;
mod frames;
mod guesses;
mod host;
mod listing;
mod people;
mod policy;
mod programs;
mod protocol;
mod record;
mod refusal;
mod reports;
mod returning;
mod secret;
mod signing_in;
mod site;
mod snapshot;
mod state;
mod studio;
pub mod testing;
#[cfg(test)]
mod tests;
mod tool_use;
mod tools;
mod unknown;
mod view;
mod viewers;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::task::{Context, Poll};

use rand::rngs::StdRng;

use self::audience::Pass;
pub use self::class_list::{ClassList, ListedMember};
pub use self::code::Code;
use self::dashboard::{Claim, Tab};
pub use self::editing::{EditorRefusal, EditorReport};
use self::host::Host;
pub use self::people::{BREAK_TIME, Games, MAX_MATCHES, SEAT_MEMORY};
use self::people::{EntryRules, GameRunner, People};
pub use self::policy::Programs;
pub use self::programs::{ProgramHello, goodbye};
use self::protocol::{Hello, Report};
pub use self::protocol::{credentials, refusal_message, split_messages};
pub use self::record::Record;
pub use self::refusal::{MAX_MESSAGE_BYTES, Refusal};
use self::secret::Fingerprint;
pub use self::secret::Secret;
pub use self::site::Site;
pub use self::snapshot::{RoomSnapshot, SNAPSHOT_LIFE, SnapshotFile};
use self::state::RoomState;
pub use self::studio::{HostOrder, RunRequest};
use self::viewers::{Browser, Occupant, Viewers};
pub use self::viewers::{Outgoing, ViewerId};
use crate::game::{GameId, GameKind, Input, Network, Origin, Presence, Results, Script};
use crate::time::{Date, Step, Steps};
use crate::words::{Language, Words};
use crate::work::{LinkKey, WorkId};

/// A room that fails again this soon cannot be mended by ending the round.
const RELAPSE_TIME: Steps = Steps::seconds(1.0);

/// What a class's room is expected to hold once everyone has come.
const CLASS_SIZE: usize = 30;

pub struct Room {
    state: RoomState,
    viewers: Viewers,
    last_fault: Option<Step>,
    pub site: Site,
    /// The server is so busy that only people who already have a seat get in.
    pub turns_newcomers_away: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Census {
    pub seats: usize,
    /// The people who are connected and have joined under a name.
    pub players: usize,
    pub spectators: usize,
}

/// The page that a painter is on.
#[derive(Clone, Copy, Default)]
pub struct Caller {
    pub language: Language,
    pub has_editor: bool,
    pub has_studio: bool,
    pub network: Network,
}

impl Room {
    /// A new room. A class's opens with its start held, and with the invitation on the host's screen.
    /// `secrets` must be seeded so that nobody can guess it.
    pub fn new(
        code: Code,
        key: &Secret,
        games: Games,
        is_class: bool,
        today: Date,
        secrets: StdRng,
    ) -> Self {
        let (now, tab) = (Step::default(), if is_class { Tab::Invitation } else { Tab::Closed });
        let mut host = Host::new(key.fingerprint(), key.for_spectators().fingerprint(), tab, now);
        host.leads_class = is_class;
        let mut runner = GameRunner::new(games, []);
        runner.hold_start(is_class);
        let people = People::new(Default::default(), runner, Default::default(), now, secrets);
        let policy = Default::default();
        let (epoch, resumption) = (today, None);
        Self::around(RoomState {
            code,
            epoch,
            now,
            host,
            people,
            policy,
            resumption,
            link: None,
            is_unsaved: false,
            guesses: Default::default(),
            unknown: Default::default(),
        })
    }

    pub fn with_programs(mut self, programs: Programs) -> Self {
        self.state.set_programs(programs);
        self
    }

    /// Marks the room as that of someone alone at the editor.
    pub fn for_one(mut self, is_for_one: bool) -> Self {
        self.state.people.is_for_one = is_for_one;
        self
    }

    /// Has everyone play this code, which has come with the room's form or from this link.
    pub fn play(&mut self, source: String, link: Option<LinkKey>) -> Result<(), Words> {
        let origin = if link.is_some() { Origin::Link } else { Origin::Form };
        self.state.link = link;
        studio::start(&mut self.state, Script { source, origin, author: None })
    }

    /// Makes a seat that waits for the host. Unlike the key, its token can be left in a
    /// browser's history, as it ends with the seat.
    pub fn reserve_for_host(&mut self, key: &Secret, token: &Secret) {
        arrivals::reserve_for_host(&mut self.state, key, token);
    }

    /// Reopens a stored room, whose `games` have been restored from the record. Everyone counts as disconnected,
    /// unless their round goes on from the snapshot.
    pub fn restore(
        code: Code,
        record: Record,
        snapshot: Option<&RoomSnapshot>,
        games: Games,
        today: Date,
        secrets: StdRng,
    ) -> Self {
        let mut room = Self::around(record.restore(code, games, today, secrets));
        room.guarded(|state, _| snapshot.map(|snapshot| snapshot.resume(state)));
        room
    }

    fn around(state: RoomState) -> Self {
        let (viewers, last_fault, site, turns_newcomers_away) = Default::default();
        Self { state, viewers, last_fault, site, turns_newcomers_away }
    }

    /// Handles a connection's first message. `fresh_token` is used if the seat needs a new token.
    pub fn handle_hello(
        &mut self,
        message: &[u8],
        Caller { language, has_editor, has_studio, network }: Caller,
        fresh_token: Secret,
    ) -> Result<ViewerId, Refusal> {
        let hello: Hello = protocol::decode(message)?;
        self.admits(arrivals::is_known(&self.state, &hello), has_editor)?;
        let site = self.site.seen_from(&hello.origin);
        let mut browser = Browser { language, has_editor, has_studio, site, ..Browser::default() };
        browser.set_window(hello.window);
        let arrival = self.guarded(|state, viewers| match hello.watching {
            true => arrivals::admit_spectator(state, viewers, hello, browser, fresh_token),
            false => arrivals::seat(state, viewers, hello, browser, fresh_token),
        });
        let id = arrival.unwrap_or(Err(Refusal::Fault))?;
        if let Some(viewer) = self.viewers.get_mut(id) {
            viewer.network = network;
            viewer
                .seat()
                .into_iter()
                .for_each(|seat| self.state.people.runner.note_network(seat, network));
        }
        Ok(id)
    }

    /// Seats a program. `fresh_token` is used if the seat needs a new token.
    pub fn handle_program(
        &mut self,
        hello: ProgramHello,
        fresh_token: Secret,
    ) -> Result<ViewerId, Refusal> {
        // A page's own connection gets no further than its painter has.
        self.admits(hello.resumes(&self.state).is_some(), !hello.is_in_editor)?;
        let arrival =
            self.guarded(|state, viewers| programs::admit(state, viewers, hello, fresh_token));
        arrival.unwrap_or(Err(Refusal::Fault))
    }

    /// Handles a program's message, and returns the answer if there is one.
    pub fn handle_orders(&mut self, id: ViewerId, message: &[u8]) -> Option<Vec<u8>> {
        let seat = self.viewers.programs.get(&id)?.seat;
        self.guarded(|state, _| programs::obey(state, seat, message))?
    }

    /// Notes that a program has read `count` more of the messages from [`Room::poll_outgoing`].
    pub fn handle_reading(&mut self, id: ViewerId, count: usize) {
        if let Some(program) = self.viewers.programs.get_mut(&id) {
            program.unread = program.unread.saturating_sub(count);
            program.last_heard = self.state.now;
        }
    }

    /// A painter's later messages. After a refusal the connection is to be closed.
    pub fn handle_report(&mut self, id: ViewerId, message: &[u8]) -> Result<(), Refusal> {
        let report = Report::decode(message)?;
        self.guarded(|state, viewers| {
            let Some(viewer) = viewers.get_mut(id) else { return };
            let has_pressed = report.presses.is_some();
            match (reports::take_in(state, viewer, report), viewer.seat()) {
                (Some(Claim::ContinueAs(former)), _) => {
                    arrivals::continue_as(state, viewers, id, former)
                }
                (Some(Claim::SomeoneElse), Some(own)) => returning::disown(state, viewers, own),
                (Some(Claim::SignOut), Some(own)) => returning::sign_out(state, viewers, own),
                (Some(Claim::BeRemembered(is_wanted)), Some(own)) => {
                    returning::remember(state, viewers, id, own, is_wanted)
                }
                _ => {}
            }
            if has_pressed {
                arrivals::finish_signing_in(state, viewers);
                returning::dismiss_the_revoked(state, viewers);
                programs::enforce_policy(state, viewers);
            }
        });
        Ok(())
    }

    /// Handles a request from a pupil's editor. If it is accepted, its update is to be stored.
    pub fn handle_editor(&mut self, report: &EditorReport) -> Result<(), EditorRefusal> {
        let outcome = self.guarded(|state, viewers| editing::take_in(state, viewers, report));
        outcome.unwrap_or(Err(EditorRefusal::SignedOut))
    }

    /// Handles Run or Stop in the studio. An error is for the pupil.
    pub fn handle_run(&mut self, request: RunRequest) -> Result<(), Words> {
        self.guarded(|state, viewers| studio::run(state, viewers, request))
            .unwrap_or(Err(Refusal::Fault.into()))
    }

    /// Does what the host asks with one game in this work. The caller has checked that it is the host who asks.
    pub fn handle_host_order(&mut self, game: (WorkId, &str), order: HostOrder) {
        self.guarded(|state, viewers| studio::obey_host(state, viewers, game, order));
    }

    /// Tells the room that the store no longer holds this work of a deleted person.
    pub fn handle_work_deleted(&mut self, work: WorkId) {
        self.state.people.deleted_work.remove(&work);
    }

    pub fn handle_close(&mut self, id: ViewerId) {
        if let Some(seat) = self.viewers.programs.get(&id).map(|program| program.seat) {
            self.guarded(|state, _| state.people.input(seat, Input::LetGo));
        }
        if let Some(seat) = self.viewers.remove(id, self.state.now) {
            self.guarded(|state, _| state.people.vacate(seat, state.now));
        }
    }

    /// Tells an idle room how long its clock has stood still.
    pub fn handle_rest(&mut self, time: Steps) {
        self.state.now = self.state.now + time;
        self.guarded(|state, _| state.pass_time());
    }

    /// Sends everyone away. Their seats stay as they are, for the record, and no step may follow.
    pub fn handle_closing(&mut self, reason: Refusal) {
        self.viewers.turn_all_away(reason);
    }

    /// Tells the room whether a change to its record has waited too long to be stored.
    pub fn handle_saving(&mut self, is_overdue: bool) {
        self.state.is_unsaved = is_overdue;
    }

    /// Returns whether the game may go on with the step's work on other threads.
    pub fn begin_step(&mut self) -> bool {
        self.guarded(|state, viewers| {
            let has_ended = state.step(viewers.attendance());
            viewers.dismiss(|viewer| arrivals::objection(state, viewer));
            for occupant in viewers.occupants_mut() {
                tend_dashboard(state, occupant, has_ended);
            }
            for seat in viewers.poll_silences(state.now) {
                state.people.input(seat, Input::LetGo);
            }
            programs::let_go_for_the_silent(state, viewers);
            viewers.step_replays(state.people.runner.game(), state.now);
        });
        self.game_kind().casts.offloading.is_some()
    }

    /// Ready once the game has done the step's work. It may be ended without waiting for that.
    pub fn poll_step(&mut self, context: &mut Context) -> Poll<()> {
        self.guarded(|state, _| state.people.runner.game_mut().poll_step(context))
            .unwrap_or(Poll::Ready(()))
    }

    pub fn end_step(&mut self) {
        self.guarded(|state, viewers| {
            frames::send_frames(state, viewers);
            programs::send_sights(state, viewers);
        });
        // Checked outside `guarded`, so that a test fails. After a panic any invariant may be broken.
        if cfg!(debug_assertions) && self.last_fault.is_none() {
            self.assert_invariants();
        }
    }

    pub fn poll_outgoing(&mut self) -> Option<(ViewerId, Outgoing)> {
        self.viewers.poll_outgoing()
    }

    /// How many frames viewers have been too slow for since the last call.
    pub fn poll_skipped_frames(&mut self) -> u64 {
        self.viewers.poll_skipped_frames()
    }

    pub fn record(&self) -> Record {
        Record::of(&self.state)
    }

    /// Like [`Room::record`], but recovers from a panic as a step does. None if the second try panics too.
    pub fn poll_record(&mut self) -> Option<Record> {
        (0..2).find_map(|_| self.guarded(|state, _| Record::of(state)))
    }

    /// A snapshot of the round, if one is on. `record` must have been taken at this same moment.
    pub fn poll_snapshot(&mut self, record: &Record) -> Option<RoomSnapshot> {
        self.guarded(|state, _| RoomSnapshot::of(state, record)).flatten()
    }

    /// What `watch.json` says to someone who shows this key, once the clock has stood still for `rest`.
    pub fn summary_after(
        &self,
        rest: Steps,
        key: Option<&Secret>,
    ) -> Result<serde_json::Value, Refusal> {
        let RoomState { host, policy, people, now, .. } = &self.state;
        let has_key = key.is_some_and(|key| self.state.has_spectator_key(key));
        let entry = EntryRules { awaits_host: host.is_awaited(*now + rest), ..people.entry() };
        policy.audience.admits(Pass { has_key, has_seat: false }, entry)?;
        Ok(people.runner.game().summary(people.runner.roster()))
    }

    /// The last match's results and its game's id. `key` must be the one in the host's link to the results.
    pub fn results(&self, key: Option<&Secret>) -> Result<Option<(GameId, Results)>, Refusal> {
        let is_host =
            key.is_some_and(|key| self.state.people.has_hosts_link(key, Fingerprint::for_results));
        is_host.then(|| self.state.people.runner.results()).ok_or(Refusal::NotHost)
    }

    /// What the host can print and download. `token` must be that of a host's seat.
    pub fn class_list(&self, token: &Secret, language: Language) -> Result<ClassList, Refusal> {
        let seats = self.state.people.seats();
        let seat = seats.with_token(token).and_then(|id| seats.get(id));
        let is_host = seat.is_some_and(|seat| seat.host_key.is_some());
        is_host.then(|| ClassList::of(&self.state, language)).ok_or(Refusal::NotHost)
    }

    /// Whether this is the work of someone who has not been deleted or forgotten.
    pub fn has_work(&self, work: WorkId) -> bool {
        !self.is_deleted() && self.state.people.seats().all().iter().any(|it| it.work == Some(work))
    }

    /// Whether one of these is a secret that only someone who belongs here can have.
    pub fn recognises(&self, credentials: &[Secret]) -> bool {
        credentials.iter().any(|secret| arrivals::recognises(&self.state, secret))
    }

    pub fn code(&self) -> Code {
        self.state.code
    }

    pub fn game_kind(&self) -> &'static GameKind {
        self.state.people.runner.game().kind
    }

    /// Whether the host has deleted the room, which must then be closed and its record removed.
    pub fn is_deleted(&self) -> bool {
        self.state.policy.is_deleted
    }

    pub fn census(&self) -> Census {
        let people = &self.state.people;
        Census {
            seats: people.seats().all().len(),
            spectators: self.viewers.count(|viewer| viewer.seat().is_none()),
            players: self.viewers.seats().filter(|&seat| people.has_joined(seat)).count(),
        }
    }

    /// Whether nothing can happen until somebody connects, so that the clock may stop.
    pub fn is_idle(&self) -> bool {
        let mut seats = self.state.people.seats().all().iter();
        self.viewers.is_empty() && seats.all(|seat| seat.presence != Presence::Dropped)
    }

    /// How many people to count toward the server's load: those who are here, or a class that is still to come.
    pub fn headcount(&self) -> usize {
        let present = self.viewers.seats().count() + self.viewers.count(|it| it.seat().is_none());
        let is_gathering =
            self.state.host.leads_class && self.state.people.runner.roster().start_is_held;
        present.max(if is_gathering { CLASS_SIZE } else { 1 })
    }

    pub fn is_between_rounds(&self) -> bool {
        let runner = &self.state.people.runner;
        !runner.game().expects_input(runner.roster())
    }

    /// See [`crate::game::Snapshots::is_worth_keeping_open`].
    pub fn is_worth_keeping_open(&self) -> bool {
        self.state.people.runner.game().snapshots().is_some_and(|game| game.is_worth_keeping_open())
    }

    fn admits(&self, is_known: bool, is_program: bool) -> Result<(), Refusal> {
        if is_program && self.state.policy.programs == Programs::Off {
            Err(Refusal::NoPrograms)
        } else if self.turns_newcomers_away && !is_known {
            Err(Refusal::ServerFull)
        } else {
            Ok(())
        }
    }

    /// Runs `work` and catches a panic, which ends this room's round and affects no other room.
    fn guarded<T>(&mut self, work: impl FnOnce(&mut RoomState, &mut Viewers) -> T) -> Option<T> {
        let Self { state, viewers, last_fault, .. } = self;
        let result = catch_unwind(AssertUnwindSafe(|| work(state, viewers))).ok();
        if result.is_none() {
            let now = state.now;
            let is_relapse = last_fault.replace(now).is_some_and(|last| now - last < RELAPSE_TIME);
            let recover = AssertUnwindSafe(|| state.people.runner.recover());
            if is_relapse || catch_unwind(recover).is_err() {
                viewers.turn_all_away(Refusal::Fault);
                state.people.abandon();
            }
        }
        result
    }

    fn assert_invariants(&self) {
        self.state.people.assert_invariants();
        let mut viewed: Vec<_> = self.viewers.seats().collect();
        viewed.sort();
        let connected = self.state.people.seats().select(|seat| seat.has_connection());
        assert_eq!(viewed, connected, "a connected seat has exactly one viewer");
        for (_, viewer) in self.viewers.iter() {
            assert_eq!(arrivals::objection(&self.state, viewer), None);
        }
    }
}

/// Closes the dashboard when a podium comes up or the viewer's authority ends, and tells the game whether the
/// dashboard covers it.
fn tend_dashboard(room: &mut RoomState, occupant: &mut Occupant, has_ended: bool) {
    let has_authority = room.host.authority(occupant.seat, occupant.host_key.is_some()).is_some();
    if !has_authority || has_ended {
        occupant.dashboard.tab = Tab::Closed;
    }
    let is_at_dashboard = occupant.dashboard.tab != Tab::Closed;
    if std::mem::replace(&mut occupant.is_at_dashboard, is_at_dashboard) != is_at_dashboard {
        room.people.set_at_dashboard(occupant.seat, is_at_dashboard);
    }
}
