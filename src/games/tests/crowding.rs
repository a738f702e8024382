//! Nobody crowds out a class.

use super::*;

#[test]
fn programs_give_their_places_to_pupils_and_wait_for_one() {
    for table in [Table::new(Club::new(1)), Table::new(Invaders::new(1))] {
        let mut table = table.with_programs(Programs::Allowed);
        let programs =
            Vec::from_iter((0..60).map(|number| table.program(&format!("Script {number}"))));
        let pupils = Vec::from_iter((0..9).map(|number| table.editor(&format!("Pupil {number}"))));
        table.run(0.2);
        let mut kind = |id| table.next_sight(id)["type"].clone();
        assert!(pupils.iter().all(|&(_, code)| kind(code) == "sight"));
        assert_eq!(programs.iter().filter(|&&id| kind(id) == "sight").count(), 31);

        pupils.into_iter().for_each(|(page, _)| table.room.handle_close(page));
        table.run(10.2);
        assert_eq!(
            programs.iter().filter(|&&id| table.next_sight(id)["type"] == "sight").count(),
            40
        );
    }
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
    table.settle();
    assert!(!table.shows(ida, "This room is full") && table.room.census().players == 40);
    table.restart(5);
    assert_eq!(table.results(), results);
}

#[test]
fn clearing_the_programs_leaves_the_results_as_they_were() {
    let mut table = Table::of_class(Invaders::new(1)).with_programs(Programs::Allowed);
    let (host, zed, _) = (table.sit_as_host(), table.program("Zed"), table.enter("Ann"));
    table.click(host, "Start", "");
    table.order(zed, serde_json::json!({ "fire": true }));
    table.run(12.0);
    ["Host tools", "Finish"].into_iter().for_each(|label| table.click(host, label, ""));
    let results = table.results();
    ["Host tools", "Clear 1 program"].into_iter().for_each(|label| table.click(host, label, ""));
    assert!(results[0].starts_with("Zed 1"));
    assert_eq!((table.results(), table.names()), (results, vec!["Ann".into()]));
}
