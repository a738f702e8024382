//! Programs on seats, whatever the game.

use serde_json::{Value, json};

use super::*;

fn open_to_programs() -> (Table, ViewerId) {
    let (table, host) = Table::hosted(Diary::default());
    (table.with_programs(Programs::Allowed), host)
}

fn named(name: &str) -> ProgramHello {
    ProgramHello { name: Some(name.into()), ..ProgramHello::default() }
}

fn last_entry(table: &mut Table) -> String {
    table.game::<Diary>().entries.last().unwrap().clone()
}

#[test]
fn programs_are_refused_until_the_host_allows_them_and_sent_away_when_that_ends() {
    let (mut table, host) = Table::hosted(Diary::default());
    assert_eq!(table.plug_in(named("Ida")), Err(Refusal::NoPrograms));
    table.click(host, "Code or hands", "");
    let (ida, (page, in_page)) = (table.program("Ida"), table.editor("Bo"));
    assert_eq!(table.names(), ["Bo", "Ida"], "pupils come before the bot socket");
    table.click(host, "Off", "");
    for id in [ida, in_page] {
        assert_eq!(table.next_sight(id)["type"], "goodbye");
    }
    assert_eq!(table.painters[&page].refusal, Some(Refusal::NoPrograms));
}

#[test]
fn a_program_gets_ten_sights_a_second_and_none_queue_for_a_slow_one() {
    let (mut table, _) = open_to_programs();
    let ida = table.program("Ida");
    let mut received_after = |seconds, stalled| {
        table.programs.get_mut(&ida).unwrap().stalled = stalled;
        table.run(seconds);
        table.programs[&ida].received.len()
    };
    assert_eq!([received_after(3.0, false), received_after(20.0, true)], [31, 33]);
    table.room.handle_reading(ida, 2);
    assert_eq!(table.next_sight(ida), json!({ "type": "sight", "paused": false }));
    assert_eq!(table.programs[&ida].received.len(), 34);
}

#[test]
fn the_name_rules_the_door_and_the_hosts_tools_apply() {
    let (mut table, host) = open_to_programs();
    for name in ["", " \u{200b}", "A name that is far too long"] {
        assert!(matches!(table.plug_in(named(name)), Err(Refusal::BadName(_))));
    }
    assert_eq!(table.room.census().seats, 1);
    table.click(host, "Ask", "");
    let ida = table.program("  Ida ");
    assert_eq!(table.next_sight(ida)["type"], "waiting");
    assert_eq!(table.order(ida, json!({ "fire": true })), Value::Null);
    table.click(host, "Let all in", "");
    assert_eq!(table.next_sight(ida)["type"], "sight");
    table.click(host, "Ida (code)", "");
    table.click(host, "Remove", "");
    let ida = table.resume_program(ida);
    assert!(table.next_sight(ida)["reason"].as_str().unwrap().contains("removed"));
}

#[test]
fn a_bad_order_is_answered_with_its_field_and_the_seat_stays() {
    let (mut table, _) = open_to_programs();
    let ida = table.program("Ida");
    assert_eq!(table.order(ida, json!({ "dance": 1 }))["field"], "dance");
    let answer = table.order(ida, json!([1]));
    assert_eq!((&answer["type"], &answer["field"]), (&json!("error"), &Value::Null));
    assert_eq!(table.next_sight(ida)["type"], "sight");
}

#[test]
fn a_token_resumes_the_seat_after_a_drop_or_a_restart_and_takes_it_from_an_older_connection() {
    let (mut table, _) = open_to_programs();
    let first = table.program("Ida");
    let second = table.resume_program(first);
    assert_eq!(table.next_sight(first)["reconnect"], false);
    table.room.handle_close(second);
    table.run(11.0);
    table.restart(5);
    let third = table.resume_program(second);
    assert_eq!(table.next_sight(third)["type"], "sight");
    assert_eq!(table.names(), ["Ida"]);
}

#[test]
fn beside_the_editor_keys_do_nothing_and_the_program_ends_with_its_page() {
    let (mut table, _) = open_to_programs();
    let (page, program) = table.editor("Ida");
    table.key(page, "KeyW", true);
    assert!(!last_entry(&mut table).contains("KeyW"));

    let by_hand = table.resume(page);
    assert_eq!(table.next_sight(program)["type"], "goodbye");
    table.key(by_hand, "KeyW", true);
    assert!(last_entry(&mut table).contains("KeyW"));
    let token = table.painters[&page].token.clone();
    let unmarked = table.plug_in(ProgramHello { token, is_in_editor: true, name: None });
    assert_eq!(
        unmarked,
        Err(Refusal::SeatMoved),
        "code would fly a ship that is shown as a person's"
    );
}

#[test]
fn where_only_code_may_play_hands_are_let_go_and_led_to_the_editor() {
    let (mut table, host) = open_to_programs();
    let ida = table.enter("Ida");
    table.key(ida, "KeyW", true);
    table.click(host, "Only code", "");
    table.key(ida, "KeyA", true);
    assert!(last_entry(&mut table).contains("let go"));
    table.assert_shows(ida, "flown by code");
}
