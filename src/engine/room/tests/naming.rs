//! The host changes names, and how names are given.

use super::*;

#[test]
fn a_pupil_with_no_team_has_the_name_that_the_host_gives_them() {
    for names in ["Their own", "Generated"] {
        let (mut table, host) = Table::hosted(Mirror::default());
        table.click(host, "Ask me", "");
        let pupil = table.sit();
        table.click(pupil, "Ask to join", "Rude");
        ["Open", names, "Rude"].into_iter().for_each(|label| table.click(host, label, ""));
        table.click(host, "Rename", "Kim");
        table.restart(5);
        let pupil = table.resume(pupil);
        table.settle();
        table.assert_shows(pupil, "given name Kim");
        table.press(pupil, Join(None), "Rude");
        assert_eq!((table.names(), table.room.census().players), (vec!["Kim".into()], 1));
    }
}

#[test]
fn whoever_joined_under_a_generated_name_is_asked_for_their_own_once_that_is_allowed() {
    let (mut table, host) = Table::hosted(Mirror::default());
    let early = table.enter("Ida");
    table.click(host, "Generated", "");
    let late = table.enter("");
    for (names, is_asked) in [("Their own", true), ("Generated", false), ("Their own", true)] {
        table.click(host, names, "");
        assert_eq!([early, late].map(|id| table.shows(id, "your own name")), [false, is_asked]);
    }
    table.click(late, "Use this name", " ");
    table.assert_shows(late, "Type your name first");
    let button = table.control(late, "Use this name");
    table.click(late, "Use this name", "Bo");
    table.press_control(late, button, "Rude");
    assert!(table.shows(late, "playing") && !table.shows(late, "Use this name"));
    assert_eq!(table.names(), ["Ida", "Bo"]);
}
