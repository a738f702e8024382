//! Whatever is sent and whatever is done, a room stays sound.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::draw::ControlId;
use crate::invaders::Invaders;
use crate::stratego::{Extras, Stratego, Style};
use crate::testing::seeded;

#[derive(Clone, Debug)]
enum Move {
    Sit,
    Host,
    Watch,
    Resume,
    Close,
    /// Stores the room and opens it again, after this many seconds.
    Restart(u64),
    /// Enter in the name field, if there is one.
    Enter(&'static str),
    /// One of the controls on the screen, with a name in the field.
    Click(Index, &'static str),
    /// One of the controls on anyone's screen, past or present.
    Forge(Index, Index),
    Key(&'static str, bool),
    Touch(i16, i16, (i16, i16)),
    Resize(u16, u16, bool, bool),
    Wait(f32),
}

fn moves() -> impl Strategy<Value = Vec<(Index, Move)>> {
    let keys =
        select(vec!["KeyW", "KeyF", "KeyC", "KeyP", "Space", "Enter", "Escape", "Digit1", ""]);
    let name = || select(vec!["Kim", "kim", "Kim", ""]);
    let one = prop_oneof![
        6 => select(vec![Move::Sit, Move::Host, Move::Host, Move::Watch, Move::Resume, Move::Close]),
        1 => select(vec![3, 700, 50_000]).prop_map(Move::Restart),
        8 => name().prop_map(Move::Enter),
        60 => (any::<Index>(), name()).prop_map(|(control, name)| Move::Click(control, name)),
        4 => any::<(Index, Index)>().prop_map(|(screen, control)| Move::Forge(screen, control)),
        4 => (keys, any::<bool>()).prop_map(|(code, down)| Move::Key(code, down)),
        2 => any::<(i16, i16, (i16, i16))>().prop_map(|(x, y, origin)| Move::Touch(x, y, origin)),
        1 => (0..9000u16, 0..9000u16, any::<(bool, bool)>()).prop_map(|(x, y, (hidden, touch))| Move::Resize(x, y, hidden, touch)),
        4 => select(vec![0.5, 6.0, 11.0]).prop_map(Move::Wait),
    ];
    prop::collection::vec((any::<Index>(), one), 150..250)
}

/// A room under random moves. Its own invariants are checked at every step.
struct Trial {
    table: Table,
    restart: fn(&mut Table, u64),
    /// The labels that have been clicked. A click prefers one that has not.
    clicked: BTreeSet<String>,
}

impl Trial {
    /// `game` is the number of bots a side, or else Space Invaders.
    fn new(seed: u64, game: Option<usize>) -> Self {
        let (table, restart): (_, fn(&mut Table, u64)) = match game {
            Some(bots) => (
                Table::new(
                    Stratego::new(seed, bots).with(Extras::USUAL, Style::Hard).with_a_score(),
                ),
                |table, seconds| {
                    table.restart(seconds, |it| Stratego::restore(seconds, it).unwrap())
                },
            ),
            None => (Table::new(Invaders::new(seed)), |table, seconds| {
                table.restart(seconds, |it| Invaders::restore(seconds, it).unwrap())
            }),
        };
        Self { table, restart, clicked: BTreeSet::new() }
    }

    fn make(&mut self, who: Index, one: Move) {
        let table = &mut self.table;
        let viewers: Vec<ViewerId> = table.room.viewers.iter().map(|(id, _)| id).collect();
        let id = if viewers.is_empty() { table.sit_as_host() } else { *who.get(&viewers) };
        let ever: Vec<ViewerId> = table.painters.keys().copied().collect();
        match one {
            Move::Sit => _ = table.sit(),
            Move::Host => _ = table.sit_as_host(),
            Move::Watch if table.room.summary(None).is_err() => {}
            Move::Watch if who.index(2) == 0 => _ = table.watch_replay(),
            Move::Watch => _ = table.watch(),
            Move::Resume => _ = table.resume(*who.get(&ever)),
            Move::Close => table.room.handle_close(id),
            Move::Restart(seconds) => self.restart(seconds, &viewers),
            Move::Enter(name) => table.press(id, Join(None), name),
            Move::Click(choice, name) => {
                if let Some(control) = self.choose(id, choice) {
                    self.table.press_control(id, control, name);
                }
            }
            Move::Forge(screen, choice) => {
                let controls = table.painters[screen.get(&ever)].scene.controls();
                let control =
                    if controls.is_empty() { ControlId(0) } else { choice.get(&controls).0 };
                table.press_control(id, control, "Kim");
            }
            Move::Key(code, down) => table.key(id, code, down),
            Move::Touch(x, y, origin) => table.report(id, (0, [(x, y, true, origin)])),
            Move::Resize(width, height, hidden, touch) => {
                table.report(id, (0, (), (), (), (width, height, hidden, touch)))
            }
            Move::Wait(seconds) => table.run(seconds),
        }
        self.table.run(0.1);
        self.table.assert_sound();
    }

    fn choose(&mut self, id: ViewerId, choice: Index) -> Option<ControlId> {
        let all = self.table.painters[&id].scene.controls();
        let new: Vec<_> =
            all.iter().filter(|(_, label)| !self.clicked.contains(label)).cloned().collect();
        let controls = [new, all].into_iter().find(|controls| !controls.is_empty())?;
        let (control, label) = choice.get(&controls).clone();
        self.clicked.insert(label);
        Some(control)
    }

    /// A quick restart loses nothing that was saved. Those who had a seat come back.
    fn restart(&mut self, seconds: u64, viewers: &[ViewerId]) {
        let lasting = |table: &Table| {
            let record = serde_json::to_value(table.room.record()).unwrap();
            let seats = record["seats"].as_array().unwrap().iter();
            let seats = seats
                .map(|seat| ["number", "name", "own_name", "standing"].map(|it| seat[it].clone()));
            let of_game =
                ["held", "purple", "green", "best", "bots"].map(|it| record["game"][it].clone());
            (
                seats.collect::<Vec<_>>(),
                of_game,
                ["door", "audience", "muted"].map(|it| record[it].clone()),
            )
        };
        let before = lasting(&self.table);
        (self.restart)(&mut self.table, seconds);
        assert!(seconds > 600 || lasting(&self.table) == before);
        for id in viewers {
            if self.table.painters[id].token.is_some() {
                self.table.resume(*id);
            }
        }
        self.table.sit_as_host();
    }
}

impl Table {
    /// What the room cannot check for itself: that its game agrees with it.
    fn assert_sound(&self) {
        for listing in self.toolbox().listings {
            assert!(
                listing.is_inside() || listing.side.is_none(),
                "{listing:?} is still on a team"
            );
            assert!(
                listing.admission != Admission::Outside
                    || self.room.state.people.entry().door != Door::Open
            );
        }
    }
}

#[test]
fn any_sequence_of_moves_leaves_a_room_sound_and_the_moves_reach_every_kind_of_control() {
    let clicked = RefCell::new(BTreeSet::new());
    proptest!(seeded(64), |(moves in moves(), seed: u64, game in prop::option::weighted(0.75, 0..3usize))| {
        let mut trial = Trial::new(seed, game);
        moves.into_iter().for_each(|(who, one)| trial.make(who, one));
        clicked.borrow_mut().append(&mut trial.clicked);
    });
    let wanted = "Hold the start|Let rounds start|End the round|Reset the score|To the game|Shuffle|Move to Green|\
        Make Core Commander|Remove|Readmit|Rename|Let in|Turn away|Generated|Nobody|Paused|Restart all|Start|Classic|Play along|\
        Ask to join|Join Green|Switch to Green|Core Commander (-1)|Into the gate|Follow 3 Ice";
    let clicked = clicked.take();
    assert_eq!(
        wanted.split('|').filter(|label| !clicked.contains(*label)).collect::<Vec<_>>(),
        [""; 0]
    );
}

/// Random bytes seldom get past the first tag, so most of these are a real message with a few changed.
fn hostile_bytes() -> impl Strategy<Value = Vec<u8>> {
    let report = rmp_serde::to_vec(&(
        1,
        [(5, 700, true, (1, 2))],
        [("KeyW", true)],
        [(Join(None).id().0, "Kim")],
        (800, 600, false, true),
    ))
    .unwrap();
    let hello =
        rmp_serde::to_vec(&(false, (800, 600), "token", (), "https://games.example")).unwrap();
    let damaged = (
        select(vec![report, hello]),
        prop::collection::vec(any::<(Index, u8)>(), 0..4),
        any::<Option<Index>>(),
    );
    let damaged = damaged.prop_map(|(mut bytes, changes, end)| {
        changes.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
        bytes.truncate(end.map_or(bytes.len(), |end| end.index(bytes.len())));
        bytes
    });
    prop_oneof![3 => damaged, 1 => prop::collection::vec(any::<u8>(), 0..200)]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_bytes_are_taken_or_refused_and_harm_nobody(messages in prop::collection::vec(hostile_bytes(), 300)) {
        let mut table = Table::new(Stratego::new(1, 0));
        let (sender, bystander) = (table.sit(), table.sit());
        table.step();
        let mut refused = 0;
        for message in &messages {
            // A stock decoder finds the same messages, and the parts lie end to end.
            let mut rest = &message[..];
            for part in split_messages(message).map_while(Result::ok) {
                let before = rest;
                prop_assert!(rmpv::decode::read_value(&mut rest).is_ok());
                prop_assert_eq!(part, &before[..before.len() - rest.len()]);
            }
            prop_assert_eq!(rest.is_empty(), split_messages(message).take(message.len()).all(|part| part.is_ok()));
            refused += usize::from(table.room.handle_report(sender, message).is_err());
            if let Ok(id) = table.room.handle_hello(message, Caller::default(), Secret::random(&mut rand::rng())) {
                table.painters.insert(id, Painter::default());
                table.room.handle_close(id);
            }
        }
        table.settle();
        table.assert_sound();
        table.assert_shows(bystander, "Join Purple");
        prop_assert!((1..messages.len()).contains(&refused));
    }
}
