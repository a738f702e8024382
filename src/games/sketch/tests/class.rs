//! A class in which everyone makes a game.

use serde_json::json;
use space_stratego::testing::{Programs, kind};

use super::*;
use crate::games::club::Club;
use crate::games::invaders::Invaders;

fn game_of(name: &str) -> String {
    format!(
        "// By {name}\nfunction draw() {{ background(0); text('{name} has ' + players.map((it) => it.name) + '.', 0, 0) }}
         function keyPressed(player) {{ player.score = 3; showPodium() }}"
    )
}

/// The host, and Ida and Bo with their games running.
fn class() -> (Table, ViewerId, [EditorTab; 2]) {
    let mut table =
        Table::of_class_with(Sketches::new(1), vec![kind::<Club>(), kind::<Invaders>()]);
    let host = table.sit_as_host();
    let pupils = ["Ida", "Bo"].map(|name| {
        let tab = table.enter(name);
        table.settle();
        assert!(table.links(tab)[0].ends_with("/make"));
        let tab = table.open_studio(name, Some(tab), None);
        table.click(tab.painter, "I have", "");
        table.run_game(tab, GAME, Some(&game_of(name))).unwrap();
        tab
    });
    table.run(0.5);
    (table, host, pupils)
}

#[test]
fn each_pupil_has_a_game_of_their_own_that_others_can_join_and_watch() {
    let (mut table, _, [ida, bo]) = class();
    assert!(
        has_been_sent(&table, ida.painter, "Ida has Ida.")
            && !has_been_sent(&table, ida.painter, "Bo has")
    );
    let spectator = table.watch();
    table.click(bo.painter, "All games", "");
    for viewer in [bo.painter, spectator] {
        table.click(viewer, "Ida", "");
        assert!(has_been_sent(&table, viewer, "Ida has Ida,Bo."));
    }
    table.run_game(ida, GAME, Some(&game_of("New"))).unwrap();
    table.settle();
    assert!(has_been_sent(&table, bo.painter, "New has Ida,Bo."));
}

#[test]
fn a_pupils_podium_is_for_their_own_players_only() {
    let (mut table, _, [ida, bo]) = class();
    tap(&mut table, ida.painter, "Space");
    table.settle();
    assert_eq!([ida, bo].map(|tab| table.shows(tab.painter, "Ida wins!")), [true, false]);
    assert!(!table.is_at_podium());
    table.click(ida.painter, "Play again", "");
    assert!(!table.shows(ida.painter, "Ida wins!"));
}

#[test]
fn the_host_stops_one_game_and_the_others_go_on() {
    let (mut table, host, [ida, bo]) = class();
    for label in ["More", "Ida", "Stop game"] {
        table.click(host, label, "");
    }
    table.assert_shows(ida.painter, "The host has stopped");
    let states = [ida, bo].map(|tab| table.next_sight(tab.program)["news"]["state"].take());
    assert_eq!(states[0], "stopped_by_host");
    assert_ne!(states[1], states[0]);
}

#[test]
fn a_game_that_the_host_puts_on_has_everyone_and_outlasts_a_restart_and_ends_at_the_rooms_podium() {
    let (mut table, host, [ida, bo]) = class();
    table.click(host, "Space Invaders", "");
    assert!(table.run_game(bo, GAME, Some("")).unwrap_err().contains("doing something else"));
    table.put_on(ida, GAME, Some(&game_of("Ida")));
    table.settle();
    assert!([host, bo.painter].iter().all(|&viewer| has_been_sent(
        &table,
        viewer,
        "Ida has Ida,Bo."
    )));
    assert!(
        table.run_game(bo, GAME, Some("")).unwrap_err().contains("Everyone is playing one game")
    );

    table.restart(5);
    let [host, ida, bo] = [host, ida.painter, bo.painter].map(|viewer| table.resume(viewer));
    table.run(1.0);
    assert!(has_been_sent(&table, bo, "Ida has Ida,Bo."));
    tap(&mut table, bo, "Space");
    assert_eq!(table.results(), ["Bo 1 3", "Ida 2 0"]);
    table.click(host, "Back to the lobby", "");
    table.assert_shows(ida, "No game is running");
}

#[test]
fn a_deleted_game_stops_and_cannot_be_saved_again_and_a_deleted_pupil_leaves_no_code() {
    let (mut table, host, [ida, bo]) = class();
    let typed = json!({ "changes": [{ "task": GAME, "text": game_of("Ida"), "kind": "typed", "writer": 1 }] });
    assert!(table.save(ida, typed.clone()).unwrap()["texts"][GAME].is_object());
    table.save(ida, json!({ "game_change": { "type": "delete", "game": GAME } })).unwrap();
    assert_eq!(table.save(ida, typed).unwrap()["texts"], json!({}));
    assert_eq!(table.next_sight(ida.program)["news"], json!({ "is_busy": false }));

    table.put_on(bo, GAME, Some(&game_of("Bo")));
    assert!(table.stored().contains("By Bo"));
    for label in ["Host tools", "Bo", "Delete", "Delete"] {
        table.click(host, label, "");
    }
    assert!(!table.stored().contains("By Bo"));
}

#[test]
fn the_board_shows_the_title_and_the_mistake_and_the_studio_flies_no_ship() {
    let (mut table, host, [ida, _]) = class();
    table
        .save(ida, json!({ "task": GAME, "text": game_of("Ida"), "error": "Line 2: Oops" }))
        .unwrap();
    table.click(host, "Start", "");
    table.assert_shows(host, "By Ida · Line 2: Oops");
    assert!(table.links(host).iter().any(|link| link.ends_with("/games#as-host")));
    for label in ["Code and QR", "Space Invaders"] {
        table.click(host, label, "");
    }
    assert_eq!(table.order(ida.program, json!({ "nonsense": 1 })), Value::Null);
    assert_eq!(table.next_sight(ida.program)["me"], Value::Null);
}

#[test]
fn a_class_goes_on_from_the_missions_to_making_games_by_hand() {
    let mut table =
        Table::of_class_with(Club::new(1), vec![kind::<Sketches>()]).with_programs(Programs::Only);
    let (host, (page, program)) = (table.sit_as_host(), table.editor("Ida"));
    table.click(host, "Make a game", "");
    assert_eq!(table.next_sight(program)["is_making"], true);
    let ida = table.open_studio("Ida", Some(page), None);
    table.run_game(ida, GAME, Some("function keyPressed() { print(key) }")).unwrap();
    table.click(ida.painter, "I have", "");
    tap(&mut table, ida.painter, "KeyA");
    table.settle();
    assert_eq!(log_in(&table.programs[&ida.program].received), ["a"]);
}

#[test]
fn stopping_a_game_that_is_on_for_everyone_gives_them_their_own_back() {
    let (mut table, host, [ida, bo]) = class();
    table.put_on(ida, GAME, Some("oops("));
    table.settle();
    table.assert_shows(host, "Line 1");
    table.assert_shows(bo.painter, "a mistake in its code");
    table.put_on(ida, GAME, None);
    table.run_game(bo, GAME, Some(&game_of("New"))).unwrap();
    table.settle();
    assert!(has_been_sent(&table, bo.painter, "New has Bo."));
}
