//! What the host changes shows at once: in a pause, behind a delay, and in a replay.

use super::*;

#[test]
fn a_renaming_or_a_removal_in_a_pause_shows_at_once_also_behind_the_delay() {
    let (mut table, host, pupils) = Table::class(1, 3, [2, 2]);
    let projector = table.watch();
    table.start_with_commanders(host, [pupils[0], pupils[2]]);
    table.run(5.5);
    // Out of the pile that they launch in, so that both names show.
    for (seat, x) in [(1, 0.0), (2, 300.0)] {
        let put = Command::Put(PlayerId::Person(seat), Planet::Desert, Vec2::new(x, 0.0));
        table.game::<Stratego>().live.perform(put);
    }
    table.run(14.5);
    table.click_all(host, &["Host tools", "Paused", "P4", "Remove", "P2"]);
    table.click(host, "Rename", "Kim");
    for id in [projector, pupils[0]] {
        assert!(table.shows(id, "Kim") && !table.shows(id, "P2"));
    }
    assert!(!table.shows(projector, "P4") && !table.shows(pupils[2], "P4"));
    assert!(!table.room.summary(None).unwrap().to_string().contains("P2"));
}

#[test]
fn a_round_that_ends_at_a_pause_has_its_result_and_its_replay() {
    let endings: [fn(&mut Table, ViewerId); 2] = [
        |table, host| table.click_all(host, &["Paused", "End the round"]),
        |table, host| {
            table.room.handle_close(table.painters.keys().copied().nth(1).unwrap());
            table.run_until(|world| !world.is_in_game());
            table.click(host, "Paused", "");
        },
    ];
    for (end, result) in endings.into_iter().zip(["ROUND ENDED", "GREEN TEAM WINS!"]) {
        let (mut table, host, pupils) = Table::class(1, 3, [1, 1]);
        let projector = table.watch();
        table.start_with_commanders(host, [pupils[0], pupils[1]]);
        table.click_all(host, &["Host tools", "The team loses"]);
        table.run(20.0);
        end(&mut table, host);
        let replay = table.watch_replay();
        table.run(40.0);
        [pupils[1], projector, replay].into_iter().for_each(|id| table.assert_shows(id, result));
        table.click(host, "Running", "");
        assert!(!table.shows(pupils[1], result));
    }
}

#[test]
fn a_replaced_name_is_gone_from_the_result_and_from_a_replay_that_is_open_or_opened_later() {
    let mut game = Table::new(Stratego::new(1, 4).with(Extras::default(), Style::Hard));
    let (host, rude) = (game.sit_as_host(), game.join("Rude", Team::Purple));
    game.pick(rude, Character::CoreCommander);
    game.run_until(World::is_in_game);
    let has_fallen = (0..600).any(|_| {
        game.run(1.0);
        !game.world().is_in_game()
    });
    assert!(has_fallen);
    game.click_all(host, &["Host tools", "Paused"]);
    let open = game.watch_replay();
    game.run(1.0);
    game.assert_shows(open, "Rude");
    game.click(host, "Rude", "");
    game.click(host, "Rename", "Kim");
    let viewers = [rude, open, game.watch(), game.watch_replay()];
    game.run(1.0);
    for viewer in [open, viewers[3]] {
        game.point(viewer, 1080, 543, true);
    }
    for _ in 0..60 {
        game.settle();
        assert!(viewers.iter().all(|&id| !game.shows(id, "Rude")));
    }
    game.assert_shows(open, "Kim");
    assert!(!game.room.summary(None).unwrap().to_string().contains("Rude"));
}

#[test]
fn after_a_restart_the_projector_has_the_teams_at_once_and_the_replay_says_why_it_is_gone() {
    let (mut table, players) = Table::duel(1);
    table.restart(3);
    players.into_iter().for_each(|id| _ = table.resume(id));
    let (projector, replay) = (table.watch(), table.watch_replay());
    table.settle();
    assert!(table.shows(projector, "Ida") && table.shows(projector, "Bo"));
    table.assert_shows(replay, "The last round's replay is gone");
}

#[test]
fn in_a_pause_the_painter_steers_nothing() {
    let (mut table, host, pupils) = Table::class(1, 3, [1, 1]);
    table.click(host, "Start", "");
    table.run(20.0);
    assert_eq!(table.painters[&pupils[0]].scene.steered_speed(), Some(300.0));
    table.click_all(host, &["Host tools", "Paused"]);
    assert_eq!(table.painters[&pupils[0]].scene.steered_speed(), None);
}
