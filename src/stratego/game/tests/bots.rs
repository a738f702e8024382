use super::*;
use crate::stratego::rules::{EffectKind, Outcome, Planet};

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
fn bots_leave_the_core_commander_to_a_person_for_10_s() {
    for seed in seeds() {
        let mut game = Bench::new(Stratego::new(seed, 5));
        game.run(60.0, false);
        game.add_person(Team::Green);
        game.run(10.0, false);
        assert!(
            commander(&game, Team::Green).is_none() && commander(&game, Team::Purple).is_some()
        );
        game.run(2.5, false);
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
        game.obey(seat, Command::Order(Order::SwitchTeam));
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
    for seed in seeds() {
        let mut game = Bench::new(Stratego::new(seed, 5));
        let (mut effects, mut planets, mut lengths) = (Vec::new(), Vec::new(), Vec::new());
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
        lengths.sort_unstable();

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
        assert!(
            lengths[0] >= 20 && lengths[lengths.len() / 2] >= 45,
            "a newcomer needs time to learn: {lengths:?}"
        );
    }
}

#[test]
fn bots_that_wait_to_attack_keep_flying() {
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
