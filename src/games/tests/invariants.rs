//! Whatever is sent and whatever is done, a room stays sound.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::games::stratego::bot::Style;
use crate::games::stratego::rules::Extras;
use crate::games::testing::seeded;
use space_stratego::draw::ControlId;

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
    /// The labels that have been clicked. A click prefers one that has not.
    clicked: BTreeSet<String>,
}

impl Trial {
    /// `game` is the number of bots a side, or else Space Invaders.
    fn new(seed: u64, game: Option<usize>) -> Self {
        let stratego = |bots| Stratego::new(seed, bots).with(Extras::USUAL, Style::Hard);
        let table = match game {
            Some(bots) => Table::new(stratego(bots).with_a_score()),
            None => Table::new(Invaders::new(seed)),
        };
        Self { table, clicked: BTreeSet::new() }
    }

    fn make(&mut self, who: Index, one: Move) {
        let table = &mut self.table;
        let viewers = table.viewers();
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
                table.report(id, (0, (), (), (), (width, height, hidden, touch, false)))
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
        self.table.restart(seconds);
        assert!(seconds > 600 || lasting(&self.table) == before);
        for id in viewers {
            if self.table.painters[id].token.is_some() {
                self.table.resume(*id);
            }
        }
        self.table.sit_as_host();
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
        Ask to join|Join Green|Switch to Green|Core Commander|Into the gate|Follow 3 Ice";
    let clicked = clicked.take();
    assert_eq!(
        wanted.split('|').filter(|label| !clicked.contains(*label)).collect::<Vec<_>>(),
        [""; 0]
    );
}
