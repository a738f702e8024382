//! One room with both of the real games.

use space_stratego::game::TeamChoice;

use super::*;

fn class() -> (Table, ViewerId) {
    let others = vec![kind::<Invaders>()];
    let mut table = Table::of_class_with(Stratego::new(1, 0).first_to(2), others);
    let host = table.sit_as_host();
    (table, host)
}

fn stored(table: &Table) -> serde_json::Value {
    serde_json::to_value(table.room.record()).unwrap()
}

fn change_game(table: &mut Table, host: ViewerId) {
    ["More", "Change to"].into_iter().for_each(|label| table.click(host, label, ""));
}

#[test]
fn the_game_changes_in_mid_round_and_back_with_the_same_names_teams_and_settings() {
    let (mut table, host) = class();
    let [ida, bo, gone] = [("Ida", 1), ("Bo", 0), ("Kim", 0)].map(|(name, side)| {
        let id = table.sit();
        table.press_once_shown(id, Join(Some(TeamChoice { team: side, will_wait: false })), name);
        id
    });
    table.room.handle_close(gone);
    ["First time", "Start"].into_iter().for_each(|label| table.click(host, label, ""));
    table.run(12.0);
    for label in ["Host tools", "Change to Space Invaders", "Play on", "Change to Space Invaders"] {
        table.click(host, label, "");
        assert_eq!(table.room.game_kind().id, "stratego");
    }
    table.assert_shows(host, "This ends the round or match");
    table.click(host, "Change to Space Invaders", "");
    table.assert_shows(ida, "Get ready");
    table.assert_shows(host, "2 have joined");
    assert_eq!(table.room.summary(None).unwrap()["players"][0]["name"], "Ida");
    let new = table.enter("Åsa");
    ["More", "Bo"].into_iter().for_each(|label| table.click(host, label, ""));
    table.click(host, "Rename", "Bodil");

    table.restart(5);
    let [ida, bo, _] = [ida, bo, new].map(|id| table.resume(id));
    let host = table.sit_as_host();
    table.click(host, "Change to Space Stratego", "");
    table.assert_shows(host, "First to 2 wins  ·  Just ships");
    table.assert_shows(ida, "Switch to Purple");
    assert!(table.shows(bo, "Switch to Green") && !table.shows(bo, "ROUND ENDED"));
    assert_eq!(table.names(), ["Ida", "Bodil", "Åsa", "Kim"]);
}

#[test]
fn a_game_that_has_never_been_on_is_not_stored() {
    let (mut table, host) = class();
    assert!(stored(&table)["shelved"]["invaders"].is_null());
    (0..2).for_each(|_| change_game(&mut table, host));
    assert!(stored(&table)["shelved"]["invaders"].is_object());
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

#[test]
fn the_download_is_of_the_last_match_whichever_game_is_on() {
    let (mut table, host) = class();
    ["Ida", "Bo"].into_iter().for_each(|name| _ = table.enter(name));
    let key = table.painters[&host].token.as_ref().unwrap().fingerprint().for_results();
    let latest = |table: &Table| table.room.results(Some(&key)).unwrap().unwrap().0;
    for game in ["stratego", "invaders"] {
        table.click(host, "Start", "");
        table.run(11.0);
        ["Host tools", "Finish now"].into_iter().for_each(|label| table.click(host, label, ""));
        table.run(20.0);
        table.click(host, "Back to the lobby", "");
        change_game(&mut table, host);
        assert_eq!(latest(&table), game);
    }
    table.restart(5);
    assert_eq!(latest(&table), "invaders");
}

#[test]
fn a_new_name_reaches_the_best_scores_of_a_game_that_is_not_on() {
    let (mut table, host) = class();
    let ida = table.enter("Rude");
    change_game(&mut table, host);
    table.click(host, "Start", "");
    table.key(ida, "Space", true);
    table.run(12.0);
    for label in ["Host tools", "Change to", "Change to", "More", "Rude"] {
        table.click(host, label, "");
    }
    let best = |table: &Table| stored(table)["shelved"]["invaders"]["best"][0][0].clone();
    assert_eq!(best(&table), "Rude");
    table.click(host, "Rename", "Ida");
    assert_eq!(best(&table), "Ida");
}
