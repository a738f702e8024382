//! What a sketch is told of its players, and what they get of it.

use serde_json::json;
use space_stratego::testing::kind;
use space_stratego::words::Language;

use super::*;
use crate::games::invaders::Invaders;
use crate::games::sketch::{examples, pages};

const TELLING: &str = "
    function playerJoined(player) { print('joined', player.name, player.visits = (player.visits ?? 0) + 1, players.length) }
    function playerLeft(player) { print('left', player.name, players.length) }
    function keyPressed(player) { print(player.name, key, keyCode, player.keyIsDown(keyCode), players[0].keyIsDown(key)) }
    function mousePressed(player) { print(player.name, 'at', player.mouseX, player.mouseY, mouseButton) }";

#[test]
fn players_join_leave_and_are_there_again_after_a_run_and_a_reload_keeps_the_object() {
    let mut author = Author::running(TELLING);
    let bo = author.join("Bo");
    assert_eq!(author.log(), ["joined Ida 1 1", "joined Bo 1 2"]);
    author.table.close(bo);
    author.table.run(2.0);
    let bo = author.table.resume(bo);
    assert_eq!(author.log(), [""; 0]);
    author.table.close(bo);
    author.table.run(11.0);
    author.table.resume(bo);
    assert_eq!(author.log(), ["left Bo 1", "joined Bo 2 2"]);
    author.run(TELLING);
    assert_eq!(author.log(), ["joined Ida 1 2", "joined Bo 1 2"]);
}

#[test]
fn a_key_is_its_players_own_and_m_and_p_mean_nothing_to_the_room() {
    let mut author = Author::running(TELLING);
    let bo = author.join("Bo");
    author.log();
    tap(&mut author.table, bo, "ArrowLeft");
    tap(&mut author.table, bo, "KeyM");
    author.table.report(author.tab.painter, (0, (), [("Semicolon", true, 'æ')]));
    assert_eq!(
        author.log(),
        ["Bo ArrowLeft 37 true false", "Bo m 77 true false", "Ida æ 186 true true"]
    );
    assert!(author.table.is_offered(bo, "Mute"));
}

#[test]
fn the_plain_names_follow_whoever_acts_and_draw_sees_even_the_quickest_tap() {
    let mut author = Author::running(
        "function draw() { if (keyIsDown(87)) print('w'); if (keyIsDown(UP_ARROW)) print('up') }",
    );
    let bo = author.join("Bo");
    tap(&mut author.table, author.tab.painter, "KeyW");
    tap(&mut author.table, bo, "ArrowUp");
    assert_eq!(author.log(), ["w", "up"]);
}

#[test]
fn draw_runs_once_a_step_however_many_play_or_watch() {
    let mut author = Author::running("function draw() { players[0].score++ }");
    for name in ["Bo", "Cy", "Di"] {
        author.join(name);
        author.table.watch();
    }
    let frames = |table: &Table| summary(table)["players"][0]["score"].as_u64().unwrap();
    let before = frames(&author.table);
    author.table.run(1.0);
    assert_eq!(frames(&author.table) - before, 60);
}

#[test]
fn a_pupils_own_names_win_over_ours() {
    let mut author = Author::running(
        "let players = ['mine']; var key = 'gold'; var width; const color = 5; class Map {}; class Set {}
         function text() { return 'own' }
         function setup() { createCanvas(200, 100); width = 7; undeclared = 1 }
         function keyPressed(player) { print(players, key, width, height, color, text(), undeclared, player.key) }",
    );
    let bo = author.join("Bo");
    tap(&mut author.table, bo, "KeyA");
    assert_eq!(author.log(), [r#"["mine"] gold 7 100 5 own 1 a"#]);
}

#[test]
fn what_draw_for_paints_reaches_only_that_player_and_what_is_printed_only_the_author() {
    let mut author = Author::running(
        "function draw() { text('covered', 0, 0); background(0); text('for all', 0, 0); print('printed') }
         function drawFor(player) { text('secret of ' + player.name, 0, 0); if (player.name == 'Bo') playSound('win') }",
    );
    let (bo, spectator) = (author.join("Bo"), author.table.watch());
    author.table.run(1.0);
    let sent = |viewer| {
        ["for all", "secret of Ida", "secret of Bo", "1047", "covered", "printed"]
            .map(|it| has_been_sent(&author.table, viewer, it))
    };
    assert_eq!(sent(author.tab.painter), [true, true, false, false, false, false]);
    assert_eq!(sent(bo), [true, false, true, true, false, false]);
    assert_eq!(sent(spectator), [true, false, false, false, false, false]);
}

#[test]
fn another_players_secret_changes_no_byte_of_a_stream() {
    let streams = ["1", "a much longer one"].map(|secret| {
        let mut author = Author::running(&format!(
            "function draw() {{ background(0); circle(frameCount, 5, 5) }}
             function drawFor(it) {{ if (it.name == 'Ida') for (const letter of '{secret}') text(letter, frameCount ** 2, 0) }}"
        ));
        let viewers = [author.join("Bo"), author.table.watch(), author.tab.painter];
        author.table.run(1.0);
        viewers.map(|viewer| author.table.painters[&viewer].received.clone())
    });
    assert_eq!(
        [0, 1, 2].map(|viewer| streams[0][viewer] == streams[1][viewer]),
        [true, true, false]
    );
}

#[test]
fn a_test_player_gets_the_letters_or_after_a_click_the_whole_keyboard() {
    let mut author =
        Author::running(&format!("function setup() {{ createCanvas(600, 400) }} {TELLING}"));
    let ida = author.tab.painter;
    author.table.click(ida, "Add a test player", "");
    author.run(&format!("function setup() {{ createCanvas(600, 400) }} {TELLING}"));
    author.log();
    tap(&mut author.table, ida, "ArrowUp");
    tap(&mut author.table, ida, "KeyA");
    author.table.point(ida, 1023, 364, true);
    author.table.point(ida, 1023, 364, false);
    tap(&mut author.table, ida, "Space");
    let log = author.log();
    assert_eq!(
        [&log[0], &log[1], &log[3]],
        ["Ida ArrowUp 38 true true", "Test ArrowLeft 37 true false", "Test   32 true false"]
    );
    assert!(log[2].starts_with("Test at 30"), "{log:?}");
    author.table.click(ida, "Remove test player", "");
    assert_eq!(author.log(), ["left Test 1"]);
}

#[test]
fn show_podium_ends_the_game_by_score_and_run_or_play_again_starts_it_anew() {
    let source =
        "function keyPressed(player) { player.score += 2.5; if (player.score == 5) showPodium() }";
    let mut author = Author::running(source);
    let (ida, bo) = (author.tab.painter, author.join("Bo"));
    for again in ["Run", "Play again"] {
        [ida, bo, bo].into_iter().for_each(|player| tap(&mut author.table, player, "Space"));
        author.table.settle();
        author.table.assert_shows(ida, "Bo wins!");
        assert_eq!(author.table.results(), ["Bo 1 5", "Ida 2 2.5"]);
        if again == "Run" {
            author.run(source)
        } else {
            author.table.click(ida, again, "")
        }
        assert!(!author.table.is_at_podium());
        assert_eq!(
            summary(&author.table)["players"][1],
            json!({ "name": "Bo", "score": 0, "team": null, "bot": false })
        );
    }
}

#[test]
fn the_author_hosts_their_room_and_a_guest_gets_neither_that_nor_the_studio() {
    let mut author = Author::running(TELLING);
    let (ida, bo) = (author.tab.painter, author.join("Bo"));
    assert!(
        !author.table.is_offered(bo, "Host tools") && !author.table.shows(bo, "Open the editor")
    );
    let guest = author.table.open_studio("Bo's browser", Some(bo), None);
    assert_eq!(
        author.table.next_sight(guest.program),
        json!({ "type": "sight", "is_guest": true })
    );
    for label in ["Host tools", "Bo", "Remove", "Locked", "To the game"] {
        author.table.click(ida, label, "");
    }
    assert_eq!(author.log().last().unwrap(), "left Bo 1");
    let stranger = author.table.sit();
    author.table.settle();
    author.table.assert_shows(stranger, "locked");
}

#[test]
fn after_a_restart_the_game_starts_anew_with_everybody_and_the_author_still_hosts() {
    let mut author = Author::running(
        "function draw() { text(players.map((it) => it.name).join(' and '), 0, 0) }",
    );
    let bo = author.join("Bo");
    author.table.restart(5);
    let [ida, bo] = [author.tab.painter, bo].map(|viewer| author.table.resume(viewer));
    author.table.run(1.0);
    assert!(has_been_sent(&author.table, bo, "Ida and Bo"));
    assert!(author.table.is_offered(ida, "Host tools") && author.table.is_offered(ida, "Mute"));
}

#[test]
fn a_game_with_nobody_in_it_stops_and_the_first_to_come_back_gets_a_new_one() {
    let mut table = Table::new(Sketches::new(1));
    table.room.play("function draw() { background(0); text(frameCount < 20 ? 'just begun' : 'going on', 0, 0) }".into(), None).unwrap();
    let runs = |table: &mut Table| {
        table.game::<Sketches>().main().is_some_and(|main| main.run().is_some())
    };
    table.run(1.0);
    assert!(!runs(&mut table));
    let ida = table.enter("Ida");
    table.run(1.0);
    assert!(runs(&mut table));
    table.close(ida);
    table.run(11.0);
    assert!(!runs(&mut table));
    let bo = table.enter("Bo");
    table.run(1.0);
    assert!(has_been_sent(&table, bo, "just begun"));
}

#[test]
fn only_whoever_sent_the_form_is_told_what_is_wrong_and_a_change_of_game_keeps_the_code() {
    let mut table = Table::of_class_with(Sketches::new(1), vec![kind::<Invaders>()]);
    table.room.play("\nnothing()".into(), None).unwrap();
    let (host, ida) = (table.sit_as_host(), table.enter("Ida"));
    table.settle();
    table.assert_shows(ida, "Waiting for the host");
    for label in ["Space Invaders", "Change to Space Invaders", "Make a game", "Start"] {
        table.click(host, label, "");
    }
    table.run(1.0);
    table.assert_shows(host, "Line 2: I do not know nothing");
    table.assert_shows(ida, "being mended");
}

#[test]
fn a_thumb_presses_the_arrows_and_space_and_a_finger_on_the_canvas_is_the_mouse() {
    let mut author =
        Author::running(&format!("function setup() {{ createCanvas(600, 400) }} {TELLING}"));
    let ida = author.tab.painter;
    author.table.report(ida, (0, (), (), (), (360, 640, false, true, true)));
    author.table.run(0.5);
    author.log();
    for (x, y) in [(30, 556), (130, 510), (275, 556), (180, 288)] {
        author.table.report(ida, (0, [(x, y, true, (x, y))]));
        author.table.report(ida, (0, [(); 0]));
        author.table.run(0.1);
    }
    let pressed =
        Vec::from_iter(author.log().into_iter().map(|line| line.replace(" true true", "")));
    assert_eq!(
        pressed,
        [
            "Ida ArrowLeft 37",
            "Ida ArrowRight 39",
            "Ida ArrowUp 38",
            "Ida   32",
            "Ida at 300 200 left"
        ]
    );
}

#[test]
fn every_example_runs_in_every_language_for_none_one_or_several_with_no_warning() {
    let languages = ["en", "da", "sv"].map(|tag| Language::find(tag).unwrap());
    for (example, language) in
        examples::all().iter().flat_map(|it| languages.map(|language| (it, language)))
    {
        for phrase in &example.phrases {
            assert!(example.source(language).contains(&language.say(phrase)), "{phrase:?}");
        }
        let mut table = Table::new(Sketches::new(1));
        table.room.play(example.source(language), None).unwrap();
        table.watch();
        table.run(5.0);
        assert_eq!(summary(&table)["state"], "in_game", "{:?}", example.title());

        let mut author = Author::running(&example.source(language));
        let bo = author.join("Bo");
        for code in ["ArrowUp", "ArrowRight", "Space"] {
            author.table.key(bo, code, true);
            author.table.point(bo, 683, 400, code == "Space");
            author.table.run(2.0);
        }
        assert_eq!(
            (author.fault(), author.log()),
            (String::new(), Vec::new()),
            "{:?}",
            example.title()
        );
    }
    assert!(examples::all()[0].source(Default::default()).lines().count() < 30);
}

#[test]
fn the_reference_lists_exactly_the_names_that_a_sketch_has() {
    let groups = ["shapes", "style", "input", "numbers", "others"];
    let forms = groups.into_iter().flat_map(pages::names_in);
    let listed = Vec::from_iter(forms.map(|form| form.split('(').next().unwrap().to_owned()));
    let mut author = Author::running(&format!(
        "function setup() {{
           const listed = {}
           print(listed.filter((it) => !(it in window)), Object.keys(window).filter((it) => !listed.includes(it)))
         }}",
        json!(listed)
    ));
    assert_eq!(
        author.log(),
        [
            r#"[] ["performance", "ADD", "BLEND", "BLUR", "MULTIPLY", "SCREEN", "blendMode", "drawingContext", "filter", "setup"]"#
        ]
    );
}
