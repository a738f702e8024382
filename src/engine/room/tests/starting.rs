//! The host's first screen, and Start.

use super::*;

#[test]
fn start_waits_for_a_player_and_then_shows_a_host_who_does_not_play_the_spectators_page() {
    let mut table = Table::of_class(Mirror::default());
    let host = table.sit_as_host();
    table.settle();
    let controls = |table: &Table| {
        Vec::from_iter(table.painters[&host].scene.controls().into_iter().map(|it| it.1))
    };
    assert_eq!(controls(&table), ["Play along", "More", "Copy link", "Save your private link"]);
    let ida = table.enter("Ida");
    table.click(host, "Start", "");
    let roster = table.room.state.people.runner.roster();
    assert!(!roster.start_is_held && roster.is_watched && roster.newcomers.is_empty());
    assert!(!table.shows(ida, "watching") && table.room.census().players == 1);

    table.restart(5);
    let host = table.sit_as_host();
    table.click(host, "1", "");
    table.assert_shows(host, "has chosen true");
    ["Host tools", "Code and QR", "Play along"]
        .into_iter()
        .for_each(|it| table.click(host, it, ""));
    table.assert_shows(host, "given name none");
}

#[test]
fn a_held_start_waits_until_the_host_or_a_stand_in_presses_start() {
    let mut table = Table::of_class(Diary::default());
    let (host, ida) = (table.sit_as_host(), table.enter("Ida"));
    table.room.handle_close(host);
    table.run(300.0);
    assert!(table.room.state.people.runner.roster().start_is_held);
    ["Host tools", "Start"].into_iter().for_each(|label| table.click(ida, label, ""));
    table.assert_shows(ida, "started; held false");
}

#[test]
fn start_after_a_hold_goes_on_with_the_match_and_the_next_lesson_begins_a_new_one() {
    let mut table = Table::of_class(Diary::default());
    let (host, ida) = (table.sit_as_host(), table.enter("Ida"));
    for label in ["Start", "Host tools", "Hold the start", "Code and QR", "Start"] {
        table.click(host, label, "");
    }
    table.assert_shows(ida, "started; held false; held true; held false");

    table.restart(7 * 24 * 3600);
    table.room.handle_rest(Steps(0));
    let (host, bo) = (table.sit_as_host(), table.enter("Bo"));
    table.click(host, "Start", "");
    table.assert_shows(bo, "held true; lobby; 1 joined; started; held false");
}

#[test]
fn the_first_screen_says_when_the_code_lets_nobody_in() {
    let (mut table, host) = Table::hosted(Diary::default());
    ["Locked", "Code and QR"].into_iter().for_each(|label| table.click(host, label, ""));
    assert!(table.shows(host, "This room is locked") && !table.shows(host, "type the code"));
}

#[test]
fn deleting_takes_a_second_press_and_is_for_the_host_alone() {
    let (mut table, host) = Table::hosted(Diary::default());
    ["Delete the room", "Keep the room", "Delete the room"]
        .into_iter()
        .for_each(|it| table.click(host, it, ""));
    let delete = crate::room::dashboard::RoomTool::Delete.into();
    _ = crate::room::tool_use::use_tool(
        &mut table.room.state,
        &delete,
        crate::room::host::Authority::StandIn,
        "",
    );
    assert!(!table.room.is_deleted());
    table.click(host, "Delete for good", "");
    assert!(table.room.is_deleted());
}
