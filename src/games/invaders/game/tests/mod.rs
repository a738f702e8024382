//! The game as people meet it: through a room, by keys and presses, on the screen.

mod contests;
mod programs;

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
