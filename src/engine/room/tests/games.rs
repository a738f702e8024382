//! What the room does for a game with no optional traits, and for one with matches.

use super::*;
use crate::room::dashboard::RoomTool;
use crate::room::host::Authority;
use crate::room::tool_use::use_tool;

/// The guide's own game, as it is compiled.
mod tug {
    #![allow(dead_code)]
    include!("../../../../examples/tug_of_war.rs");

    pub fn new() -> impl Game {
        TugOfWar::default()
    }
}

#[test]
fn the_guide_shows_the_whole_example_and_that_has_under_70_lines() {
    let source = include_str!("../../../../examples/tug_of_war.rs");
    let guide = include_str!("../../../../docs/adding-a-game.md");
    assert!(guide.contains(&format!("```rust\n{source}```")));
    assert!(source.lines().count() < 70);
}

#[test]
fn a_plain_game_gets_the_rooms_names_hold_spectators_and_restart() {
    let (mut table, host) = Table::hosted(tug::new());
    let [left, right, spectator] = [table.sit(), table.sit(), table.watch()];
    let mut inspection = Inspection::default();
    inspection.look(&mut table, left, "start screen");
    table.click(left, "Join", " ");
    table.assert_shows(left, "Type your name first");
    table.click(left, "Join", "Ida");
    table.click(right, "Join", "ida");
    table.assert_shows(spectator, "ida 2");
    inspection.look(&mut table, left, "game");
    inspection.assert_flawless();

    table.click(host, "Hold the start", "");
    (0..30).for_each(|_| table.key(left, "Space", true));
    table.click(host, "Let games start", "");
    table.key(left, "Space", true);
    (0..20).for_each(|_| table.click(right, "Pull!", ""));
    table.assert_shows(spectator, "press Space");
    table.click(right, "Pull!", "");
    table.assert_shows(spectator, "Right wins!");
    table.run(3.0);
    table.assert_shows(left, "press Space");

    table.restart(5);
    let back = table.resume(right);
    table.settle();
    assert!(table.shows(back, "ida 2") && table.shows(back, "Pull!"));
}

#[test]
fn after_a_change_of_game_and_back_each_player_has_joined_once() {
    let mut table = Table::of_class_with(tug::new(), vec![kind::<Diary>()]);
    let (host, ida, _) = (table.sit_as_host(), table.enter("Ida"), table.enter("Bo"));
    for label in ["More", "Change to Diary", "More", "Change to Tug of war"] {
        table.click(host, label, "");
    }
    let texts = table.painters[&ida].scene.texts();
    assert!(texts.contains(&"Ida".into()) && texts.contains(&"Bo".into()), "{texts:?}");
}

#[test]
fn a_game_with_no_recovery_is_built_anew_after_a_panic_and_keeps_its_players() {
    let mut table = Table::new(tug::new());
    let ida = table.enter("Ida");
    (0..20).for_each(|_| table.key(ida, "Space", true));
    table.expects_fault = true;
    table.room.guarded(|_, _| panic!("asked for"));
    table.settle();
    assert!(table.shows(ida, "press Space") && table.shows(ida, "Ida"));
}

#[test]
fn a_stand_in_cannot_begin_a_match_that_would_replace_the_results() {
    let mut table = Table::of_class(Diary::default());
    let (host, ida) = (table.sit_as_host(), table.enter("Ida"));
    table.click(host, "Start", "");
    table.game::<Diary>().ends_match = true;
    table.settle();
    table.room.handle_close(host);
    table.run(121.0);
    assert!(table.is_at_podium() && !table.is_offered(ida, "Play again"));
    ["Host tools", "Code and QR"].into_iter().for_each(|label| table.click(ida, label, ""));
    table.assert_shows(ida, "Only the host can start");
    for tool in [RoomTool::Start, RoomTool::HoldStart(false), RoomTool::GoToLobby, RoomTool::Start]
    {
        use_tool(&mut table.room.state, &tool.into(), Authority::StandIn, "").unwrap();
        assert!(table.room.state.people.runner.roster().start_is_held, "{tool:?}");
    }
}
