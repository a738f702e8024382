use glam::Vec2;
use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::game::{Game, Input, Pointer, Presence, SeatId};
use crate::name::Name;
use crate::room::tests::Table;
use crate::stratego::controls::{Command, Control};
use crate::stratego::hosting::HostTool;
use crate::stratego::rules::{Character, Defeat, Order, Outcome, Pick, Team, in_game_area};
use crate::stratego::{Extras, Stratego, Style};
use crate::testing::seeded;

/// One random thing that a person or the host does.
fn meddle(game: &mut Stratego, rng: &mut Xoshiro256PlusPlus) {
    let seat = SeatId(rng.random_range(0..game.people.len() as u32));
    let window = Vec2::new(1366.0, 650.0);
    match rng.random_range(0..100) {
        0 => _ = game.add_person(Team::BOTH[rng.random_range(0..2)]),
        1 => game.set_presence(
            seat,
            *[Presence::Dropped, Presence::Disconnected, Presence::Barred].choose(rng).unwrap(),
        ),
        2..4 => game.set_presence(seat, Presence::Connected),
        4 => game.rename(seat, &Name::parse("Renamed").unwrap()),
        5 => game.host(
            *[
                HostTool::Move,
                HostTool::HandToBot,
                HostTool::MakeCoreCommander,
                HostTool::Bots(2),
                HostTool::Bots(5),
            ]
            .choose(rng)
            .unwrap(),
            Some(seat),
        ),
        6..20 => game.obey(
            seat,
            Command::Order(Order::Pick(Pick::Any(*Character::ALL.choose(rng).unwrap()))),
        ),
        20..60 => game.key(
            seat,
            ["KeyW", "KeyA", "KeyS", "KeyD", "KeyC", "KeyF", "Digit2"].choose(rng).unwrap(),
            rng.random(),
        ),
        _ => game.input(
            seat,
            Input::Pointers(vec![Pointer::mouse(window * rng.random::<f32>(), rng.random())]),
            window,
        ),
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_replay_ends_in_exactly_the_state_that_its_round_did(seed: u64) {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game = Stratego::new(seed, 4).with(Extras::USUAL, Style::Hard);
        game.add_person(Team::Purple);
        while game.broadcast.last_round.is_none() {
            // In a pause the room passes input on, and takes no steps.
            let deeds = if rng.random_bool(0.002) { 200 } else { usize::from(rng.random_bool(0.3)) };
            (0..deeds).for_each(|_| meddle(&mut game, rng));
            if game.live.world.round_time() > Steps::seconds(60.0) {
                game.host(HostTool::EndRound, None);
            }
            game.step(true);
        }
        let mut playback = game.broadcast.last_round.as_ref().unwrap().play().unwrap();
        prop_assert_eq!(playback.playhead.arena.world.round_time(), Steps(0));
        (0..3700).for_each(|_| playback.step());
        prop_assert!(playback.playhead.arena.world == game.live.world);
    }

    #[test]
    fn spectators_get_exactly_the_world_of_the_delay_ago_and_never_a_newer_one(seed: u64) {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game = Stratego::new(seed, 3).with(Extras::USUAL, Style::Hard);
        let (mut past, mut watched) = (vec![game.live.world.clone()], true);
        game.add_person(Team::Purple);
        for _ in 0..3000 {
            if rng.random_bool(0.002) {
                game.host(HostTool::Delay(*DELAYS.choose(rng).unwrap()), None);
                watched = rng.random_bool(0.7);
            }
            meddle(&mut game, rng);
            game.step(watched);
            let live = &game.live;
            past.resize(live.world.now.0 as usize + 1, live.world.clone());
            let (shown, delay) = (game.broadcast.shown(live).unwrap(), game.broadcast.delay_in_force(live));
            let due = live.world.now.0.saturating_sub(delay.0);
            prop_assert!(shown.now.0 == due || (!watched && shown.now.0 < due));
            prop_assert!(delay == Steps(0) || *shown == past[shown.now.0 as usize]);
        }
    }
}

#[test]
fn the_page_and_the_json_are_10_s_behind_people_and_level_with_bots() {
    let (mut table, _) = Table::duel();
    let spectator = table.watch();
    table.run(4.8);
    table.assert_shows(spectator, "10 s behind");
    assert!(
        !table.shows(spectator, "Ida")
            && table.room.summary(None).unwrap()["players"] == serde_json::json!([])
    );
    table.run(25.7);
    table.assert_shows(spectator, "0:20");
    let expected = serde_json::json!({
        "game": "stratego", "state": "in_game", "seconds": 20, "score": { "purple": 0, "green": 0, "draws": 0 }, "events": [],
        "players": [{ "name": "Ida", "team": "purple", "bot": false }, { "name": "Bo", "team": "green", "bot": false }],
    });
    assert_eq!(table.room.summary(None), Ok(expected));

    let mut game = Stratego::new(1, 3);
    game.run(30.0, true);
    assert_eq!(game.broadcast.shown(&game.live), Some(&game.live.world));
}

#[test]
fn the_replay_waits_for_the_delay_and_then_pauses_seeks_and_speeds_up() {
    let (mut table, [ida, bo]) = Table::duel();
    table.run(30.0);
    table.room.handle_close(bo);
    table.run(10.1);
    table.assert_shows(ida, "PURPLE TEAM WINS!");
    let viewer = table.watch_replay();
    table.run(9.5);
    table.assert_shows(viewer, "There is no replay yet");
    table.run(3.0);
    table.click(viewer, "Pause", "");
    table.run(5.0);
    table.assert_shows(viewer, "0:02");
    table.point(viewer, 683, 543, true);
    table.settle();
    table.assert_shows(viewer, "0:19");
    table.click(viewer, "4×", "");
    table.press(viewer, Control::Replay(ReplayAction::PlayOrPause).id(), "");
    table.run(2.0);
    table.assert_shows(viewer, "0:27");
    table.run(4.0);
    table.assert_shows(viewer, "PURPLE TEAM WINS!");
}

#[test]
fn a_spectator_follows_a_player_until_escape_and_sees_the_code_unless_the_room_is_locked() {
    let (mut table, host) = Table::hosted(Stratego::new(1, 2).held(true));
    let (first, second) = (table.watch(), table.watch());
    table.settle();
    table.assert_shows(first, "Join with the code");
    table.click(host, "Locked", "");
    assert!(!table.shows(first, "Join with the code"));
    table.click(host, "Let rounds start", "");
    table.run(9.0);
    table.click(first, "Follow Bot Vega", "");
    assert!(table.shows(first, "Following Bot Vega") && !table.shows(second, "Following"));
    table.key(first, "Escape", true);
    table.settle();
    assert!(!table.shows(first, "Following"));
}

#[test]
fn a_round_ends_with_who_won_most_battles_and_who_lasted_longest() {
    let mut world = World::in_game(1);
    world.add_ship(Team::Green, Character::Engineer, 900.0, 0.0);
    world.run(5.0);
    world.add_ship(Team::Purple, Character::FleetAdmiral, 0.0, 0.0);
    world.add_ship(Team::Green, Character::ShipCaptain, 50.0, 0.0);
    world.run(2.0);
    world.finish(Outcome::Stopped);
    let Phase::Finished { honours, .. } = &world.phase else { unreachable!() };
    assert_eq!(
        crate::stratego::texts::honours(honours),
        ["Most battles won: P3, 1", "Longest survivor: P2, 0:07"]
    );
    assert_eq!(crate::stratego::texts::clash(&world.clashes[0]), "P3 (9) beat P4 (8)");
}

#[test]
fn the_automatic_camera_has_four_captures_in_five_on_screen_and_holds_its_shots_without_a_jolt() {
    for (team_size, wanted) in [(5, 30), (15, 10)] {
        let mut game = Stratego::new(1, team_size)
            .with(Extras { signals: true, ..Extras::default() }, Style::Normal);
        let (mut captures, mut seen, mut last_cut) = (0, 0, None);
        while captures < wanted {
            let (before, was_in_game) =
                (game.broadcast.director.eye(), game.live.world.is_in_game());
            game.step(true);
            let (eye, world) = (game.broadcast.director.eye(), &game.live.world);
            if eye.planet != before.planet || eye.position.distance(before.position) > 30.0 {
                assert!(
                    last_cut
                        .replace(world.now)
                        .is_none_or(|last| world.now - last >= director::SHORTEST_SHOT)
                );
            } else {
                assert!(eye.velocity.distance(before.velocity) < 160.0);
            }
            if let Phase::Finished {
                outcome: Outcome::Win { defeat: Defeat::Captured { .. }, .. },
                ..
            } = world.phase
                && was_in_game
            {
                let wreck = world.players.values().find_map(|player| match &player.role {
                    crate::stratego::rules::Role::Wrecked { ship, .. }
                        if ship.character() == Character::CoreCommander =>
                    {
                        Some(ship)
                    }
                    _ => None,
                });
                captures += 1;
                seen += usize::from(wreck.is_some_and(|ship| {
                    ship.planet == before.planet
                        && in_game_area(before.position, ship.position, 0.0)
                }));
            }
        }
        println!("{team_size} a side: {seen} of {captures}");
        assert!(5 * seen >= 4 * captures, "{seen} of {captures}");
    }
}
