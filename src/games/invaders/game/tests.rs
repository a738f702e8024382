//! The game as people meet it: through a room, by keys and presses, on the screen.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::games::invaders::rules::Board;
use crate::games::testing::seeds;
use space_stratego::game::{Pointer, Presence};
use space_stratego::testing::ViewerId;
use space_stratego::testing::{Bench, Table};
use space_stratego::time::Step;

#[easy_ext::ext(InvadersBench)]
pub(super) impl Bench<Invaders> {
    fn add_player(&mut self, name: &str) -> SeatId {
        self.add(name, None)
    }

    fn steps(&mut self, steps: u32) {
        (0..steps).for_each(|_| self.step(false));
    }

    fn board(&mut self, seat: SeatId) -> &mut Board {
        &mut self.hall.contestants.get_mut(&seat).unwrap().board
    }

    fn finish(&mut self, seat: SeatId, score: u32) {
        self.board(seat).score = score;
        while !self.board(seat).is_over() {
            self.step(false);
        }
    }
}

#[test]
fn arrows_and_a_d_move_and_a_tap_between_two_steps_shoots() {
    for seed in seeds() {
        for (key, x) in [("ArrowLeft", 250), ("KeyA", 250), ("ArrowRight", 350), ("KeyD", 350)] {
            let mut game = Bench::new(Invaders::new(seed));
            let seat = game.add_player("Ida");
            for (key, down) in [(key, true), ("Space", true), ("Space", false)] {
                game.key(seat, key, down);
            }
            game.steps(10);
            let baby = &game.board(seat).baby;
            assert_eq!((baby.body.position.x, baby.gun.is_ready()), (x, false));
        }
    }
}

#[test]
fn every_board_starts_from_the_same_seed_whenever_it_starts() {
    for seed in seeds() {
        let mut game = Bench::new(Invaders::new(seed));
        let early = game.add_player("Ida");
        game.steps(300);
        let expected = game.board(early).clone();
        let late = game.add_player("Bo");
        game.steps(300);
        assert_eq!(*game.board(late), expected);
    }
}

#[test]
fn a_board_pauses_while_its_tab_is_hidden_or_disconnected() {
    for seed in seeds() {
        for away in [Presence::Hidden, Presence::Dropped, Presence::Disconnected] {
            let mut game = Bench::new(Invaders::new(seed));
            let seat = game.add_player("Ida");
            game.steps(30);
            game.set_presence(seat, away);
            game.steps(600);
            game.set_presence(seat, Presence::Connected);
            game.steps(1);
            assert_eq!(game.board(seat).now, Step(31), "{away:?}");
        }
    }
}

#[test]
fn enter_or_a_click_plays_again_but_only_after_game_over() {
    for seed in seeds() {
        let click =
            Input::Pointers(vec![Pointer::mouse(glam::Vec2::ZERO, true)], Default::default());
        for again in [Input::Key { code: "Enter".into(), down: true }, click] {
            let mut game = Bench::new(Invaders::new(seed));
            let seat = game.add_player("Ida");
            game.steps(5);
            game.runner.input(seat, again.clone());
            game.runner.input(seat, Input::Pointers(Vec::new(), Default::default()));
            assert_eq!(game.board(seat).now, Step(5));
            game.finish(seat, 70);
            game.runner.input(seat, again);
            assert_eq!(*game.board(seat), Board::new(seed));
        }
    }
}

#[test]
fn the_room_keeps_its_ten_best_scores_and_an_abandoned_game_counts() {
    for seed in seeds() {
        let mut game = Bench::new(Invaders::new(seed));
        let seat = game.add_player("Ida");
        for score in [30, 120, 0, 10, 50, 110, 20, 90, 60, 80, 100, 40] {
            game.finish(seat, score);
            game.steps(5);
            game.key(seat, "Enter", true);
        }
        game.board(seat).score = 70;
        game.steps(1);
        game.set_presence(seat, Presence::Disconnected);
        game.runner.forget(seat);
        let best: Vec<u32> = game.hall.scores.best().iter().map(|best| best.score).collect();
        assert_eq!(best, [120, 110, 100, 90, 80, 70, 60, 50, 40, 30]);
    }
}

#[test]
fn the_41st_player_is_told_and_gets_in_once_another_has_gone() {
    for seed in seeds() {
        let mut table = Table::new(Invaders::new(seed));
        let players: Vec<ViewerId> = (0..41).map(|_| table.enter("Kim")).collect();
        table.settle();
        table.assert_shows(players[39], "Kim 40");
        table.assert_shows(players[40], "This room is full: it has 40 players");
        table.room.handle_close(players[0]);
        table.run(10.1);
        table.press(players[40], space_stratego::game::Join(None), "Kim");
        let back = table.resume(players[0]);
        table.run(0.1);
        table.assert_shows(players[40], "Score 0");
        table.assert_shows(back, "This room is full");
    }
}

#[test]
fn a_spectator_sees_every_board_with_the_leader_first() {
    for seed in seeds() {
        let mut table = Table::new(Invaders::new(seed));
        for (name, score) in [("Ida", 10), ("Bo", 30), ("Kim", 20)] {
            table.enter(name);
            table.game::<Invaders>().hall.contestants.values_mut().last().unwrap().board.score =
                score;
        }
        let spectator = table.watch();
        table.run(0.6);
        let texts = table.painters[&spectator].scene.texts().join(" ");
        assert!(texts.contains("1 Bo 30 2 Kim 20 3 Ida 10"), "{texts}");
    }
}

#[test]
fn a_board_among_40_busy_ones_costs_under_1_kb_a_second() {
    for seed in seeds() {
        let mut table = Table::new(Invaders::new(seed));
        let players: Vec<ViewerId> =
            (0..40).map(|number| table.enter(&format!("Player number {number}"))).collect();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..60 * 4 {
            for &id in &players {
                table.key(id, ["KeyA", "KeyD"].choose(&mut rng).unwrap(), rng.random());
                ["Space", "Enter"].into_iter().for_each(|key| table.key(id, key, true));
            }
            table.run(0.25);
        }
        // The first frame, with all the stencils, is counted too.
        let rate = players.iter().map(|&id| table.bytes(id) / 60).max().unwrap();
        println!("{rate} B/s");
        assert!(rate < 1000, "{rate} B/s");
    }
}

#[test]
fn best_scores_outlast_a_restart_and_so_does_the_score_of_a_player_who_has_gone() {
    for seed in seeds() {
        let mut game = Bench::new(Invaders::new(seed));
        let [finished, gone, playing] = ["Ida", "Bo", "Kim"].map(|name| game.add_player(name));
        game.steps(10);
        (game.board(gone).score, game.board(playing).score) = (50, 90);
        game.set_presence(gone, Presence::Disconnected);
        game.set_presence(playing, Presence::Hidden);
        game.finish(finished, 70);
        assert!(game.is_worth_keeping_open());

        let restored = Bench::new(Invaders::restore(2, &game.ask(Invaders::save)).unwrap());
        assert_eq!(
            restored.ask(Invaders::summary)["score"]["best"],
            json!([{ "name": "Ida", "score": 70 }, { "name": "Bo", "score": 50 }])
        );
    }
}

#[test]
fn a_game_that_a_restart_ends_is_explained() {
    for seed in seeds() {
        let mut table = Table::new(Invaders::new(seed));
        let ida = table.enter("Ida");
        table.run(1.0);
        table.restart(3);
        let ida = table.resume(ida);
        table.settle();
        table.assert_shows(ida, "The server restarted");
        table.assert_shows(ida, "Ida");
    }
}

#[easy_ext::ext(InvadersTable)]
pub(super) impl Table {
    fn board(&mut self, seat: u32) -> &mut Board {
        &mut self.game::<Invaders>().hall.contestants.get_mut(&SeatId(seat)).unwrap().board
    }

    fn lose(&mut self, seat: u32, score: u32) {
        (self.board(seat).score, self.board(seat).lives) = (score, 1);
        let is_lost = (0..20_000).any(|_| {
            self.step();
            self.board(seat).is_over()
        });
        assert!(is_lost);
    }

    fn best(&self) -> Vec<String> {
        let summary = self.room.summary(None).unwrap();
        let best = summary["score"]["best"].as_array().unwrap().iter();
        best.map(|best| format!("{} {}", best["name"].as_str().unwrap(), best["score"])).collect()
    }

    fn rename(&mut self, host: ViewerId, old: &str, new: &str) {
        self.click(host, old, "");
        self.click(host, "Rename", new);
    }
}

#[test]
fn a_contest_ends_with_a_podium_once_everyone_has_finished_a_game() {
    let mut table = Table::of_class(Invaders::new(1));
    let (host, projector) = (table.sit_as_host(), table.watch());
    let [ida, ..] = ["Ida", "Bo", "Kim"].map(|name| table.enter(name));
    table.click(host, "Start", "");
    table.assert_shows(ida, "The contest starts in 3");
    table.run(3.0);
    table.lose(1, 90);
    table.key(ida, "Enter", true);
    table.board(1).score = 40;
    table.lose(2, 120);
    table.lose(3, 90);
    table.run(3.5);
    [host, projector, ida].into_iter().for_each(|id| table.assert_shows(id, "Bo wins!"));
    table.assert_shows(ida, "You: number 2 of 3, with 90 points");
    table.restart(3);
    let results = Vec::from_iter(
        table.results().iter().map(|row| row.split(' ').take(4).collect::<Vec<_>>().join(" ")),
    );
    assert_eq!(results, ["Bo 1 120 1", "Ida 2 90 2", "Kim 2 90 1"]);

    let (host, ida) = (table.sit_as_host(), table.resume(ida));
    table.click(host, "Play again", "");
    table.assert_shows(ida, "Get ready");
}

#[test]
fn hiding_a_tab_holds_up_a_contest_no_longer_than_its_time() {
    let mut game = Bench::new(Invaders::new(1));
    let seat = game.add_player("Ida");
    game.runner.start();
    game.run(4.0, false);
    game.board(seat).score = 30;
    game.set_presence(seat, Presence::Hidden);
    game.run(178.5, false);
    assert!(game.runner.podium().is_none());
    game.run(1.0, false);
    assert_eq!(game.runner.podium().unwrap().rows[0].cells[1], 30_u32.into());
}

#[test]
fn restart_all_counts_live_scores_and_a_game_that_was_left_and_finished_counts_once() {
    let (mut table, host) = Table::hosted(Invaders::new(1));
    let [_, bo] = ["Ida", "Bo"].map(|name| table.enter(name));
    table.settle();
    (table.board(1).score, table.board(2).score) = (30, 50);
    table.room.handle_close(bo);
    table.run(10.1);
    assert_eq!(table.best(), ["Bo 50"]);
    table.resume(bo);
    table.board(2).score = 60;
    table.click(host, "Restart all", "");
    assert_eq!(table.best(), ["Bo 60", "Ida 30"]);
}

#[test]
fn cleared_scores_stay_clear_whoever_has_left_or_been_removed() {
    let (mut table, host) = Table::hosted(Invaders::new(1));
    let [gone, leaving, _] = ["Gone", "Leaving", "Barred"].map(|name| table.enter(name));
    table.settle();
    (1..=3).for_each(|seat| table.board(seat).score = 50);
    table.room.handle_close(gone);
    table.run(10.1);
    table.room.handle_close(leaving);
    ["Barred", "Remove", "Clear best scores"].into_iter().for_each(|it| table.click(host, it, ""));
    table.assert_shows(host, "This throws scores away");
    table.click(host, "Clear best scores", "");
    table.run(10.1);
    table.restart(3);
    table.room.handle_rest(Steps::whole_seconds(13 * 3600));
    assert_eq!(table.best(), [""; 0]);
}

#[test]
fn scores_follow_the_person_and_not_the_name_also_after_a_restart() {
    let (mut table, host) = Table::hosted(Invaders::new(1));
    let earlier = table.enter("Ida");
    table.lose(1, 500);
    table.room.handle_close(earlier);
    let bo = table.enter("Bo");
    table.lose(2, 20);
    table.run(10.1);
    table.rename(host, "Bo", "Ida");
    table.restart(3);
    let (host, _) = (table.sit_as_host(), table.resume(bo));
    table.rename(host, "Ida", "Kim");
    assert_eq!(table.best(), ["Ida 500", "Kim 20"]);
}

#[test]
fn game_over_outlasts_a_restart() {
    let mut table = Table::new(Invaders::new(1));
    let ida = table.enter("Ida");
    table.lose(0, 70);
    table.restart(3);
    let ida = table.resume(ida);
    table.run(5.0);
    table.assert_shows(ida, "Game over, with 70 points");
    assert_eq!(table.best(), ["Ida 70"]);
}

#[test]
fn the_hosts_board_pauses_behind_the_tools() {
    let mut table = Table::new(Invaders::new(1));
    let host = table.sit_as_host();
    table.click(host, "Play", "Ms Lund");
    for (label, runs) in [("Host tools", false), ("To the game", true)] {
        table.click(host, label, "");
        let before = table.board(0).now;
        table.run(1.0);
        assert_eq!(table.board(0).now > before, runs);
    }
}

#[test]
fn the_ranking_follows_a_renaming_and_a_removal_in_a_pause() {
    let (mut table, host) = Table::hosted(Invaders::new(1));
    let [ida, ..] = ["Ida", "Rude", "Bo"].map(|name| table.enter(name));
    ["Paused", "Bo", "Remove"].into_iter().for_each(|label| table.click(host, label, ""));
    table.rename(host, "Rude", "Kim");
    assert_eq!(["Kim", "Rude", "Bo"].map(|name| table.shows(ida, name)), [true, false, false]);
}

#[test]
fn a_stand_in_cannot_clear_the_best_scores() {
    let mut table = Table::new(Invaders::new(1));
    let (ida, host) = (table.enter("Ida"), table.sit_as_host());
    table.lose(0, 70);
    table.settle();
    table.room.handle_close(host);
    table.run(120.0);
    table.click(ida, "Host tools", "");
    assert!(
        table.find_among_topics(ida, "Restart all")
            && !table.find_among_topics(ida, "Clear best scores")
    );
}

#[test]
fn a_contest_gives_no_step_and_no_honour_for_doing_nothing_and_one_that_is_deserted_is_dropped() {
    let mut game = Bench::new(Invaders::new(1));
    let [ida, _] = ["Ida", "Idler"].map(|name| game.add_player(name));
    game.runner.start();
    game.run(8.0, false);
    game.board(ida).score = 10;
    game.host(HallTool::FinishContest);
    game.steps(1);
    let podium = game.runner.podium().unwrap();
    assert_eq!(
        [podium.places.len(), podium.honours[0].winners.len(), podium.rows.len()],
        [1, 1, 2]
    );

    game.runner.start();
    game.runner.go_to_lobby();
    game.run(200.0, false);
    assert!(game.runner.podium().is_none());
}

#[test]
fn boards_and_their_contest_go_on_after_a_restart() {
    let mut table = Table::of_class(Invaders::new(1));
    let (host, ida) = (table.sit_as_host(), table.enter("Ida"));
    table.click(host, "Start", "");
    table.key(ida, "Space", true);
    table.run(9.0);
    let state = |table: &mut Table| {
        let hall = &table.game::<Invaders>().hall;
        (
            hall.contestants.values().next().unwrap().board.clone(),
            hall.contest.as_ref().unwrap().time_left,
        )
    };
    let (before, snapshot) = (state(&mut table), table.snapshot());
    table.restart_from(&snapshot, 20);
    let ida = table.resume(ida);
    table.run(2.5);
    table.assert_shows(ida, "The game goes on in 1");
    assert!(before.0.now > Default::default() && state(&mut table) == before);
    table.run(1.0);
    assert!(state(&mut table).0.now > before.0.now && !table.shows(ida, "restarted"));
}

#[test]
fn a_program_crawls_no_faster_than_a_person_shoots_and_starts_again_when_it_is_over() {
    use serde_json::json;
    let mut table =
        Table::new(Invaders::new(1)).with_programs(space_stratego::testing::Programs::Allowed);
    let (ida, spectator) = (table.program("Ida"), table.watch());
    let mut after = |orders| {
        assert_eq!(table.order(ida, orders), json!(null));
        let before = table.next_sight(ida)["ship"]["x"].as_i64().unwrap();
        table.next_sight(ida)["ship"]["x"].as_i64().unwrap() - before
    };
    assert_eq!([99.0, -0.5, 0.0].map(|speed| after(json!({ "move": [speed, 0] }))), [30, -15, 0]);
    table.order(ida, json!({ "fire": true }));
    table.order(ida, json!({ "fire": false, "start": true }));
    assert_eq!(table.next_sight(ida)["loaded"], false);
    table.assert_shows(spectator, "Ida (code)");

    table.run(120.0);
    assert_eq!(table.next_sight(ida)["phase"], "over");
    table.order(ida, json!({ "start": true }));
    assert_eq!(table.next_sight(ida)["lives"], 3);
}

#[test]
fn only_the_x_of_a_move_counts_and_vx_is_the_speed_at_which_the_baby_goes() {
    for (way, speed) in [
        ([1.0, 5.0], 300),
        ([-7.0, 90.0], -300),
        ([0.2, 0.0], 60),
        ([-0.5, 1.0], -150),
        ([0.1, 3.0], 30),
    ] {
        let mut game = Bench::new(Invaders::new(1));
        let seat = game.add_program("Ida");
        let orders = Orders::parse(json!({ "move": way }).to_string().as_bytes()).unwrap();
        game.runner.order(seat, orders).unwrap();
        let ship = |game: &Bench<Invaders>| {
            game.sight_for_program(seat, game.runner.roster())["ship"].clone()
        };
        for _ in 0..30 {
            game.steps(1);
            assert_eq!(ship(&game)["vx"], speed);
        }
        assert_eq!(ship(&game)["x"], 300 + speed / 2);
        game.board(seat).baby.body.position.x = 300 + 280 * i32::signum(speed);
        game.steps(1);
        assert_eq!(ship(&game)["vx"], 0);
    }
}

#[easy_ext::ext(ContestBench)]
pub(super) impl Bench<Invaders> {
    /// P0, P1 and so on, with these scores, in a contest that is on.
    fn contest(scores: &[u32]) -> Self {
        let mut game = Bench::new(Invaders::new(1));
        let seats = Vec::from_iter((0..scores.len()).map(|it| game.add_player(&format!("P{it}"))));
        game.runner.start();
        game.run(5.0, false);
        seats.into_iter().zip(scores).for_each(|(seat, &score)| game.board(seat).score = score);
        game
    }

    fn close(&mut self) {
        self.host(HallTool::FinishContest);
        self.steps(1);
    }

    /// The headline, each step, and each row's name and place.
    fn podium(&self) -> String {
        let Results { headline, places, rows, .. } = self.ask(Invaders::results).unwrap();
        let say = |words| space_stratego::words::Language::ENGLISH.say(words);
        let steps = places.iter().map(|place| format!("{} {}", place.rank, say(&place.title)));
        let rows = rows.iter().map(|row| format!("{}={}", row.name, say(&row.cells[0])));
        Vec::from_iter([say(&headline.0)].into_iter().chain(steps).chain(rows)).join("|")
    }

    fn best(&self) -> Vec<u32> {
        self.hall.scores.best().iter().map(|best| best.score).collect()
    }
}

#[test]
fn a_finished_contest_stays_as_it_was_whoever_is_removed_or_forgotten() {
    let mut game = Bench::contest(&[40, 30, 30, 10]);
    game.close();
    game.set_presence(SeatId(0), Presence::Barred);
    assert_eq!(game.podium(), "P0 wins!|1 P0|2 P1, P2|P0=1|P1=2|P2=2|P3=4");
    assert_eq!(game.best(), [40, 30, 30, 10]);

    game.runner.forget(SeatId(0));
    // The store drops an old seat without a word to the game.
    let mut saved = game.ask(Invaders::save);
    saved.people.remove(&SeatId(1));
    *game = Invaders::restore(2, &saved).unwrap();
    assert_eq!(game.podium(), "A former player wins!|1 A former player|2 P2 and 1 more|P2=2|P3=4");
}

#[test]
fn a_record_without_the_nameless_figures_has_the_same_results() {
    let mut game = Bench::contest(&[40, 30]);
    game.close();
    let mut saved = game.ask(Invaders::save);
    saved.game.remove("figures").unwrap();
    *game = Invaders::restore(2, &saved).unwrap();
    game.set_presence(SeatId(0), Presence::Barred);
    game.runner.forget(SeatId(0));
    assert_eq!(game.podium(), "A former player wins!|1 A former player|2 P1|P1=2");
}

#[test]
fn someone_who_stands_removed_at_the_close_is_in_neither_the_results_nor_the_best_scores() {
    let scores = Vec::from_iter((1..=11).rev().map(|it| 10 * it));
    let mut game = Bench::contest(&scores);
    for seat in (0..11).map(SeatId) {
        game.set_presence(seat, Presence::Disconnected);
    }
    game.set_presence(SeatId(0), Presence::Barred);
    assert_eq!(game.best(), scores[..10]);
    game.close();
    game.set_presence(SeatId(0), Presence::Connected);
    assert!(game.podium().starts_with("P1 wins!") && !game.podium().contains("P0"));
    assert_eq!(game.best(), scores[1..]);
}

#[test]
fn a_contest_in_which_nobody_scores_has_a_podium_and_no_winner() {
    let mut game = Bench::contest(&[0, 0]);
    game.close();
    assert_eq!(game.podium(), "Nobody scored|P0=|P1=");

    let mut table = Table::of_class(Invaders::new(1));
    let (host, ida) = (table.sit_as_host(), table.enter("Ida"));
    table.click(host, "Start", "");
    table.run(4.0);
    ["Host tools", "Finish now"].into_iter().for_each(|label| table.click(host, label, ""));
    assert!(table.shows(ida, "Nobody scored") && table.is_offered(host, "Play again"));
    assert_eq!(table.results(), ["Ida  0 1 1 0 0"]);
    let mut inspection = space_stratego::testing::Inspection::default();
    inspection.look(&mut table, ida, "podium");
    inspection.assert_flawless();
}

#[test]
fn a_contest_is_in_play_and_kept_from_a_stand_in_and_a_game_under_way_is_in_play() {
    let mut game = Bench::contest(&[10]);
    let HostTools { rows, is_in_play, .. } = game.ask(Invaders::host_tools);
    assert!(is_in_play && rows.iter().flat_map(|it| &it.tools).all(|it| it.is_kept_from_stand_in));
    game.close();
    assert!(!game.ask(Invaders::host_tools).is_in_play);
    game.runner.hold_start(false);
    game.steps(1);
    assert!(game.ask(Invaders::host_tools).is_in_play);
}

#[test]
fn a_contest_that_nobody_is_in_leaves_the_last_results() {
    let mut game = Bench::contest(&[40]);
    game.close();
    game.runner.start();
    game.set_presence(SeatId(0), Presence::Barred);
    game.close();
    assert_eq!(game.podium(), "P0 wins!|1 P0|P0=1");
}
