//! A room with painters joined to it in memory.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::Serialize;

use super::pilot::Pilot;
use super::*;
use crate::draw::ControlId;
use crate::draw::scene::Scene;
use crate::game::Saved;
use crate::room::host::Authority;
use crate::room::tools::Toolbox;
use crate::words::Words;

pub struct Table {
    pub room: Room,
    pub painters: BTreeMap<ViewerId, Painter>,
    /// Of those who connect from now on.
    pub language: Language,
    pub has_editor: bool,
    /// What each program has been told.
    pub programs: BTreeMap<ViewerId, Pilot>,
    /// Else a panic that the room has caught fails the test.
    pub expects_fault: bool,
}

#[derive(Default)]
pub struct Painter {
    pub scene: Scene,
    pub token: Option<Secret>,
    pub refusal: Option<Refusal>,
    pub received: Vec<Vec<u8>>,
    /// It gets its frames, but reports none as painted.
    pub stalled: bool,
}

pub const TODAY: Date = Date(1_800_000_000);

pub fn host_key() -> Secret {
    Secret::random(&mut rand::rngs::StdRng::seed_from_u64(1))
}

pub fn offer(id: &'static str, game: impl Game) -> GameOnOffer {
    GameOnOffer { id, title: Words::verbatim(id), game: Box::new(game), has_been_on: true }
}

pub fn only(game: impl Game) -> Games {
    Games { on: offer("the game", game), shelved: Vec::new() }
}

impl Room {
    pub fn summary(&self, key: Option<&Secret>) -> Result<serde_json::Value, Refusal> {
        self.summary_after(Steps(0), key)
    }
}

impl Table {
    pub fn new(game: impl Game) -> Self {
        Self::of_games(only(game), false)
    }

    pub fn of_class(game: impl Game) -> Self {
        Self::of_games(only(game), true)
    }

    /// A room, and its host with the tools open.
    pub fn hosted(game: impl Game) -> (Table, ViewerId) {
        let mut table = Table::new(game);
        let host = table.sit_as_host();
        table.click(host, "Host tools", "");
        (table, host)
    }

    pub fn of_games(games: Games, is_class: bool) -> Self {
        let code = Code::random(&mut Xoshiro256PlusPlus::seed_from_u64(1));
        let room = Room::new(code, &host_key(), games, is_class, TODAY);
        let (painters, programs, language, has_editor, expects_fault) = Default::default();
        Self { room, painters, programs, language, has_editor, expects_fault }
    }

    pub fn game<G: Game>(&mut self) -> &mut G {
        self.room.state.people.lineup.game_mut()
    }

    /// Stores the room, and opens it again some seconds later. Each painter keeps its token.
    pub fn restart<G: Game>(&mut self, seconds: u64, restore: impl Fn(&Saved) -> G) {
        self.restart_games(seconds, |record| only(restore(&record.saved_game())));
    }

    /// With no snapshot of its round.
    pub fn restart_games(&mut self, seconds: u64, restore: impl Fn(&Record) -> Games) {
        self.reopen(seconds, None, restore);
    }

    /// Of the round that is on, as it is stored.
    pub fn snapshot(&mut self) -> Vec<u8> {
        let (record, today) = (self.room.record(), self.today());
        Snapshot::new(self.room.poll_take(&record).unwrap(), None, today, true).encode()
    }

    /// From the record as it is now, and this snapshot.
    pub fn restart_from<G: Game>(
        &mut self,
        snapshot: &[u8],
        seconds: u64,
        restore: impl Fn(&Saved) -> G,
    ) {
        self.reopen(seconds, Snapshot::decode(snapshot), |record| {
            only(restore(&record.saved_game()))
        });
    }

    fn today(&self) -> Date {
        Date(self.room.state.epoch.0 + self.room.state.now.0 / 60)
    }

    fn reopen(
        &mut self,
        seconds: u64,
        snapshot: Option<Snapshot>,
        restore: impl Fn(&Record) -> Games,
    ) {
        let (code, today) = (self.room.state.code, Date(self.today().0 + seconds));
        let stored = serde_json::to_string(&self.room.record()).unwrap();
        let record = serde_json::from_str::<Record>(&stored).unwrap().aged(today).unwrap();
        let (games, take) = (restore(&record), snapshot.and_then(|it| it.take_for(&record, today)));
        let viewers = self.room.viewers.emptied();
        self.room = Room { viewers, ..Room::restore(code, record, take.as_ref(), games, today) };
    }

    /// What the host is offered.
    pub(super) fn toolbox(&self) -> Toolbox {
        Toolbox::of(&self.room.state, Authority::Host)
    }

    /// As the host's list has them.
    pub fn names(&self) -> Vec<String> {
        self.toolbox().listings.iter().map(|listing| listing.name.to_string()).collect()
    }

    /// Sits, and presses Enter in the name field.
    pub fn enter(&mut self, name: &str) -> ViewerId {
        let id = self.sit();
        self.press_once_shown(id, Join(None), name);
        id
    }

    pub fn hello(
        &mut self,
        watching: bool,
        token: Option<Secret>,
        host_key: Option<Secret>,
    ) -> Result<ViewerId, Refusal> {
        self.connect((watching, (1366, 650), token.clone(), host_key), token)
    }

    /// Connects with any first message.
    pub fn greet(&mut self, hello: impl Serialize) -> Result<ViewerId, Refusal> {
        self.connect(hello, None)
    }

    fn connect(
        &mut self,
        hello: impl Serialize,
        token: Option<Secret>,
    ) -> Result<ViewerId, Refusal> {
        let hello = rmp_serde::to_vec(&hello).unwrap();
        let caller = Caller { language: self.language, has_editor: self.has_editor };
        let id = self.room.handle_hello(&hello, caller, Secret::random(&mut rand::rng()))?;
        self.painters.insert(id, Painter { token, ..Painter::default() });
        self.deliver();
        Ok(id)
    }

    pub fn sit(&mut self) -> ViewerId {
        self.hello(false, None, None).unwrap()
    }

    pub fn sit_as_host(&mut self) -> ViewerId {
        self.hello(false, None, Some(host_key())).unwrap()
    }

    pub fn watch(&mut self) -> ViewerId {
        self.hello(true, None, None).unwrap()
    }

    pub fn watch_replay(&mut self) -> ViewerId {
        self.greet((true, (1366, 650), (), (), "", true)).unwrap()
    }

    /// A tab of the browser that has this secret in its storage.
    pub fn open_tab(
        &mut self,
        browser: &str,
        token: Option<Secret>,
        key: Option<Secret>,
    ) -> ViewerId {
        self.connect((false, (1366, 650), token.clone(), key, "", false, browser), token).unwrap()
    }

    /// The addresses of the links on the viewer's screen.
    pub fn links(&self, id: ViewerId) -> Vec<String> {
        self.painters[&id].scene.addresses()
    }

    pub fn is_offered(&self, id: ViewerId, label: &str) -> bool {
        self.painters[&id].scene.controls().iter().any(|(_, shown)| shown == label)
    }

    /// Of the last match: each player's name, and then their cells.
    pub fn results(&self) -> Vec<String> {
        let results = self.room.results(Some(&host_key().fingerprint().for_results())).unwrap();
        let say = |row: crate::game::ResultRow| {
            Language::ENGLISH
                .say(&Words::joined([(&row.name).into()].into_iter().chain(row.cells), " "))
        };
        results.into_iter().flat_map(|(_, results)| results.rows).map(say).collect()
    }

    pub fn seat(&self, id: ViewerId) -> crate::game::SeatId {
        self.room
            .viewers
            .iter()
            .find_map(|(other, viewer)| viewer.seat().filter(|_| other == id))
            .unwrap()
    }

    /// As if the spectator had pressed it.
    pub fn choose(&mut self, id: ViewerId, action: impl Action) {
        self.room.viewers.get_mut(id).unwrap().visit =
            crate::room::viewers::Visit::Watching(Some(action.into()));
    }

    pub fn resume(&mut self, earlier: ViewerId) -> ViewerId {
        self.hello(false, self.painters[&earlier].token.clone(), None).unwrap()
    }

    pub fn report(&mut self, id: ViewerId, report: impl Serialize) {
        self.room.handle_report(id, &rmp_serde::to_vec(&report).unwrap()).unwrap();
    }

    pub fn key(&mut self, id: ViewerId, code: &str, down: bool) {
        self.report(id, (0, (), [(code, down)]));
    }

    pub fn point(&mut self, id: ViewerId, x: i16, y: i16, down: bool) {
        self.report(id, (0, [(x, y, down)]));
    }

    /// As a script could, whatever is on the screen.
    pub fn press(&mut self, id: ViewerId, action: impl Action, text: &str) {
        self.press_control(id, action.id(), text);
    }

    pub fn press_control(&mut self, id: ViewerId, control: ControlId, text: &str) {
        self.report(id, (0, (), (), [(control.0, text)]));
    }

    /// Takes no more steps than the control needs to come up.
    #[track_caller]
    pub fn press_once_shown(&mut self, id: ViewerId, action: impl Action, text: &str) {
        for _ in 0..30 {
            if self.painters[&id].scene.controls().iter().any(|(shown, _)| *shown == action.id()) {
                return self.press(id, action, text);
            }
            self.step();
        }
        panic!("{action:?} is not among {:?}", self.painters[&id].scene.controls());
    }

    /// The first control on the viewer's screen whose label starts like this.
    #[track_caller]
    pub fn control(&self, id: ViewerId, label: &str) -> ControlId {
        let controls = self.painters[&id].scene.controls();
        let found = controls.iter().find(|(_, shown)| shown.starts_with(label));
        found.unwrap_or_else(|| panic!("{label:?} is not among {controls:?}")).0
    }

    #[track_caller]
    pub fn click(&mut self, id: ViewerId, label: &str, text: &str) {
        self.settle();
        self.press_control(id, self.control(id, label), text);
        self.settle();
    }

    /// Long enough for every screen to catch up, after even the largest frame.
    pub fn settle(&mut self) {
        self.run(0.3);
    }

    pub fn step(&mut self) {
        self.room.step();
        assert!(
            self.expects_fault || self.room.last_fault.is_none(),
            "the room has caught a panic"
        );
        self.deliver();
    }

    pub fn run(&mut self, seconds: f32) {
        (0..Steps::seconds(seconds).0).for_each(|_| self.step());
    }

    pub fn shows(&self, id: ViewerId, text: &str) -> bool {
        self.painters[&id].scene.shows(text)
    }

    #[track_caller]
    pub fn assert_shows(&self, id: ViewerId, text: &str) {
        assert!(
            self.shows(id, text),
            "{text:?} is not among {:?}",
            self.painters[&id].scene.texts()
        );
    }

    /// All that the viewer has been sent, with each message's WebSocket header.
    pub fn bytes(&self, id: ViewerId) -> usize {
        self.painters[&id]
            .received
            .iter()
            .map(|message| message.len() + if message.len() < 126 { 2 } else { 4 })
            .sum()
    }

    pub(super) fn deliver(&mut self) {
        while let Some((id, outgoing)) = self.room.poll_outgoing() {
            if let Some(pilot) = self.programs.get_mut(&id) {
                pilot.hear(outgoing);
                self.room.handle_reading(id, usize::from(!pilot.stalled));
                continue;
            }
            let painter = self.painters.get_mut(&id).unwrap();
            match outgoing {
                Outgoing::Refusal(refusal) => painter.refusal = Some(refusal),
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
