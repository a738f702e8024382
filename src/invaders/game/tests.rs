//! The game as people meet it: through a room, by keys and presses, on the screen.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::game::{Input, Pointer};
use crate::invaders::rules::Board;
use crate::room::ViewerId;
use crate::room::tests::{Bench, Table};
use crate::testing::seeds;

impl Bench<Invaders> {
    fn add_player(&mut self, name: &str) -> SeatId {
        self.add(name, None)
    }

    fn steps(&mut self, steps: u32) {
        (0..steps).for_each(|_| self.step(false));
    }

    fn board(&mut self, seat: SeatId) -> &mut Board {
        &mut self.contestants.get_mut(&seat).unwrap().board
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
            game.lineup.input(seat, again.clone());
            game.lineup.input(seat, Input::Pointers(Vec::new(), Default::default()));
            assert_eq!(game.board(seat).now, Step(5));
            game.finish(seat, 70);
            game.lineup.input(seat, again);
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
        game.lineup.forget(seat);
        let best: Vec<u32> = game.scores.best().iter().map(|(_, score)| *score).collect();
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
        table.press(players[40], crate::game::Join(None), "Kim");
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
            table.game::<Invaders>().contestants.values_mut().last().unwrap().board.score = score;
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
        table.restart(3, |record| Invaders::restore(2, record).unwrap());
        let ida = table.resume(ida);
        table.settle();
        table.assert_shows(ida, "The server restarted");
        table.assert_shows(ida, "Ida");
    }
}
