//! A contest, from its start to its podium and results.

use super::*;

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
