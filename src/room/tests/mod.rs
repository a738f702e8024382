//! Rooms with painters joined to them in memory, on virtual time.

mod hosting;
mod invariants;
mod record;

use glam::Vec2;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::Serialize;
use serde_json::Value;

use super::*;
use crate::draw::scene::Scene;
use crate::draw::{Area, Color, ControlId, List, Text};
use crate::game::{Presence, Screen};
use crate::name::Name;
use crate::tool::{Profile, Tool, ToolId, ToolRow};

pub struct Table {
    pub room: Room,
    pub painters: BTreeMap<ViewerId, Painter>,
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

const TODAY: Date = Date(1_800_000_000);

fn host_key() -> Secret {
    Secret::random(&mut rand::rngs::StdRng::seed_from_u64(1))
}

impl Table {
    pub fn new(game: impl Game + 'static) -> Self {
        let code = Code::random(&mut Xoshiro256PlusPlus::seed_from_u64(1));
        Self {
            room: Room::new(code, &host_key(), Box::new(game), false, TODAY),
            painters: BTreeMap::new(),
        }
    }

    pub fn game<G: Game>(&mut self) -> &mut G {
        (&mut *self.room.game as &mut dyn std::any::Any).downcast_mut().unwrap()
    }

    /// Stores the room, and opens it again some seconds later. Each painter keeps its token.
    pub fn restart<G: Game + 'static>(&mut self, seconds: u64, restore: impl Fn(&Value) -> G) {
        let today = Date(self.room.epoch.0 + (self.room.now.0 / 60) + seconds);
        let stored = serde_json::to_string(&self.room.record()).unwrap();
        let record = serde_json::from_str::<Record>(&stored).unwrap().aged(today).unwrap();
        let game = Box::new(restore(&record.game));
        let viewers_so_far = self.room.viewers_so_far;
        self.room =
            Room { viewers_so_far, ..Room::restore(self.room.code, record, game, today).unwrap() };
    }

    fn hello(
        &mut self,
        watching: bool,
        token: Option<Secret>,
        host_key: Option<Secret>,
    ) -> Result<ViewerId, Refusal> {
        let hello = rmp_serde::to_vec(&(watching, (1366, 650), &token, host_key)).unwrap();
        let id = self.room.handle_hello(&hello, Secret::random(&mut rand::rng()))?;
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
        let hello = rmp_serde::to_vec(&(true, (1366, 650), (), (), "", true)).unwrap();
        let id = self.room.handle_hello(&hello, host_key()).unwrap();
        self.painters.insert(id, Painter::default());
        id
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

    pub fn press(&mut self, id: ViewerId, control: ControlId, text: &str) {
        self.report(id, (0, (), (), [(control.0, text)]));
    }

    /// Presses the first control on the viewer's screen whose label starts like this.
    #[track_caller]
    pub fn click(&mut self, id: ViewerId, label: &str, text: &str) {
        self.settle();
        let scene = &self.painters[&id].scene;
        let found = scene.controls().into_iter().find(|(_, shown)| shown.starts_with(label));
        let (control, _) =
            found.unwrap_or_else(|| panic!("{label:?} is not among {:?}", scene.controls()));
        self.press(id, control, text);
        self.settle();
    }

    /// Long enough for every screen to catch up, after even the largest frame.
    pub fn settle(&mut self) {
        self.run(0.3);
    }

    pub fn step(&mut self) {
        self.room.step();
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

    fn deliver(&mut self) {
        while let Some((id, outgoing)) = self.room.poll_outgoing() {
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

/// Shows its step, its viewer's seat and window, and all that the room has told it.
#[derive(Default)]
struct Diary {
    steps: u32,
    entries: Vec<String>,
    names: BTreeMap<SeatId, Name>,
}

impl Game for Diary {
    fn join(&mut self, seat: SeatId) {
        self.entries.push(format!("{} joined", seat.0));
    }

    fn set_presence(&mut self, seat: SeatId, presence: Presence) {
        self.entries.push(format!("{} {presence:?}", seat.0));
    }

    fn leave(&mut self, seat: SeatId) {
        self.entries.push(format!("{} left", seat.0));
    }

    fn input(&mut self, seat: SeatId, input: Input, _: Vec2) {
        self.entries.push(format!("{} {input:?}", seat.0));
        match input {
            Input::Press { text, .. } => {
                self.names.extend(Name::parse(&text).map(|name| (seat, name)))
            }
            Input::Key { code, .. } => assert_ne!(code, "Panic"),
            Input::Pointers(_) => {}
        }
    }

    fn summary(&self) -> Value {
        self.steps.into()
    }

    fn record(&self) -> Value {
        Value::Null
    }

    fn seat_record(&self, _: SeatId) -> Value {
        Value::Null
    }

    fn reseat(&mut self, seat: SeatId, name: Name, _: &Value) -> serde_json::Result<()> {
        self.names.insert(seat, name);
        Ok(())
    }

    fn holds_more_than_its_record(&self) -> bool {
        false
    }

    fn rename(&mut self, seat: SeatId, name: &Name) {
        self.names.insert(seat, name.clone());
    }

    fn tools(&self) -> Vec<ToolRow> {
        let row = |label, id| ToolRow::new(label, [Tool::action(ToolId(id), label, true)]);
        vec![row("Over rounds", 0), row("Over people", 1).over_people()]
    }

    fn situation(&self) -> String {
        String::new()
    }

    fn profile(&self, _: SeatId) -> Profile {
        Profile { tools: vec![Tool::action(ToolId(2), "Over one", true)], ..Profile::default() }
    }

    fn use_tool(&mut self, tool: ToolId, seat: Option<SeatId>) {
        self.entries.push(format!("tool {} on {:?}", tool.0, seat.map(|seat| seat.0)));
    }

    fn release_hold(&mut self) {
        self.entries.push("released".into());
    }

    fn recover(&mut self) {
        self.entries.push("recovered".into());
    }

    fn step(&mut self, _: bool) {
        self.steps += 1;
    }

    fn draw(&self, screen: Screen, list: &mut List) {
        let heading = format!(
            "step {}, seat {:?}, window {}",
            self.steps,
            screen.seat.map(|seat| seat.0),
            screen.window
        );
        for text in [heading, self.entries.join("; ")] {
            list.add(Text::new(Area::default(), text, 12.0, Color::WHITE));
        }
    }

    fn name(&self, seat: SeatId) -> Option<&Name> {
        self.names.get(&seat)
    }
}

#[test]
fn a_viewer_gets_30_frames_a_second_and_one_more_for_their_own_keys() {
    let mut table = Table::new(Diary::default());
    let id = table.sit();
    table.run(1.0);
    assert_eq!(table.painters[&id].received.len(), 30);
    table.step();
    table.key(id, "KeyW", true);
    table.step();
    table.assert_shows(id, "step 62");
}

#[test]
fn a_viewer_that_paints_nothing_is_skipped_and_then_gets_the_present_in_one_frame() {
    let mut table = Table::new(Diary::default());
    let (stalled, other) = (table.sit(), table.sit());
    table.painters.get_mut(&stalled).unwrap().stalled = true;
    table.run(10.0);
    let frames = |table: &Table, id| {
        table.painters[&id].received.iter().filter(|frame| frame.len() > 3).count()
    };
    assert_eq!([frames(&table, stalled), frames(&table, other)], [16, 300]);
    assert_eq!(table.painters[&stalled].received.len(), 16 + 4, "heartbeats go on");
    table.report(stalled, [16]);
    table.step();
    assert_eq!(frames(&table, stalled), 17);
    table.assert_shows(stalled, "step 601");
}

#[test]
fn a_dropped_connection_is_a_disconnect_after_10_s_and_its_token_resumes_the_seat() {
    let mut table = Table::new(Diary::default());
    let (first, witness) = (table.sit(), table.watch());
    table.press(first, ControlId(0), "Ida");
    table.room.handle_close(first);
    table.run(9.9);
    assert!(!table.shows(witness, "Disconnected"));
    table.run(0.2);
    let second = table.resume(first);
    table.step();
    table.assert_shows(second, "seat Some(0)");
    table.assert_shows(second, "0 Dropped; 0 Disconnected; released; 0 Connected");
}

#[test]
fn resuming_a_seat_ends_its_old_connection_without_a_drop() {
    let mut table = Table::new(Diary::default());
    let old = table.sit();
    let new = table.resume(old);
    assert_eq!(table.painters[&old].refusal, Some(Refusal::SeatMoved));
    table.key(old, "KeyW", true);
    table.room.handle_close(old);
    table.step();
    assert_eq!(table.painters[&new].scene.texts()[1], "0 joined; 0 Connected");
}

#[test]
fn a_spectator_takes_no_seat_and_changes_nothing() {
    let mut table = Table::new(Diary::default());
    let id = table.watch();
    table.key(id, "KeyW", true);
    table.press(id, ControlId(1), "Eve");
    table.step();
    assert_eq!(table.painters[&id].scene.texts(), ["step 1, seat None, window [1366, 650]", ""]);
}

#[test]
fn an_absurd_window_is_brought_within_bounds() {
    let mut table = Table::new(Diary::default());
    let id = table.sit();
    table.report(id, (0, (), (), (), (0, 65535)));
    table.step();
    table.assert_shows(id, "window [200, 8192]");
}

#[test]
fn a_full_room_reuses_the_seat_of_one_who_is_gone_or_has_not_joined_and_else_refuses() {
    let mut table = Table::new(Diary::default());
    let seated: Vec<ViewerId> = (0..320).map(|_| table.sit()).collect();
    seated[1..].iter().for_each(|&id| table.press(id, ControlId(0), "Kim"));
    seated[7..].iter().for_each(|&id| table.room.handle_close(id));
    let newcomer = table.sit();
    assert_eq!(table.painters[&seated[0]].refusal, Some(Refusal::RoomFull));
    table.press(newcomer, ControlId(0), "Kim");
    assert_eq!(table.hello(false, None, None), Err(Refusal::RoomFull));
    table.run(10.0);
    let newcomer = table.sit();
    table.step();
    table.assert_shows(newcomer, "7 left; 321 joined");
}

#[test]
fn spectators_have_their_own_limit_and_keep_no_player_out() {
    let mut table = Table::new(Diary::default());
    for _ in 0..400 {
        table.watch();
    }
    assert_eq!(table.hello(true, None, None), Err(Refusal::RoomFull));
    table.sit();
}

#[test]
fn a_tab_that_is_hidden_for_ten_minutes_keeps_its_seat_and_gets_the_present_in_one_frame() {
    let mut table = Table::new(Diary::default());
    let id = table.sit_as_host();
    table.report(id, (0, (), (), (), (1366, 650, true)));
    table.painters.get_mut(&id).unwrap().stalled = true;
    table.run(600.0);
    table.report(id, (16, (), (), (), (1366, 650, false)));
    table.step();
    assert_eq!(
        table.painters[&id].scene.texts()[..2],
        ["step 36001, seat Some(0), window [1366, 650]", "0 joined; 0 Hidden; 0 Connected"]
    );
}

#[test]
fn a_viewer_is_told_of_a_poor_connection_for_as_long_as_it_lasts() {
    let mut table = Table::new(Diary::default());
    let id = table.sit();
    table.painters.get_mut(&id).unwrap().stalled = true;
    for (round_trip, is_poor) in [(0.9, true), (0.15, false)] {
        for _ in 0..4 {
            table.run(round_trip);
            table.report(id, [if is_poor { 4 } else { 16 }]);
        }
        table.run(0.1);
        assert_eq!(table.shows(id, "Poor connection"), is_poor);
    }
}

#[test]
fn a_panic_ends_the_round_and_a_second_one_at_once_ends_the_connections() {
    let mut table = Table::new(Diary::default());
    let (id, other) = (table.sit(), table.sit());
    table.key(id, "Panic", true);
    table.run(2.0);
    table.assert_shows(other, "recovered");
    table.key(id, "Panic", true);
    table.key(id, "Panic", true);
    table.step();
    assert_eq!(table.painters[&other].refusal, Some(Refusal::Fault));
    assert!(table.room.is_idle());
}

#[test]
fn a_room_is_idle_once_nobody_is_there_or_on_their_way_back() {
    let mut table = Table::new(Diary::default());
    let id = table.sit();
    table.room.handle_close(id);
    table.run(9.9);
    assert!(!table.room.is_idle());
    table.run(0.1);
    assert!(table.room.is_idle());
}

#[test]
fn a_message_that_is_not_exactly_a_report_is_refused() {
    let mut table = Table::new(Diary::default());
    let id = table.sit();
    let nan = rmp_serde::to_vec(&(0, [(f32::NAN, 0, true)])).unwrap();
    let huge = rmp_serde::to_vec(&(0, [(1 << 20, 0, true)])).unwrap();
    let (cut_short, trailing, boastful) =
        ([0x92, 0], [0x91, 0, 0], [0x92, 0, 0xdd, 0xff, 0xff, 0xff, 0xff]);
    for message in [&[][..], &cut_short, &trailing, &boastful, &[0x91; 2000], &nan, &huge] {
        assert_eq!(table.room.handle_report(id, message), Err(Refusal::Malformed), "{message:x?}");
    }
}

#[test]
fn the_game_hears_when_a_tab_is_hidden_and_shown_but_not_of_a_resize() {
    let mut table = Table::new(Diary::default());
    let id = table.sit();
    for (width, hidden) in [(900, false), (900, true), (800, true), (800, false)] {
        table.report(id, (0, (), (), (), (width, 650, hidden)));
    }
    table.step();
    assert_eq!(table.painters[&id].scene.texts()[1], "0 joined; 0 Hidden; 0 Connected");
}

#[test]
fn m_and_p_switch_a_viewers_preferences_which_outlast_a_reload() {
    let mut table = Table::new(Diary::default());
    let (first, other) = (table.sit(), table.sit());
    for key in ["KeyM", "KeyP", "KeyM", "KeyM"] {
        table.key(first, key, true);
        table.key(first, key, false);
    }
    let second = table.resume(first);
    let preferences = [second, other].map(|id| table.room.viewers[&id].preferences);
    assert_eq!(preferences.map(|kept| [kept.muted, kept.plain]), [[true; 2], [false; 2]]);
}
