use super::*;
use crate::games::stratego::rules::Outcome;
use crate::games::stratego::sight::Overview;

#[easy_ext::ext(HostingBench)]
pub(super) impl Bench<Stratego> {
    /// Two Core Commanders and a Purple Night Sniper, just launched.
    fn trio(seed: u64) -> (Bench<Stratego>, [SeatId; 3]) {
        let mut game = Bench::new(Stratego::new(seed, 0));
        let seats = [Team::Purple, Team::Green, Team::Purple].map(|team| game.add_person(team));
        for (seat, character) in seats.into_iter().zip([
            Character::CoreCommander,
            Character::CoreCommander,
            Character::NightSniper,
        ]) {
            game.obey(seat, Intent::Order(Order::Pick(Pick::Any(character))));
        }
        game.run(5.1, false);
        (game, seats)
    }

    fn character(&self, seat: SeatId) -> Option<Character> {
        self.live.world.players[&player_id(seat)].slot().map(|slot| slot.character())
    }

    fn people_per_team(&self) -> [usize; 2] {
        Team::BOTH.map(|team| self.live.world.people(team).count())
    }
}

#[test]
fn a_held_start_waits_for_the_host_also_after_they_have_been_away() {
    for seed in seeds() {
        for host_leaves in [false, true] {
            let (mut table, mut host) = Table::hosted(Stratego::new(seed, 0));
            table.click(host, "Hold the start", "");
            let players = [table.join("Ida", Team::Purple), table.join("Bo", Team::Green)];
            players.iter().for_each(|&id| table.pick(id, Character::CoreCommander));
            table.run(30.0);
            if host_leaves {
                table.room.handle_close(host);
                table.run(12.0);
                host = table.sit_as_host();
            }
            table.assert_shows(players[0], "The host is holding the start");
            table.click(host, "Let rounds start", "");
            table.run(15.2);
            table.assert_shows(players[0], "You are a Core Commander");
        }
    }
}

#[test]
fn the_time_limit_draws_a_round_and_one_that_the_host_ends_does_not_count() {
    for seed in seeds() {
        let (mut game, _) = Bench::trio(seed);
        game.host(HostTool::TimeLimit(Some(Steps::seconds(180.0))));
        game.run(179.5, false);
        assert!(game.live.world.is_in_game());
        game.run(0.5, false);
        assert!(
            matches!(game.live.world.phase, Phase::Finished { outcome: Outcome::TimeUp, .. })
                && game.live.world.score.draws == 1
        );
        game.host(HostTool::ResetScore);
        assert_eq!(game.live.world.score.draws, 0);

        let (mut game, _) = Bench::trio(seed);
        game.host(HostTool::EndRound);
        assert!(matches!(game.live.world.phase, Phase::Finished { outcome: Outcome::Stopped, .. }));
        assert_eq!(game.live.world.score, Default::default());
    }
}

#[test]
fn the_core_commander_can_be_handed_on_in_flight() {
    for seed in seeds() {
        let (mut game, [commander, _, sniper]) = Bench::trio(seed);
        game.host(HostTool::MakeCoreCommander(player_id(sniper)));
        game.step(false);
        assert_eq!(
            [sniper, commander].map(|seat| game.character(seat)),
            [Some(Character::CoreCommander), Some(Character::NightSniper)]
        );
        assert!(game.live.world.is_in_game());
    }
}

#[test]
fn removing_moving_or_replacing_a_core_commander_costs_the_team_no_round() {
    for seed in seeds() {
        let interventions: [fn(&mut Bench<Stratego>, SeatId); 3] = [
            |game, seat| game.set_presence(seat, Presence::Barred),
            |game, seat| game.host(HostTool::MoveTo(player_id(seat), Team::Green)),
            |game, seat| game.host(HostTool::HandToBot(player_id(seat))),
        ];
        for intervene in interventions {
            let (mut game, [commander, ..]) = Bench::trio(seed);
            intervene(&mut game, commander);
            game.run(5.0, false);
            assert!(
                game.live.world.is_in_game()
                    && game.live.world.core_commander(Team::Purple).unwrap().id.is_bot()
            );
            game.host(HostTool::EndRound);
            game.run(6.1, false);
            assert!(
                game.live.world.players.keys().all(|id| !id.is_bot()),
                "the bot goes with the round"
            );
        }
    }
}

#[test]
fn teams_can_be_evened_and_shuffled_and_bots_set() {
    for seed in seeds() {
        let mut game = Bench::new(Stratego::new(seed, 0));
        let seats: Vec<SeatId> = (0..15).map(|_| game.add_person(Team::Green)).collect();
        let teams = |game: &Stratego| {
            seats
                .iter()
                .map(|&seat| game.live.world.players[&player_id(seat)].team)
                .collect::<Vec<_>>()
        };
        game.host(HostTool::Even);
        let evened = teams(&game);
        assert_eq!(evened, [[Team::Green; 8].as_slice(), &[Team::Purple; 7]].concat());
        game.host(HostTool::Shuffle);
        assert!(teams(&game) != evened && game.people_per_team() == [8, 7]);
        for (size, players) in [(10, 20), (0, 15)] {
            game.host(HostTool::Bots(size));
            assert_eq!(game.live.world.players.len(), players);
        }
    }
}

#[test]
fn a_player_who_touches_nothing_for_a_minute_of_a_round_is_marked() {
    for seed in seeds() {
        let (mut game, [idler, busy, _]) = Bench::trio(seed);
        game.key(busy, "KeyF", true);
        game.run(59.5, false);
        assert!(!game.live.world.players[&player_id(idler)].is_idle);
        game.run(1.0, false);
        assert!(
            game.live.world.players[&player_id(idler)].is_idle
                && !game.live.world.players[&player_id(busy)].is_idle
        );
        game.key(idler, "KeyW", false);
        game.step(false);
        assert!(!game.live.world.players[&player_id(idler)].is_idle);
    }
}

#[test]
fn the_start_screen_suggests_the_smaller_team() {
    for seed in seeds() {
        let mut table = Table::new(Stratego::new(seed, 5));
        let (_, newcomer) = (table.join("Ida", Team::Purple), table.sit());
        table.step();
        table.assert_shows(newcomer, "0 players · needs you");
    }
}

#[test]
fn after_a_fault_the_teams_and_the_score_go_on_to_the_next_round() {
    for seed in seeds() {
        let (mut game, _) = Bench::trio(seed);
        game.live.world.score.draws = 2;
        game.runner.recover();
        assert!(
            english(view::status::for_anyone(&Overview::of(&game.live.world)).message().0)
                .contains("a fault in the server")
        );
        game.run(6.1, false);
        assert_eq!(
            (&game.live.world.phase, game.live.world.score.draws, game.people_per_team()),
            (&Phase::Setup, 2, [2, 1])
        );
    }
}

#[test]
fn the_left_thumb_steers_and_the_right_one_aims_and_fires() {
    for seed in seeds() {
        let (mut game, [seat, ..]) = Bench::trio(seed);
        let thumb = |x, slid| Pointer {
            position: Vec2::new(x, 500.0) + slid,
            down: true,
            origin: Some(Vec2::new(x, 500.0)),
            button: 0,
        };
        let thumbs = vec![thumb(1200.0, Vec2::new(-40.0, 1.0)), thumb(400.0, Vec2::new(1.0, 30.0))];
        game.point(seat, thumbs, CHROMEBOOK);
        game.step(false);
        assert_eq!(game.live.world.ship(player_id(seat)).velocity.round(), Vec2::new(0.0, 300.0));
        assert_eq!(game.live.world.bullets[0].velocity.round(), Vec2::new(-600.0, 0.0));
    }
}

#[test]
fn the_host_is_told_what_the_round_is_waiting_for() {
    for seed in seeds() {
        let (mut table, host) = Table::hosted(Stratego::new(seed, 0));
        let (ida, _) = (table.join("Ida", Team::Purple), table.join("Bo", Team::Green));
        table.pick(ida, Character::CoreCommander);
        table.settle();
        table.assert_shows(host, "Someone on Green must pick the Core Commander");
    }
}
