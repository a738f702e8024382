//! Whatever is sent, a room stays sound.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::seeds::seeded;

/// Random bytes seldom get past the first tag, so most of these are a real message with a few changed.
fn hostile_bytes() -> impl Strategy<Value = Vec<u8>> {
    let report = rmp_serde::to_vec(&(
        1,
        [(5, 700, true, (1, 2))],
        [("KeyW", true)],
        [(Join(None).id().0, "Kim")],
        (800, 600, false, true, false),
    ))
    .unwrap();
    let hello =
        rmp_serde::to_vec(&(false, WINDOW, "token", (), "https://games.example", false, ()))
            .unwrap();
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
        let mut table = Table::new(Diary::default());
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
        table.assert_shows(bystander, "Name");
        prop_assert!((1..messages.len()).contains(&refused));
    }
}
