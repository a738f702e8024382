//! A room with painters joined to it in memory.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::rngs::{StdRng, Xoshiro256PlusPlus};
use serde::Serialize;
use serde_json::Value;

use crate::draw::Action;
use crate::draw::scene::Scene;
use crate::game::{Game, Join, RunningGame};
use crate::room::dashboard::RoomTool;
use crate::room::host::Authority;
use crate::room::people::{Admission, Door};
use crate::room::tools::Toolbox;
use crate::room::*;
use crate::words::Words;
use crate::work::Work;

/// A room with browsers joined to it in memory. It clicks by label, runs virtual time, and reads what
/// each viewer's screen says.
///
/// ```
/// # #[allow(dead_code)] mod tug {
/// #     include!(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/tug_of_war.rs"));
/// #     pub fn new() -> impl Game { TugOfWar::default() }
/// # }
/// # fn main() {
/// use space_stratego::testing::Table;
///
/// let mut table = Table::new(tug::new());
/// let (ida, spectator) = (table.enter("Ida"), table.watch());
/// for _ in 0..20 {
///     table.click(ida, "Pull!", "");
/// }
/// table.assert_shows(spectator, "Left wins!");
/// # }
/// ```
pub struct Table {
    #[doc(hidden)]
    pub room: Room,
    #[doc(hidden)]
    pub painters: BTreeMap<ViewerId, Painter>,
    /// The language of viewers who connect after it is set.
    #[doc(hidden)]
    pub language: Language,
    #[doc(hidden)]
    pub has_editor: bool,
    pub(super) has_studio: bool,
    /// What each program has been told.
    #[doc(hidden)]
    pub programs: BTreeMap<ViewerId, Pilot>,
    /// Unless this is set, a panic that the room has caught fails the test.
    #[doc(hidden)]
    pub expects_fault: bool,
    /// Pupils' work, as a store holds it.
    pub(super) works: BTreeMap<WorkId, Work>,
    tokens: StdRng,
}

#[derive(Default)]
pub struct Painter {
    pub scene: Scene,
    pub token: Option<Secret>,
    pub refusal: Option<Refusal>,
    pub received: Vec<Vec<u8>>,
    /// The front page lists the room.
    pub is_remembered: bool,
    /// The painter gets its frames, but reports none as painted.
    pub stalled: bool,
}

#[derive(Default)]
pub struct Pilot {
    pub received: Vec<Value>,
    /// The program gets its messages, but reads none.
    pub stalled: bool,
}

impl Pilot {
    fn hear(&mut self, outgoing: Outgoing) {
        let message = match outgoing {
            Outgoing::Message(message) => message,
            Outgoing::Refusal(refusal) => goodbye(refusal),
        };
        self.received.push(serde_json::from_slice(&message).unwrap());
    }
}

/// A Chromebook's window, as the painter reports it.
pub(crate) const WINDOW: (u16, u16, bool, bool, bool) = (1366, 650, false, false, false);

pub(crate) const TODAY: Date = Date(1_800_000_000);

/// The seed for the games that the room builds itself.
const SEED: u64 = 2;

/// What a room in a test draws its passcodes from.
pub(crate) fn secrets() -> StdRng {
    StdRng::seed_from_u64(4)
}

/// The host key of every table's room.
pub fn host_key() -> Secret {
    Secret::random(&mut StdRng::seed_from_u64(1))
}

/// A key that is not the host's.
pub fn other_key() -> Secret {
    Secret::random(&mut StdRng::seed_from_u64(2))
}

/// The game's registration, without its type.
pub fn kind<G: Game>() -> GameKind {
    G::register().0
}

/// A room's games, with `game` as the active one.
pub fn games<G: Game>(game: G, others: Vec<GameKind>) -> Games {
    let catalog = &*Vec::from_iter([kind::<G>()].into_iter().chain(others)).leak();
    Games::new(catalog, RunningGame::new(&catalog[0], Box::new(game)), SEED, [])
}

impl Room {
    /// A whole step, however long the game's work takes.
    pub fn step(&mut self) {
        self.begin_step();
        pollster::block_on(std::future::poll_fn(|context| self.poll_step(context)));
        self.end_step();
    }

    pub(in crate::room) fn restored_games(&self, record: &Record, seed: u64) -> Games {
        record.games(self.state.people.runner.games().catalog, self.game_kind().id, seed).unwrap()
    }

    pub fn summary(&self, key: Option<&Secret>) -> Result<serde_json::Value, Refusal> {
        self.summary_after(Steps(0), key)
    }
}

impl Table {
    /// A room with this game and nobody in it.
    pub fn new(game: impl Game) -> Self {
        Self::of_games(games(game, Vec::new()), false)
    }

    /// A class's room with this game. Its start is held until the host presses Start.
    pub fn of_class(game: impl Game) -> Self {
        Self::of_class_with(game, Vec::new())
    }

    /// A room, and its host with the tools open.
    #[doc(hidden)]
    pub fn hosted(game: impl Game) -> (Table, ViewerId) {
        let mut table = Table::new(game);
        let host = table.sit_as_host();
        table.click(host, "Host tools", "");
        (table, host)
    }

    /// A class whose host can change to these other games.
    #[doc(hidden)]
    pub fn of_class_with(game: impl Game, others: Vec<GameKind>) -> Self {
        Self::of_games(games(game, others), true)
    }

    pub(in crate::room) fn of_games(games: Games, is_class: bool) -> Self {
        let code = Code::random(&mut Xoshiro256PlusPlus::seed_from_u64(1));
        let room = Room::new(code, &host_key(), games, is_class, TODAY, secrets());
        let (painters, programs, language, has_editor, has_studio, expects_fault, works) =
            Default::default();
        let tokens = StdRng::seed_from_u64(3);
        Self {
            room,
            painters,
            programs,
            language,
            has_editor,
            has_studio,
            expects_fault,
            works,
            tokens,
        }
    }

    /// The game that is on. It panics unless that is a `G`.
    pub fn game<G: Game>(&mut self) -> &mut G {
        self.room.state.people.runner.game_mut().downcast_mut()
    }

    /// Stores the room, and opens it again some seconds later. Each painter keeps its token.
    pub fn restart(&mut self, seconds: u64) {
        self.restart_with(&self.stored(), seconds);
    }

    /// Restarts from a record that was stored earlier, as when the store has failed since.
    #[doc(hidden)]
    pub fn restart_with(&mut self, stored: &str, seconds: u64) {
        self.reopen(stored, seconds, None);
    }

    /// The snapshot file of the round that is on, as it is stored.
    #[doc(hidden)]
    pub fn snapshot(&mut self) -> Vec<u8> {
        let (record, today) = (self.room.record(), self.today());
        SnapshotFile::new(self.room.poll_snapshot(&record).unwrap(), None, today, true).encode()
    }

    /// Restarts from the current record and this snapshot file.
    #[doc(hidden)]
    pub fn restart_from(&mut self, file: &[u8], seconds: u64) {
        self.reopen(&self.stored(), seconds, SnapshotFile::decode(file));
    }

    fn today(&self) -> Date {
        self.room.state.today()
    }

    fn reopen(&mut self, stored: &str, seconds: u64, file: Option<SnapshotFile>) {
        let (code, today) = (self.room.state.code, Date(self.today().0 + seconds));
        let record = serde_json::from_str::<Record>(stored).unwrap().aged(today).unwrap();
        let games = self.room.restored_games(&record, SEED);
        let snapshot = file.and_then(|it| it.snapshot_for(&record, today));
        let (viewers, secrets) = (self.room.viewers.emptied(), StdRng::from_rng(&mut self.tokens));
        self.room = Room {
            viewers,
            ..Room::restore(code, record, snapshot.as_ref(), games, today, secrets)
        };
    }

    /// What the host is offered.
    pub(in crate::room) fn toolbox(&self) -> Toolbox {
        Toolbox::of(&self.room.state, Authority::Host)
    }

    /// The names in the host's list of people.
    #[doc(hidden)]
    pub fn names(&self) -> Vec<String> {
        self.toolbox().listings.iter().map(|listing| listing.name.to_string()).collect()
    }

    /// Connects a new player, who types this name and presses Enter.
    pub fn enter(&mut self, name: &str) -> ViewerId {
        let id = self.sit();
        self.press_once_shown(id, Join(None), name);
        id
    }

    #[doc(hidden)]
    pub fn hello(
        &mut self,
        watching: bool,
        token: Option<Secret>,
        host_key: Option<Secret>,
    ) -> Result<ViewerId, Refusal> {
        let hello = (watching, WINDOW, token.clone(), host_key, "", false, ());
        self.connect(hello, token)
    }

    pub(super) fn new_token(&mut self) -> Secret {
        Secret::random(&mut self.tokens)
    }

    /// Closes the viewer's tab.
    pub fn close(&mut self, id: ViewerId) {
        self.room.handle_close(id);
    }

    /// All who are connected.
    #[doc(hidden)]
    pub fn viewers(&self) -> Vec<ViewerId> {
        self.room.viewers.iter().map(|(id, _)| id).collect()
    }

    /// Whether a match has ended, and nothing has begun since.
    #[doc(hidden)]
    pub fn is_at_podium(&self) -> bool {
        self.room.state.people.runner.podium().is_some()
    }

    /// Checks what the room cannot check for itself: that its game agrees with it.
    #[doc(hidden)]
    pub fn assert_sound(&self) {
        let is_open = self.room.state.people.entry().door == Door::Open;
        for listing in self.toolbox().listings {
            assert!(
                listing.is_inside() || listing.side.is_none(),
                "{listing:?} is still on a team"
            );
            let asks_host = listing.tool(RoomTool::TurnDown(listing.seat)).is_some();
            assert!(listing.admission != Admission::Outside || !is_open || asks_host);
        }
    }

    /// Connects with any first message.
    #[doc(hidden)]
    pub fn greet(&mut self, hello: impl Serialize) -> Result<ViewerId, Refusal> {
        self.connect(hello, None)
    }

    fn connect(
        &mut self,
        hello: impl Serialize,
        token: Option<Secret>,
    ) -> Result<ViewerId, Refusal> {
        let hello = rmp_serde::to_vec(&hello).unwrap();
        let caller = Caller {
            language: self.language,
            has_editor: self.has_editor,
            has_studio: self.has_studio,
            ..Caller::default()
        };
        let fresh_token = self.new_token();
        let id = self.room.handle_hello(&hello, caller, fresh_token)?;
        self.painters.insert(id, Painter { token, ..Painter::default() });
        self.deliver();
        Ok(id)
    }

    /// Connects a newcomer, who has a seat but has not joined the game.
    pub fn sit(&mut self) -> ViewerId {
        self.hello(false, None, None).unwrap()
    }

    /// Connects the host, who has not joined the game.
    pub fn sit_as_host(&mut self) -> ViewerId {
        self.hello(false, None, Some(host_key())).unwrap()
    }

    /// Connects a spectator.
    pub fn watch(&mut self) -> ViewerId {
        self.hello(true, None, None).unwrap()
    }

    #[doc(hidden)]
    pub fn watch_replay(&mut self) -> ViewerId {
        self.greet((true, WINDOW, (), (), "", true, ())).unwrap()
    }

    /// A tab of the browser that has this secret in its storage.
    #[doc(hidden)]
    pub fn open_tab(
        &mut self,
        browser: &str,
        token: Option<Secret>,
        key: Option<Secret>,
    ) -> ViewerId {
        self.connect((false, WINDOW, token.clone(), key, "", false, browser), token).unwrap()
    }

    /// The addresses of the links on the viewer's screen.
    #[doc(hidden)]
    pub fn links(&self, id: ViewerId) -> Vec<String> {
        self.painters[&id].scene.addresses()
    }

    /// Whether the viewer's screen has an enabled control with exactly this label.
    pub fn is_offered(&self, id: ViewerId, label: &str) -> bool {
        self.painters[&id].scene.controls().iter().any(|(_, shown)| shown == label)
    }

    /// The last match's results, a line for each player: their name, and then their cells.
    pub fn results(&self) -> Vec<String> {
        let results = self.room.state.people.runner.results();
        let say = |row: crate::game::ResultRow| {
            Language::ENGLISH
                .say(&Words::joined([(&row.name).into()].into_iter().chain(row.cells), " "))
        };
        results.into_iter().flat_map(|(_, results)| results.rows).map(say).collect()
    }

    #[doc(hidden)]
    pub fn seat(&self, id: ViewerId) -> crate::game::SeatId {
        self.room
            .viewers
            .iter()
            .find_map(|(other, viewer)| viewer.seat().filter(|_| other == id))
            .unwrap()
    }

    /// Sets a spectator's choice, as if they had pressed a button with this action.
    #[doc(hidden)]
    pub fn choose(&mut self, id: ViewerId, action: impl Action) {
        self.room.viewers.get_mut(id).unwrap().visit =
            crate::room::viewers::Visit::Watching(Some(action.into()));
    }

    /// Reconnects with an earlier viewer's seat token, as a reload does.
    pub fn resume(&mut self, earlier: ViewerId) -> ViewerId {
        self.hello(false, self.painters[&earlier].token.clone(), None).unwrap()
    }

    /// Runs for long enough that every screen catches up, after even the largest frame.
    pub fn settle(&mut self) {
        self.run(0.3);
    }

    /// Takes one step, and delivers its frames. It panics if the game does.
    pub fn step(&mut self) {
        self.room.step();
        assert!(
            self.expects_fault || self.room.last_fault.is_none(),
            "the room has caught a panic"
        );
        self.deliver();
    }

    /// Takes the steps of this many seconds.
    pub fn run(&mut self, seconds: f32) {
        (0..Steps::seconds(seconds).0).for_each(|_| self.step());
    }

    /// Whether any text or label on the viewer's screen contains `text`.
    pub fn shows(&self, id: ViewerId, text: &str) -> bool {
        self.painters[&id].scene.shows(text)
    }

    /// Panics with all that the viewer's screen says, unless it shows `text`.
    #[track_caller]
    pub fn assert_shows(&self, id: ViewerId, text: &str) {
        assert!(
            self.shows(id, text),
            "{text:?} is not among {:?}",
            self.painters[&id].scene.texts()
        );
    }

    /// The bytes of all frames that the viewer has been sent, WebSocket headers included.
    pub fn bytes(&self, id: ViewerId) -> usize {
        self.painters[&id]
            .received
            .iter()
            .map(|message| message.len() + if message.len() < 126 { 2 } else { 4 })
            .sum()
    }

    pub(in crate::room) fn deliver(&mut self) {
        while let Some((id, outgoing)) = self.room.poll_outgoing() {
            if let Some(pilot) = self.programs.get_mut(&id) {
                pilot.hear(outgoing);
                self.room.handle_reading(id, usize::from(!pilot.stalled));
                continue;
            }
            let painter = self.painters.get_mut(&id).unwrap();
            match outgoing {
                Outgoing::Refusal(refusal) => painter.refusal = Some(refusal),
                Outgoing::Message(message) if message == protocol::new_owner() => {}
                Outgoing::Message(message)
                    if [true, false].map(protocol::remembered).contains(&message) =>
                {
                    painter.is_remembered = message == protocol::remembered(true)
                }
                Outgoing::Message(message) => match rmp_serde::from_slice::<(i8, Secret)>(&message)
                {
                    Ok((-1, token)) => painter.token = Some(token),
                    _ => {
                        painter.scene.apply(&message);
                        painter.received.push(message);
                        if !painter.stalled {
                            self.report(id, [1]);
                        }
                    }
                },
            }
        }
    }
}
