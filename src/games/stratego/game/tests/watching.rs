use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::games::stratego::broadcast::{Playback, ReplayAction, director};
use crate::games::stratego::rules::{Defeat, Outcome, in_game_area};

/// Does random things, as people and a host could.
struct Meddler {
    rng: Xoshiro256PlusPlus,
    /// The kinds of tool that it has used.
    used: BTreeSet<String>,
}

impl Meddler {
    fn new() -> Self {
        Self { rng: Xoshiro256PlusPlus::seed_from_u64(1), used: BTreeSet::new() }
    }

    fn meddle(&mut self, game: &mut Bench<Stratego>) {
        let rng = &mut self.rng;
        let seat = SeatId(rng.random_range(0..game.agents.len() as u32));
        match rng.random_range(0..100) {
            0 => _ = game.add_person(Team::BOTH[rng.random_range(0..2)]),
            1 => game.set_presence(
                seat,
                *[Presence::Dropped, Presence::Disconnected, Presence::Barred].choose(rng).unwrap(),
            ),
            2..4 => game.set_presence(seat, Presence::Connected),
            4 => game.runner.rename(seat, &Name::parse("Renamed").unwrap()),
            5 | 20 | 21 => self.use_any_tool(game),
            6 if rng.random_bool(0.2) => game.runner.start(),
            6 => game.runner.hold_start(rng.random_bool(0.1)),
            7..20 => game.obey(
                seat,
                Intent::Order(Order::Pick(Pick::Any(*Character::ALL.choose(rng).unwrap()))),
            ),
            22..60 => game.key(
                seat,
                ["KeyW", "KeyA", "KeyS", "KeyD", "KeyC", "KeyF", "Digit2"].choose(rng).unwrap(),
                rng.random(),
            ),
            _ => {
                let pointer = Pointer::mouse(
                    CHROMEBOOK.size.as_vec2() * (rng.random::<f32>() - 0.5),
                    rng.random(),
                );
                game.runner.input(seat, Input::Pointers(vec![pointer], Default::default()))
            }
        }
    }

    /// Of those on offer, so that a new tool is tried without being listed here.
    fn use_any_tool(&mut self, game: &mut Bench<Stratego>) {
        let HostTools { presets, rows, profiles, .. } = game.ask(Stratego::host_tools);
        let on_one = profiles.into_values().choose(&mut self.rng).map(|profile| profile.tools);
        let tools = rows
            .into_iter()
            .flat_map(|row| row.tools)
            .chain(presets)
            .chain(on_one.unwrap_or_default());
        let action = tools.filter(|tool| tool.is_available).choose(&mut self.rng).unwrap().action;
        let kind = action.get::<HostTool>().map_or("Side".into(), |tool| format!("{tool:?}"));
        self.used.insert(kind.split('(').next().unwrap().into());
        game.runner.use_tool(action);
    }

    #[track_caller]
    fn assert_has_used_every_tool(&self) {
        let all = "AllowSwitching BotFliesOn Bots EndRound Even Extra FinishIn FirstTo HandToBot MakeCoreCommander \
                   MoveTo Preset ResetScore Shuffle Side Skill TimeLimit";
        assert_eq!(Vec::from_iter(&self.used), Vec::from_iter(all.split(' ')));
    }
}

fn game_with_a_score(seed: u64, bots: usize) -> Bench<Stratego> {
    println!("seed {seed}");
    Bench::new(Stratego::new(seed, bots).with(Extras::USUAL, Style::Hard).with_a_score())
}

#[test]
fn a_replay_ends_in_exactly_the_state_that_its_round_did() {
    let mut meddler = Meddler::new();
    for seed in 0..24 {
        let mut game = game_with_a_score(seed, 4);
        game.add_person(Team::Purple);
        while game.live.last_round().is_none() {
            // In a pause the room passes input on, and takes no steps.
            let rng = &mut meddler.rng;
            let commands =
                if rng.random_bool(0.002) { 200 } else { usize::from(rng.random_bool(0.3)) };
            (0..commands).for_each(|_| meddler.meddle(&mut game));
            if game.live.world.is_in_game() && game.live.world.round_time() > Steps::seconds(60.0) {
                game.host(HostTool::EndRound);
            }
            game.step(true);
        }
        let mut playback = Playback::of(game.live.last_round().unwrap()).unwrap();
        assert_eq!(playback.playhead.arena.world.round_time(), Steps(0));
        (0..3700).for_each(|_| playback.step());
        assert!(playback.playhead.arena.world == game.live.world);
    }
    meddler.assert_has_used_every_tool();
}

#[test]
fn spectators_get_exactly_the_world_of_the_delay_ago_and_never_a_newer_one() {
    let mut meddler = Meddler::new();
    for seed in 0..12 {
        let mut game = game_with_a_score(seed, 3);
        let (mut past, mut watched) = (vec![game.live.world.clone()], true);
        game.add_person(Team::Purple);
        for _ in 0..3000 {
            if meddler.rng.random_bool(0.002) {
                game.host(GameTool::SetDelay(
                    *crate::games::stratego::broadcast::DELAYS.choose(&mut meddler.rng).unwrap(),
                ));
                watched = meddler.rng.random_bool(0.7);
            }
            meddler.meddle(&mut game);
            game.step(watched);
            let live = &game.live;
            past.resize(live.world.now.0 as usize + 1, live.world.clone());
            let (shown, delay) =
                (game.broadcast.shown(live).unwrap(), game.broadcast.delay_in_force(live));
            let due = live.world.now.0.saturating_sub(delay.0);
            assert!(shown.now.0 == due || (!watched && shown.now.0 < due));
            assert!(delay == Steps(0) || *shown == past[shown.now.0 as usize]);
        }
    }
    meddler.assert_has_used_every_tool();
}

#[test]
fn a_class_is_shown_as_held_from_its_very_first_moment() {
    let mut table = Table::of_class(Stratego::new(1, 0));
    table.enter("Ida");
    let spectator = table.watch();
    table.settle();
    table.assert_shows(spectator, "The host is holding the start");
}

#[test]
fn the_page_and_the_json_are_10_s_behind_people_and_level_with_bots() {
    for seed in seeds() {
        let (mut table, _) = Table::duel(seed);
        let spectator = table.watch();
        while table.game::<Stratego>().live.world.now < Step(595) {
            table.step();
        }
        table.assert_shows(spectator, "10 s behind");
        assert!(table.shows(spectator, "Ida") && table.shows(spectator, "The teams are choosing"));
        assert_eq!(table.room.summary(None).unwrap()["state"], "setup");
        while table.game::<Stratego>().live.world.round_time() < Steps::seconds(30.5) {
            table.step();
        }
        table.assert_shows(spectator, "0:20");
        let expected = serde_json::json!({
            "game": "stratego", "state": "in_game", "seconds": 20, "score": { "purple": 0, "green": 0, "draws": 0 }, "events": [],
            "players": [{ "name": "Ida", "team": "purple", "bot": false }, { "name": "Bo", "team": "green", "bot": false }],
        });
        assert_eq!(table.room.summary(None), Ok(expected));

        let mut game = Bench::new(Stratego::new(seed, 3));
        game.run(30.0, true);
        assert_eq!(game.broadcast.shown(&game.live), Some(&game.live.world));
    }
}

#[test]
fn the_replay_waits_for_the_delay_and_then_pauses_seeks_and_speeds_up() {
    for seed in seeds() {
        let (mut table, [ida, bo]) = Table::duel(seed);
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
        table.assert_shows(viewer, "0:20");
        table.point(viewer, 750, 543, true);
        table.settle();
        table.assert_shows(viewer, "0:23");
        table.point(viewer, 683, 543, true);
        table.settle();
        table.click(viewer, "4×", "");
        table.press(viewer, ReplayAction::Play, "");
        table.run(2.1);
        table.assert_shows(viewer, "0:28");
        table.run(4.0);
        table.assert_shows(viewer, "PURPLE TEAM WINS!");
    }
}

#[test]
fn a_spectator_follows_a_player_until_escape_and_sees_the_code_unless_the_room_is_locked() {
    for seed in seeds() {
        let (mut table, host) = Table::hosted(Stratego::new(seed, 2));
        table.click(host, "Hold the start", "");
        let key = space_stratego::testing::host_key().for_spectators();
        let [first, second] = [(); 2].map(|()| table.hello(true, None, Some(key.clone())).unwrap());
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
        texts::honours(honours).into_iter().map(english).collect::<Vec<_>>(),
        ["Most battles won: P3, with 1", "Longest survivor: P2, for 0:07"]
    );
    assert_eq!(english(texts::clash(&world.clashes[0])), "P3 (9) beat P4 (8)");
}

#[test]
fn the_automatic_camera_has_four_captures_in_five_on_screen_and_holds_its_shots_without_a_jolt() {
    for (team_size, wanted) in [(5, 30), (15, 10)] {
        let (mut all_captures, mut seen) = (0, 0);
        for seed in seeds() {
            let mut game = Bench::new(
                Stratego::new(seed, team_size)
                    .with(Extras { signals: true, ..Extras::default() }, Style::Normal),
            );
            let (mut captures, mut last_cut) = (0, None);
            while captures < wanted {
                let (before, was_in_game) =
                    (game.broadcast.director.eye(), game.live.world.is_in_game());
                game.step(true);
                let (eye, world) = (game.broadcast.director.eye(), &game.live.world);
                assert!(world.round_time() < Steps::seconds(1200.0), "the bots are stuck");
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
                        crate::games::stratego::rules::Role::Wrecked { ship, .. }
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
            all_captures += captures;
        }
        println!("{team_size} a side: {seen} of {all_captures}");
        assert!(5 * seen >= 4 * all_captures, "{seen} of {all_captures}");
    }
}
