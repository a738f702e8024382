//! One room with both of the real games.

use super::*;
use crate::game::Side;
use crate::invaders::Invaders;
use crate::room::host::Authority;
use crate::room::tools::{RoomTool, use_tool};
use crate::stratego::Stratego;

fn class() -> (Table, ViewerId) {
    let shelved = vec![GameOnOffer { has_been_on: false, ..offer("invaders", Invaders::new(1)) }];
    let mut table = Table::of_games(
        Games { on: offer("stratego", Stratego::new(1, 0).first_to(2)), shelved },
        true,
    );
    let host = table.sit_as_host();
    (table, host)
}

fn change_game(table: &mut Table, host: ViewerId) {
    ["More", "Change to"].into_iter().for_each(|label| table.click(host, label, ""));
}

#[test]
fn the_game_changes_in_mid_round_and_back_with_the_same_names_teams_and_settings() {
    let (mut table, host) = class();
    let [ida, bo, gone] = [("Ida", 1), ("Bo", 0), ("Kim", 0)].map(|(name, side)| {
        let id = table.sit();
        table.press_once_shown(id, Join(Some(Side(side))), name);
        id
    });
    table.room.handle_close(gone);
    ["First time", "Start"].into_iter().for_each(|label| table.click(host, label, ""));
    table.run(12.0);
    for label in ["Host tools", "Change to invaders", "Play on", "Change to invaders"] {
        table.click(host, label, "");
        assert_eq!(table.room.game_id(), "stratego");
    }
    table.assert_shows(host, "This ends the round or match");
    table.click(host, "Change to invaders", "");
    table.assert_shows(ida, "Get ready");
    table.assert_shows(host, "2 have joined");
    assert_eq!(table.room.summary(None).unwrap()["players"][0]["name"], "Ida");
    let new = table.enter("Åsa");
    ["More", "Bo"].into_iter().for_each(|label| table.click(host, label, ""));
    table.click(host, "Rename", "Bodil");

    table.restart_games(5, |record| Games {
        on: offer("invaders", Invaders::restore(2, &record.saved_game()).unwrap()),
        shelved: vec![offer(
            "stratego",
            Stratego::restore(2, &record.shelved_game("stratego").unwrap()).unwrap(),
        )],
    });
    let [ida, bo, _] = [ida, bo, new].map(|id| table.resume(id));
    let host = table.sit_as_host();
    table.click(host, "Change to stratego", "");
    table.assert_shows(host, "First to 2 wins  ·  Just ships");
    table.assert_shows(ida, "Switch to Purple");
    assert!(table.shows(bo, "Switch to Green") && !table.shows(bo, "ROUND ENDED"));
    assert_eq!(table.names(), ["Ida", "Bodil", "Åsa", "Kim"]);
}

#[test]
fn a_game_that_has_never_been_on_is_not_stored() {
    let (mut table, host) = class();
    assert!(table.room.record().shelved_game("invaders").is_none());
    (0..2).for_each(|_| change_game(&mut table, host));
    assert!(table.room.record().shelved_game("invaders").is_some());
}

#[test]
fn everyone_has_a_place_or_a_reason_in_either_game() {
    let (mut table, host) = class();
    let pupils: Vec<_> = (0..41).map(|_| table.enter("Kim")).collect();
    change_game(&mut table, host);
    assert_eq!(table.room.census().players, 40);
    table.assert_shows(pupils[40], "This room is full");
    change_game(&mut table, host);
    table.assert_shows(pupils[39], "Your team is full");
    table.assert_shows(pupils[40], "Kim 41");
}

/// Plays a contest of Space Invaders to its podium.
fn finish_contest(table: &mut Table, host: ViewerId) {
    for label in ["Start", "Host tools", "Finish"] {
        table.click(host, label, "");
    }
    assert!(table.room.state.people.lineup.podium().is_some());
}

#[test]
fn the_download_is_of_the_last_match_whichever_game_is_on() {
    let games =
        |first, second| Games { on: offer("first", first), shelved: vec![offer("second", second)] };
    let mut table = Table::of_games(games(Invaders::new(1), Invaders::new(2)), true);
    let (host, _) = (table.sit_as_host(), table.enter("Ida"));
    let latest = |table: &Table| table.room.state.people.lineup.results().unwrap().0;
    for game in ["first", "second"] {
        finish_contest(&mut table, host);
        table.click(host, "Back to the lobby", "");
        change_game(&mut table, host);
        assert_eq!(latest(&table), game);
    }
    table.restart_games(5, |record| {
        let restore = |saved| Invaders::restore(1, &saved).unwrap();
        games(restore(record.saved_game()), restore(record.shelved_game("second").unwrap()))
    });
    assert_eq!(latest(&table), "second");
}

#[test]
fn a_stand_in_cannot_begin_a_match_that_would_replace_the_results() {
    let mut table = Table::of_class(Invaders::new(1));
    let (host, ida) = (table.sit_as_host(), table.enter("Ida"));
    finish_contest(&mut table, host);
    table.room.handle_close(host);
    table.run(121.0);
    assert!(!table.is_offered(ida, "Play again"));
    ["Host tools", "Code and QR"].into_iter().for_each(|label| table.click(ida, label, ""));
    table.assert_shows(ida, "Only the host can start");
    for tool in [RoomTool::Start, RoomTool::HoldStart(false), RoomTool::GoToLobby, RoomTool::Start]
    {
        use_tool(&mut table.room.state, &tool.into(), Authority::StandIn, "").unwrap();
        assert!(table.room.state.people.lineup.company().start_is_held, "{tool:?}");
    }
}
