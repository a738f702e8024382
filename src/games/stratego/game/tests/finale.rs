//! A round's last seconds, shown again.

use super::*;

const SLOW_MOTION: &str = "The last seconds, in slow motion";

/// Bots play on until a Core Commander falls. Gives the round's worlds, one for each step.
fn play_to_a_fall(game: &mut Bench<Stratego>) -> Vec<World> {
    let mut past = Vec::new();
    while !matches!(&game.live.world.phase, Phase::Finished { outcome, .. } if outcome.fallen().is_some())
    {
        game.step(true);
        assert!(game.live.world.round_time() < Steps::seconds(900.0));
        past.push(game.live.world.clone());
        past.drain(..past.len().saturating_sub(121));
    }
    past
}

#[test]
fn the_last_2_s_are_played_again_at_half_speed_around_the_commander_that_fell() {
    for seed in seeds() {
        let mut game = Bench::new(Stratego::new(seed, 3).with(Extras::USUAL, Style::Hard));
        let past = play_to_a_fall(&mut game);
        let Phase::Finished { outcome, .. } = &game.live.world.phase else { unreachable!() };
        let fallen = outcome.fallen().unwrap();
        for step in 0..300 {
            let moment = game.finale.sight.clone().unwrap();
            assert_eq!(
                game.broadcast.sight(&game.live, &Default::default(), Focus::Automatic).finale,
                Some(moment.clone())
            );
            match past[(step / 2).min(120)].core_commander(fallen).and_then(|it| it.ship()) {
                Some(ship) => assert_eq!((moment.eye.position, moment.pace), (ship.position, 0.5)),
                None => {
                    assert!(step >= 240 && moment.pace == 0.0 && !moment.area.effects.is_empty())
                }
            }
            game.step(true);
        }
        assert_eq!(game.finale.sight, None);
    }
}

#[test]
fn everyone_sees_the_finale_and_then_who_did_it_and_spectators_only_after_their_delay() {
    let (mut table, [ida, bo]) = Table::duel(1);
    // The command log gets these changes with its next keyframe.
    let world = table.world();
    world.skip_deployment();
    world.put(PlayerId::Person(0), Planet::Desert, Vec2::ZERO);
    world.put(PlayerId::Person(1), Planet::Desert, Vec2::new(400.0, 0.0));
    table.run(6.0);
    for key in ["KeyL", "KeyF"] {
        table.key(ida, key, true);
    }
    table.run(5.0);
    assert!(table.shows(ida, SLOW_MOTION) && table.shows(bo, SLOW_MOTION));
    assert!(!table.shows(bo, "The last hit"));
    table.run(5.0);
    assert!(table.shows(bo, "Shot down by Ida!") && !table.shows(bo, SLOW_MOTION));
    let spectator = table.watch();
    table.settle();
    assert!(!table.shows(spectator, SLOW_MOTION));
    table.run(5.0);
    table.assert_shows(spectator, SLOW_MOTION);
    table.run(5.0);
    table.assert_shows(spectator, "Shot down by Ida!");
}

#[test]
fn the_delayed_broadcast_plays_a_matchs_last_round_out_before_it_has_caught_up() {
    let (mut table, host, pupils) = Table::class(1, 1, [2, 2]);
    table.watch();
    table.game::<Stratego>().broadcast.delay = Steps::seconds(30.0);
    table.click(host, "Start", "");
    table.run(40.0);
    table.win_round(Team::Green);
    table.run(11.5);
    table.assert_shows(pupils[0], "GREEN WINS THE MATCH!");
    let summary = table.room.summary(None).unwrap();
    assert!(summary["state"] == "in_game" && summary["score"]["green"] == 0, "{summary}");
    let (mut behind, mut in_slow_motion) = (0, 0);
    while table.game::<Stratego>().is_broadcast_behind() && behind < 2000 {
        table.step();
        let game = table.game::<Stratego>();
        let sight = game.broadcast.sight(&game.live, &game.redaction, Focus::Automatic);
        behind += 1;
        in_slow_motion += usize::from(sight.finale.is_some());
    }
    assert_eq!((Steps(behind).seconds_passed(), in_slow_motion), (29, 300));
}

#[test]
fn the_broadcast_catches_up_unwatched_in_a_pause_when_all_leave_and_after_a_restart() {
    let sequels: [fn(&mut Bench<Stratego>); 4] = [
        |game| game.run(15.0, false),
        |game| (0..600).for_each(|_| game.runner.step_in_pause(true)),
        |game| (0..2).for_each(|seat| game.set_presence(SeatId(seat), Presence::Disconnected)),
        |game| **game = Stratego::restore(2, &game.ask(Stratego::save)).unwrap(),
    ];
    for sequel in sequels {
        let mut game = Bench::new(Stratego::new(1, 0).first_to(3));
        Team::BOTH.into_iter().for_each(|team| _ = game.add_person(team));
        game.runner.start();
        game.run(20.0, true);
        assert!(!game.is_broadcast_behind());
        game.host(HostTool::FinishIn(Some(Steps(0))));
        game.run(6.5, true);
        assert!(game.runner.podium().is_some() && game.is_broadcast_behind());
        sequel(&mut game);
        assert!(!game.is_broadcast_behind());
    }
}
