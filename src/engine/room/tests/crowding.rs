//! Nobody crowds out a class.

use serde_json::json;

use super::*;

fn flood(table: &mut Table, count: usize) -> Vec<ViewerId> {
    (0..count).map(|number| table.program(&format!("Script {number}"))).collect()
}

#[test]
fn the_host_clears_the_programs_in_one_press_and_keeps_the_pupils() {
    let (table, host) = Table::hosted(Diary::default());
    let mut table = table.with_programs(Programs::Allowed);
    let programs = flood(&mut table, 60);
    let (_, code) = table.editor("Ida");
    assert_eq!(table.names()[0], "Ida");
    table.click(host, "Clear 60 programs", "");
    assert_eq!(table.names(), ["Ida"]);
    assert_eq!(table.next_sight(code)["type"], "sight");
    for id in programs {
        let last = table.programs[&id].received.last().unwrap();
        assert_eq!((&last["type"], &last["reconnect"]), (&json!("goodbye"), &json!(false)));
    }
    assert!(!table.shows(host, "Scripts"));
}

#[test]
fn programs_that_come_and_go_never_take_the_seat_of_a_pupil_who_is_away() {
    let mut table = Table::new(Diary::default()).with_programs(Programs::Allowed);
    let away = Vec::from_iter((0..200).map(|number| table.enter(&format!("Pupil {number}"))));
    away.into_iter().for_each(|id| table.room.handle_close(id));
    for _ in 0..2 {
        table.room.handle_rest(Steps::seconds(11.0));
        flood(&mut table, 120).into_iter().for_each(|id| table.room.handle_close(id));
    }
    assert_eq!(table.names().iter().filter(|name| name.starts_with("Pupil")).count(), 200);
}

#[test]
fn a_room_for_one_counts_as_one_and_a_class_that_gathers_as_thirty() {
    let mut alone = Table::new(Diary::default()).with_programs(Programs::Only);
    alone.editor("Ida");
    assert_eq!(alone.room.headcount(), 1);

    let mut class = Table::of_class(Diary::default());
    let (host, _, _) = (class.sit_as_host(), class.enter("Ida"), class.watch());
    assert_eq!(class.room.headcount(), 30);
    class.click(host, "Start", "");
    assert_eq!(class.room.headcount(), 3);
}
