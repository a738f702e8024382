use super::*;
use crate::games::stratego::rules::{Cannon, EffectKind, Gate, Outcome, Planet, Player, Role};

fn team_sizes(game: &Stratego) -> [usize; 2] {
    Team::BOTH.map(|team| game.live.world.team(team).count())
}

fn commander(game: &Stratego, team: Team) -> Option<PlayerId> {
    game.live.world.core_commander(team).map(|player| player.id)
}

#[test]
fn bots_alone_play_only_while_a_spectator_watches() {
    for seed in seeds() {
        let mut game = Bench::new(Stratego::new(seed, 5));
        let before = game.live.world.clone();
        game.run(10.0, false);
        assert_eq!(game.live.world, before);
        game.run(10.0, true);
        assert_eq!(game.live.world.ships().count(), 10);
    }
}

#[test]
fn bots_leave_the_core_commander_to_people_for_10_s() {
    for seed in seeds() {
        let mut game = Bench::new(Stratego::new(seed, 5));
        game.run(60.0, false);
        game.add_person(Team::Green);
        game.add_person(Team::Green);
        game.run(9.9, false);
        assert!(
            commander(&game, Team::Green).is_none() && commander(&game, Team::Purple).is_some()
        );
        game.run(0.4, false);
        assert!(commander(&game, Team::Green).is_some_and(PlayerId::is_bot));
    }
}

#[test]
fn a_bot_gives_the_core_commander_back_when_a_person_joins_in_setup() {
    for seed in seeds() {
        let mut game = Bench::new(Stratego::new(seed, 5));
        game.add_person(Team::Green);
        game.run(4.0, false);
        game.add_person(Team::Purple);
        game.run(1.0, false);
        assert_eq!(commander(&game, Team::Purple), None);
    }
}

#[test]
fn bots_make_way_for_people_and_come_back_after_them() {
    for seed in seeds() {
        let mut game = Bench::new(Stratego::new(seed, 2));
        let seat = game.add_person(Team::Green);
        assert_eq!(team_sizes(&game), [2, 2]);
        game.obey(seat, Intent::Order(Order::SwitchTeam));
        assert_eq!(team_sizes(&game), [2, 2]);
        game.set_presence(seat, Presence::Disconnected);
        assert_eq!(team_sizes(&game), [2, 2]);
        assert!(!game.live.has_people());
    }
}

#[test]
fn a_bot_core_commander_stays_for_its_round_unless_the_15th_person_needs_its_place() {
    for seed in seeds() {
        let mut game = Bench::new(Stratego::new(seed, 2));
        game.run(8.0, true);
        for _ in 0..14 {
            game.add_person(Team::Green);
        }
        assert!(commander(&game, Team::Green).is_some_and(PlayerId::is_bot));
        let last = game.add_person(Team::Green);
        game.step(false);
        assert_eq!(
            (commander(&game, Team::Green), team_sizes(&game)),
            (Some(player_id(last)), [2, 15])
        );
        assert!(matches!(game.live.world.phase, Phase::InGame { .. }));
    }
}

#[test]
fn bots_warp_shoot_fight_and_finish_their_rounds() {
    let mut lengths = Vec::new();
    for seed in seeds() {
        let mut game = Bench::new(Stratego::new(seed, 5));
        let (mut effects, mut planets) = (Vec::new(), Vec::new());
        let mut was_finished = false;
        for _ in 0..Steps::seconds(7200.0).0 {
            game.step(true);
            let world = &game.live.world;
            for effect in world.effects.iter().filter(|effect| effect.at == world.now) {
                effects.push(effect.kind);
                planets.push(effect.planet);
            }
            let is_finished =
                matches!(world.phase, Phase::Finished { outcome: Outcome::Win { .. }, .. });
            if is_finished && !was_finished {
                lengths.push(world.round_time().seconds_passed());
            }
            was_finished = is_finished;
        }

        assert!(
            [EffectKind::Hit, EffectKind::Explosion, EffectKind::Warp]
                .iter()
                .all(|kind| effects.contains(kind))
        );
        assert!(Planet::ALL.iter().all(|planet| planets.contains(planet)));
        assert!(
            game.live.world.score.wins.0.iter().all(|&wins| wins >= 5),
            "{:?}",
            game.live.world.score
        );
    }
    lengths.sort_unstable();
    let [short, median] = [8, 2].map(|share| lengths[lengths.len() / share]);
    assert!(short > 8 + 30 && median >= 90, "a newcomer needs time to learn: {lengths:?}");
}

#[test]
fn bots_keep_flying_once_the_gates_are_open() {
    for seed in seeds() {
        let mut game = Bench::new(Stratego::new(seed, 15));
        while !game.live.world.is_in_game() {
            game.step(true);
        }
        game.run(10.0, true);
        for _ in 0..10 {
            game.run(1.0, true);
            let ships = game.live.world.ships();
            assert!(ships.filter(|(_, ship)| ship.velocity != Vec2::ZERO).count() >= 6);
        }
    }
}

/// A person commands Purple, at the start of a round with signals.
fn captained(seed: u64) -> (Bench<Stratego>, SeatId) {
    let extras = Extras { signals: true, ..Extras::default() };
    let mut game = Bench::new(Stratego::new(seed, 5).with(extras, Style::Normal));
    let seat = game.add_person(Team::Purple);
    game.obey(seat, Intent::Order(Order::Pick(Pick::Any(Character::CoreCommander))));
    game.run(4.0, false);
    (game, seat)
}

#[test]
fn bots_obey_their_captain() {
    for seed in seeds() {
        let near_home = ["Digit1", "Digit2", "Digit3"].map(|key| {
            let (mut game, seat) = captained(seed);
            game.key(seat, key, true);
            // In the middle, and so far from the gates that hunters wait at.
            let home = game.live.world.ship(player_id(seat)).planet;
            game.live.world.put(player_id(seat), home, Vec2::ZERO);
            game.live.world.cannons = Cannon::all(Step(u64::MAX / 2));
            game.run(7.0, false);
            let bots = game.live.world.team(Team::Purple).filter(|it| it.id.is_bot());
            bots.filter_map(|bot| bot.ship()).filter(|ship| ship.position.length() < 400.0).count()
        });
        assert_eq!(near_home, [0, 4, 2]);
    }
}

#[test]
fn guards_meet_a_star_commander_with_a_recon_drone_and_the_stealth_squad() {
    for seed in seeds() {
        let (mut game, seat) = captained(seed);
        game.key(seat, "Digit2", true);
        game.run(3.0, false);
        let world = &mut game.live.world;
        world.gates_open = world.now;
        let home = world.ship(player_id(seat)).clone();
        let is_green_crew = |it: &&mut Player| it.team == Team::Green && !it.is_core_commander();
        world.players.values_mut().filter(is_green_crew).for_each(|it| it.role = Role::Waiting);
        let star = world.add_ship(Team::Green, Character::StarCommander, 0.0, 0.0);
        world.put(star, home.planet, home.position - Vec2::X * 450.0_f32.copysign(home.position.x));
        game.run(0.5, false);
        let flown = |game: &Stratego| -> Vec<Character> {
            game.live
                .world
                .team(Team::Purple)
                .filter_map(|it| Some(it.slot()?.character()))
                .collect()
        };
        assert!(flown(&game).contains(&Character::ReconDrone));
        assert!(!flown(&game).contains(&Character::StealthSquad));
        let is_other = |it: &&mut Player| {
            it.team == Team::Purple && it.slot().is_some_and(|slot| slot.character().rank() > 1)
        };
        game.live.world.players.values_mut().find(is_other).unwrap().role = Role::Waiting;
        game.run(0.5, false);
        assert!(flown(&game).contains(&Character::StealthSquad));
    }
}

#[test]
fn a_bot_core_commander_changes_planet_and_with_no_guard_flees_through_a_gate() {
    for seed in seeds() {
        let mut game = Bench::new(Stratego::new(seed, 1));
        let mut planets = Vec::new();
        for _ in 0..60 {
            game.run(1.0, true);
            let world = &game.live.world;
            planets
                .extend(world.core_commander(Team::Green).and_then(|it| Some(it.ship()?.planet)));
        }
        planets.dedup();
        assert!(planets.len() > 1);

        let world = &mut game.live.world;
        let id = world.core_commander(Team::Green).unwrap().id;
        let gate = Planet::Desert.gate(Gate::Up);
        world.put(world.core_commander(Team::Purple).unwrap().id, Planet::Hive, Vec2::X * 800.0);
        world.put(id, Planet::Desert, gate - Vec2::X * 400.0);
        world.add_ship(Team::Purple, Character::Engineer, gate.x - 1100.0, gate.y);
        world.players.get_mut(&id).unwrap().ship_mut().unwrap().gates_ready = Step(0);
        game.run(2.5, true);
        assert_eq!(game.live.world.ship(id).planet, Planet::Ice);
    }
}
