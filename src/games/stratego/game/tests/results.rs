//! What counts toward a match's results, and that they then stay as they were.

use super::*;
use crate::games::stratego::rules::Outcome;

fn restore(saved: &Saved) -> Stratego {
    Stratego::restore(2, saved).unwrap()
}

#[easy_ext::ext(ResultsBench)]
pub(super) impl Bench<Stratego> {
    /// Three a side, in the first round of a match.
    fn in_match(first_to: u8) -> Self {
        let mut game = Bench::new(Stratego::new(1, 0).for_class(true).first_to(first_to));
        for (number, team) in (0..6).zip(Team::BOTH.into_iter().cycle()) {
            game.add(&format!("P{number}"), side(team));
        }
        game.runner.start();
        game.run(5.1, false);
        assert!(game.live.world.is_in_game());
        game
    }

    fn set_captures(&mut self, seat: u32, captures: u32) {
        self.live.world.players.get_mut(&PlayerId::Person(seat)).unwrap().feats.captures = captures;
    }

    fn finish_match(&mut self) {
        self.host(HostTool::FinishIn(Some(Steps(0))));
        self.run(6.5, false);
    }

    fn captures(&self) -> Vec<String> {
        let honour = self.ask(Stratego::results).unwrap().honours.remove(0);
        let say = |(_, name, figure)| english(Words::joined([name, figure], " "));
        honour.winners.into_iter().map(say).collect()
    }

    fn rows(&self) -> Vec<String> {
        let rows = self.ask(Stratego::results).unwrap().rows.into_iter();
        rows.map(|row| format!("{} {}", row.name, english(Words::joined(row.cells, " ")))).collect()
    }

    /// From this record, and with no snapshot. Nobody is back yet.
    fn reopen(&mut self, saved: &Saved) {
        **self = restore(saved);
    }
}

#[test]
fn a_round_that_ends_uncounted_counts_for_nobody_who_has_left_it() {
    let endings: [fn(&mut Bench<Stratego>); 5] = [
        |game| game.host(HostTool::EndRound),
        |game| game.runner.recover(),
        |game| game.reopen(&game.ask(Stratego::save)),
        |game| game.change_game_and_back(),
        |game| game.runner.go_to_lobby(),
    ];
    for end in endings {
        let mut game = Bench::in_match(3);
        game.set_captures(4, 2);
        game.set_presence(SeatId(4), Presence::Disconnected);
        end(&mut game);
        assert!(!game.live.world.is_in_game());
        game.host(HostTool::FinishIn(Some(Steps(0))));
        game.run(6.5, true);
        assert_eq!(game.captures(), [""; 0]);
        assert!(!game.rows().iter().any(|row| row.starts_with("P4")), "{:?}", game.rows());
    }
}

#[test]
fn a_leavers_feats_outlast_a_restart_in_a_round_that_counts_and_coming_back_is_the_same_round() {
    let mut game = Bench::in_match(3);
    game.set_captures(4, 2);
    game.set_presence(SeatId(4), Presence::Disconnected);
    let (saved, round) = (game.ask(Stratego::save), game.snapshot().unwrap());
    game.reopen(&saved);
    assert!(game.runner.resume(&round, &[]));
    game.set_presence(SeatId(4), Presence::Connected);
    game.set_captures(4, 1);
    game.finish_match();
    assert!(game.rows().contains(&"P4 Purple draw 1 3 0 0".into()), "{:?}", game.rows());
}

#[test]
fn removing_or_forgetting_someone_afterwards_gains_nobody_an_honour() {
    let mut game = Bench::in_match(3);
    (0..6).for_each(|seat| game.set_captures(seat, seat));
    game.finish_match();
    let rows = game.rows();
    game.set_presence(SeatId(5), Presence::Barred);
    assert_eq!(game.rows(), rows);
    assert_eq!(game.captures(), ["P5 5", "P4 4", "P3 3"]);

    // The store drops an old seat without a word to the game.
    let mut saved = game.ask(Stratego::save);
    saved.people.remove(&SeatId(4));
    game.reopen(&saved);
    game.runner.forget(SeatId(5));
    assert_eq!(game.captures(), ["A former player 5", "A former player 4", "P3 3"]);
    assert_eq!(game.rows().len(), 4);
}

#[test]
fn someone_who_stands_removed_at_the_close_stays_out_when_readmitted() {
    let mut game = Bench::in_match(3);
    game.set_captures(4, 2);
    game.set_presence(SeatId(4), Presence::Barred);
    game.finish_match();
    game.set_presence(SeatId(4), Presence::Connected);
    assert_eq!((game.rows().len(), game.captures().len()), (5, 0));
}

#[test]
fn a_record_without_the_nameless_figures_has_the_same_results() {
    let mut game = Bench::in_match(3);
    game.set_captures(2, 4);
    game.finish_match();
    let (rows, whole) = (game.rows(), game.ask(Stratego::save).game);
    let mut saved = game.ask(Stratego::save);
    saved.game["matches"].as_object_mut().unwrap().remove("figures").unwrap();
    game.reopen(&saved);
    assert_eq!((game.rows(), game.captures()), (rows, vec!["P2 4".into()]));
    assert_eq!(game.ask(Stratego::save).game["matches"], whole["matches"]);
}

#[test]
fn a_drawn_battle_is_no_capture() {
    for pair in [[0, 1], [2, 3]] {
        let mut game = Bench::in_match(3);
        let world = &mut game.live.world;
        let [first, second] = pair.map(PlayerId::Person);
        assert_eq!(world.ship(first).character(), world.ship(second).character());
        [first, second].into_iter().for_each(|id| world.put(id, Planet::Desert, Vec2::ZERO));
        game.step(false);
        assert!(game.live.world.clashes[0].is_draw);
        game.finish_match();
        game.run(5.0, false);
        assert_eq!(game.captures(), [""; 0]);
    }
}

#[test]
fn the_clock_ends_with_its_match() {
    let endings: [fn(&mut Bench<Stratego>); 3] = [
        |game| game.change_game_and_back(),
        |game| game.runner.go_to_lobby(),
        |game| {
            game.live.world.score.wins[Team::Green] = 3;
            game.host(HostTool::EndRound);
            game.run(6.5, false);
        },
    ];
    for end in endings {
        let mut game = Bench::in_match(3);
        game.host(HostTool::FinishIn(Some(Steps::seconds(600.0))));
        end(&mut game);
        assert_eq!(game.live.world.goal.time_left, None);
        assert!(!game.ask(Stratego::host_tools).is_in_play);
    }
}

#[test]
fn a_match_that_is_won_keeps_its_results_through_a_change_of_game_before_its_podium() {
    let mut game = Bench::in_match(1);
    let defeat = crate::games::stratego::rules::Defeat::Disconnected;
    game.live.world.finish(Outcome::Win { winner: Team::Green, defeat });
    game.step(false);
    game.change_game_and_back();
    assert_eq!(game.rows()[0], "P1 Green won 1 0 0 0");
    assert_eq!(game.book.matches_won.0, [0, 1]);
}

#[test]
fn a_countdown_a_round_and_the_time_between_a_matchs_rounds_are_in_play() {
    let mut game = Bench::new(Stratego::new(1, 0).first_to(3));
    let seats = Team::BOTH.map(|team| game.add_person(team));
    let is_in_play = |game: &Bench<Stratego>| game.ask(Stratego::host_tools).is_in_play;
    assert!(!is_in_play(&game));
    for seat in seats {
        game.obey(seat, Intent::Order(Order::Pick(Pick::Any(Character::CoreCommander))));
    }
    for seconds in [1.0, 5.0] {
        game.run(seconds, false);
        assert!(is_in_play(&game));
    }
    game.finish_round();
    game.run(7.0, false);
    assert!(game.live.world.phase == Phase::Setup && is_in_play(&game));
    game.finish_match();
    assert!(!is_in_play(&game));
}

#[test]
fn a_stand_in_can_neither_void_nor_decide_a_round_of_a_match() {
    let rows = Bench::in_match(3).ask(Stratego::host_tools).rows;
    let tools = rows.into_iter().flat_map(|row| row.tools);
    let ending = tools.filter(|tool| {
        matches!(tool.action.get(), Some(HostTool::EndRound | HostTool::TimeLimit(_)))
    });
    assert_eq!(Vec::from_iter(ending.map(|tool| tool.is_kept_from_stand_in)), [true; 6]);
}
