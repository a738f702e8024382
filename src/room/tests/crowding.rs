//! Nobody crowds out a class.

use serde_json::json;

use super::*;
use crate::club::Club;
use crate::invaders::Invaders;

fn flood(table: &mut Table, count: usize) -> Vec<ViewerId> {
    (0..count).map(|number| table.program(&format!("Script {number}"))).collect()
}

#[test]
fn programs_give_their_places_to_pupils_and_wait_for_one() {
    for table in [Table::new(Club::new(1)), Table::new(Invaders::new(1))] {
        let mut table = table.with_programs(Programs::Allowed);
        let programs = flood(&mut table, 60);
        let pupils = Vec::from_iter((0..9).map(|number| table.editor(&format!("Pupil {number}"))));
        table.run(0.2);
        let mut kind = |id| table.next_sight(id)["type"].clone();
        assert!(pupils.iter().all(|&(_, code)| kind(code) == "sight"));
        assert_eq!(programs.iter().filter(|&&id| kind(id) == "sight").count(), 31);

        pupils.into_iter().for_each(|(page, _)| table.room.handle_close(page));
        table.run(10.2);
        assert_eq!(table.room.state.people.lineup.company().players().count(), 40);
    }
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
    assert!(!table.shows(host, "Bot socket"));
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
fn a_pupil_who_is_back_in_a_full_room_keeps_their_row_and_their_figures() {
    let mut table = Table::of_class(Invaders::new(1));
    let (host, ida) = (table.sit_as_host(), table.enter("Ida"));
    table.click(host, "Start", "");
    table.key(ida, "Space", true);
    table.run(12.0);
    ["Host tools", "Finish"].into_iter().for_each(|label| table.click(host, label, ""));
    let results = table.results();
    assert!(results[0].starts_with("Ida 1 ") && !results[0].starts_with("Ida 1 0 "), "{results:?}");

    table.room.handle_close(ida);
    table.run(11.0);
    let others = Vec::from_iter((0..40).map(|_| table.enter("Kim")));
    let ida = table.resume(ida);
    table.settle();
    table.assert_shows(ida, "This room is full");
    assert_eq!(table.results(), results);
    table.room.handle_close(others[0]);
    table.run(11.0);
    table.press(ida, Join(None), "");
    assert!(table.room.state.people.is_playing(table.seat(ida)));
    table.restart(5, |saved| Invaders::restore(1, saved).unwrap());
    assert_eq!(table.results(), results);
}

#[test]
fn a_room_for_one_counts_as_one_and_a_class_that_gathers_as_thirty() {
    let mut alone = Table::new(Club::new(1)).with_programs(Programs::Only);
    alone.editor("Ida");
    assert_eq!(alone.room.headcount(), 1);

    let mut class = Table::of_class(Diary::default());
    let (host, _, _) = (class.sit_as_host(), class.enter("Ida"), class.watch());
    assert_eq!(class.room.headcount(), 30);
    class.click(host, "Start", "");
    assert_eq!(class.room.headcount(), 3);
}
