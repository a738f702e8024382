//! Whatever is sent and whatever is done, a room stays sound.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::invaders::Invaders;
use crate::stratego::{Extras, Stratego, Style};
use crate::testing::seeded;

#[derive(Clone, Debug)]
enum Deed {
    Sit,
    Host,
    Watch,
    Resume,
    Close,
    /// One of the controls on the screen, with a name in the field.
    Click(Index, &'static str),
    Press(u16),
    Key(&'static str, bool),
    Touch(i16, i16, (i16, i16)),
    Resize(u16, u16, bool, bool),
    Wait(f32),
}

fn deeds() -> impl Strategy<Value = Vec<(Index, Deed)>> {
    let keys =
        select(vec!["KeyW", "KeyF", "KeyC", "KeyP", "Space", "Enter", "Escape", "Digit1", ""]);
    let deed = prop_oneof![
        5 => select(vec![Deed::Sit, Deed::Host, Deed::Watch, Deed::Resume, Deed::Close]),
        24 => (any::<Index>(), select(vec!["Kim", "kim", "Kim", ""])).prop_map(|(control, name)| Deed::Click(control, name)),
        2 => any::<u16>().prop_map(Deed::Press),
        2 => (keys, any::<bool>()).prop_map(|(code, down)| Deed::Key(code, down)),
        1 => any::<(i16, i16, (i16, i16))>().prop_map(|(x, y, origin)| Deed::Touch(x, y, origin)),
        1 => (0..9000u16, 0..9000u16, any::<(bool, bool)>()).prop_map(|(x, y, (hidden, touch))| Deed::Resize(x, y, hidden, touch)),
        2 => select(vec![0.5, 6.0, 11.0]).prop_map(Deed::Wait),
    ];
    prop::collection::vec((any::<Index>(), deed), 60..120)
}

impl Table {
    fn act(&mut self, who: Index, deed: Deed) {
        let viewers: Vec<ViewerId> = self.room.viewers.keys().copied().collect();
        let id = if viewers.is_empty() { self.sit_as_host() } else { *who.get(&viewers) };
        match deed {
            Deed::Sit => _ = self.sit(),
            Deed::Host => _ = self.sit_as_host(),
            Deed::Watch if self.room.policy.audience != Audience::Everyone => {}
            Deed::Watch if who.index(2) == 0 => _ = self.watch_replay(),
            Deed::Watch => _ = self.watch(),
            Deed::Resume => {
                _ = self.resume(*who.get(&self.painters.keys().copied().collect::<Vec<_>>()))
            }
            Deed::Close => self.room.handle_close(id),
            Deed::Click(control, name) => {
                let mut controls = self.painters[&id].scene.controls();
                // The start screen's pictures would take most of the clicks.
                controls.retain(|(_, label)| {
                    label.len() < 23 && !label.contains(" the ") && !label.starts_with("The ")
                });
                if !controls.is_empty() {
                    self.press(id, control.get(&controls).0, name);
                }
            }
            Deed::Press(control) => self.press(id, ControlId(control), "Kim"),
            Deed::Key(code, down) => self.key(id, code, down),
            Deed::Touch(x, y, origin) => self.report(id, (0, [(x, y, true, origin)])),
            Deed::Resize(width, height, hidden, touch) => {
                self.report(id, (0, (), (), (), (width, height, hidden, touch)))
            }
            Deed::Wait(seconds) => self.run(seconds),
        }
        self.run(0.1);
    }

    fn assert_sound(&self) {
        let room = &self.room;
        assert_eq!(room.last_fault, None);
        for seat in room.seats.all() {
            let connections =
                room.viewers.values().filter(|viewer| viewer.seat == Some(seat.id)).count();
            assert_eq!(
                connections,
                usize::from(matches!(seat.presence, Presence::Connected | Presence::Hidden))
            );
            assert!(seat.standing != Standing::Outside || room.policy.door != Door::Open);
            assert!(seat.standing == Standing::Inside || !seat.is_host);
            assert!(seat.standing == Standing::Inside || room.game.profile(seat.id).side.is_none());
        }
        assert!(
            room.viewers
                .values()
                .filter_map(|viewer| viewer.seat)
                .all(|seat| room.seats.get(seat).is_some())
        );
        let mut names: Vec<String> = room
            .people()
            .iter()
            .filter(|person| person.has_joined() && room.has_joined(person.seat))
            .map(|person| person.name.as_str().to_lowercase())
            .collect();
        names.sort();
        assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "{names:?}");
    }
}

/// Random bytes seldom get past the first tag, so most of these are a real message with a few changed.
fn hostile_bytes() -> impl Strategy<Value = Vec<u8>> {
    let report = rmp_serde::to_vec(&(
        1,
        [(5, 700, true, (1, 2))],
        [("KeyW", true)],
        [(3, "Kim")],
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
    fn any_sequence_of_deeds_leaves_a_room_sound(deeds in deeds(), game in 0..4usize) {
        let mut table = if game == 3 { Table::new(Invaders::new(1)) } else { Table::new(Stratego::new(1, game).with(Extras::USUAL, Style::Hard)) };
        for (who, deed) in deeds {
            table.act(who, deed);
            table.assert_sound();
        }
    }

    #[test]
    fn any_bytes_are_taken_or_refused_and_harm_nobody(messages in prop::collection::vec(hostile_bytes(), 300)) {
        let mut table = Table::new(Stratego::new(1, 0));
        let (sender, bystander) = (table.sit(), table.sit());
        let mut refused = 0;
        for message in &messages {
            let whole = split_messages(message).take_while(Result::is_ok).map(|part| part.unwrap().len()).sum::<usize>();
            prop_assert!(whole <= message.len());
            refused += usize::from(table.room.handle_report(sender, message).is_err());
            if let Ok(id) = table.room.handle_hello(message, Secret::random(&mut rand::rng())) {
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
