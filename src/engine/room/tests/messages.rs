//! The messages around the frames, as `protocol.rs` lays them out.

use glam::vec2;
use serde_json::{Value, json};

use super::*;
use crate::game::Pointer;

#[test]
fn a_refusal_says_why_and_whether_to_come_back() {
    let read = |refusal| {
        rmp_serde::from_slice::<Value>(&refusal_message(refusal, Language::ENGLISH)).unwrap()
    };
    assert_eq!(read(Refusal::RoomFull), json!([-2, "This room is full."]));
    assert_eq!(read(Refusal::OutOfDate), json!([-3]));
    for refusal in [Refusal::Restarting, Refusal::Moved, Refusal::StoreDown, Refusal::ServerFull] {
        assert_eq!(read(refusal)[0], -5, "{refusal:?}");
    }
}

#[test]
fn a_report_may_hold_32_keys_and_presses_in_all() {
    let mut table = Table::new(Diary::default());
    let id = table.sit();
    let outcomes = [(32, 0), (20, 12), (33, 0), (0, 33), (20, 13)].map(|(keys, presses)| {
        let report = (0, (), vec![("KeyW", true); keys], vec![(0, ""); presses]);
        table.room.handle_report(id, &rmp_serde::to_vec(&report).unwrap())
    });
    assert_eq!(outcomes[..2], [Ok(()); 2]);
    assert_eq!(outcomes[2..], [Err(Refusal::Flooding); 3]);
}

#[test]
fn the_game_gets_each_pointer_where_a_finger_first_touched_and_the_picture_under_them() {
    let mut table = Table::new(Mirror::default());
    let id = table.enter("Ida");
    table.settle();
    table.report(id, (0, ((1, -2, false), (3, 4, true, (5, 6)))));
    let finger =
        Pointer { position: vec2(3.0, 4.0), down: true, origin: Some(vec2(5.0, 6.0)), button: 0 };
    assert_eq!(table.game::<Mirror>().pointers, [Pointer::mouse(vec2(1.0, -2.0), false), finger]);
    assert!(table.game::<Mirror>().under_pointers.has_control(DiaryAction::Button(1).id()));
}

#[test]
fn messages_that_lie_end_to_end_are_split_and_each_may_have_2048_bytes() {
    // A long string has a header of three bytes.
    let of_length = |bytes: usize| rmp_serde::to_vec(&"x".repeat(bytes - 3)).unwrap();
    let parts = [vec![0x91, 1], of_length(2048), of_length(2049)];
    assert_eq!(
        split_messages(&parts.concat()).take(4).collect::<Vec<_>>(),
        [Ok(&parts[0][..]), Ok(&parts[1][..]), Err(Refusal::Oversized)]
    );
}

#[test]
fn a_message_that_is_nested_deeper_than_any_report_is_refused() {
    let nested = [vec![0x91; 20], vec![0]].concat();
    assert_eq!(split_messages(&nested).next(), Some(Err(Refusal::Malformed)));
}
