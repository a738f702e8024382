//! Programs with no pupil behind them, among people.

use std::collections::BTreeSet;

use super::*;
use crate::games::stratego::rules::{Player, Slot};
use space_stratego::testing::Programs;

fn flooded(programs: usize) -> Bench<Stratego> {
    let mut game = Bench::new(Stratego::new(1, 0));
    (0..programs).for_each(|_| _ = game.add_program("Script"));
    game
}

#[easy_ext::ext(GivingWayBench)]
pub(super) impl Bench<Stratego> {
    fn count(&self, is_meant: fn(&Player) -> bool) -> [usize; 2] {
        Team::BOTH.map(|team| self.live.world.team(team).filter(|it| is_meant(it)).count())
    }

    fn people_with_place(&self) -> [usize; 2] {
        self.count(|it| it.is_person() && !it.is_reserve)
    }

    fn next_round(&mut self) {
        if self.live.world.is_in_game() {
            self.host(HostTool::EndRound);
        }
        assert!((0..1200).any(|_| {
            self.step(false);
            self.live.world.is_in_game()
        }));
    }

    fn pick(&mut self, seat: SeatId, character: Character) -> Option<Character> {
        self.obey(seat, Intent::Order(Order::Pick(Pick::Any(character))));
        self.live.world.players[&player_id(seat)].slot().map(Slot::character)
    }
}

#[test]
fn nine_pupils_play_every_round_among_sixty_programs_which_take_turns() {
    let mut game = flooded(61);
    assert_eq!(game.count(|_| true), [30, 30]);
    let pupils = Vec::from_iter((0..9).map(|_| game.add("Kim", None)));
    game.runner.start();
    let mut have_played = BTreeSet::new();
    for _ in 0..3 {
        game.next_round();
        assert_eq!(game.people_with_place(), [4, 5]);
        assert_eq!(game.count(|it| it.is_person() && it.is_core_commander()), [1, 1]);
        have_played.extend(game.live.world.ships().map(|(player, _)| player.id));
    }
    assert_eq!(have_played.len(), 60);

    game.set_presence(pupils[8], Presence::Barred);
    game.add_program("Script");
    game.set_presence(pupils[8], Presence::Connected);
    assert_eq!((game.people_with_place(), game.count(|_| true).iter().sum()), ([4, 5], 60));
}

#[test]
fn people_get_places_by_every_way_onto_a_team_and_take_turns_only_with_each_other() {
    let mut game = flooded(40);
    let pupils = Vec::from_iter((0..15).map(|_| game.add_person(Team::Purple)));
    assert_eq!(game.people_with_place(), [15, 0]);
    game.obey(pupils[0], Intent::SwitchTo(Team::Green));
    game.host(HostTool::MoveTo(player_id(pupils[1]), Team::Green));
    assert_eq!(game.people_with_place(), [13, 2]);
    for tool in [HostTool::Even, HostTool::Shuffle] {
        game.host(tool);
        assert_eq!((game.people_with_place(), game.count(|_| true)), ([8, 7], [28, 27]));
    }

    (0..3).for_each(|_| _ = game.add_person(Team::Green));
    game.host(HostTool::CodeAgainstHands);
    game.host(HostTool::MoveTo(PlayerId::Person(0), Team::Green));
    game.runner.start();
    for _ in 0..3 {
        game.next_round();
        assert_eq!(game.people_with_place(), [0, 15]);
    }
}

#[test]
fn a_program_that_gives_way_in_a_round_costs_its_team_nothing_and_the_replay_stays_exact() {
    let mut game = flooded(60);
    game.runner.start();
    game.next_round();
    // The last to come is the first that the room puts out.
    game.host(HostTool::EndRound);
    game.next_round();
    game.host(HostTool::MakeCoreCommander(PlayerId::Person(59)));
    assert!(game.live.world.players[&PlayerId::Person(59)].is_core_commander());
    let pupils = Vec::from_iter((0..15).map(|_| game.add_person(Team::Purple)));
    game.run(1.0, false);
    assert!(game.live.world.is_in_game() && game.people_with_place() == [15, 0]);
    assert_eq!(game.live.world.core_commander(Team::Purple).unwrap().id, player_id(pupils[14]));

    game.host(HostTool::EndRound);
    game.step(false);
    let mut playback = Playback::of(game.live.last_round().unwrap()).unwrap();
    (0..100).for_each(|_| playback.step());
    assert!(playback.playhead.arena.world == game.live.world);
}

#[test]
fn a_program_leaves_the_command_and_the_last_characters_to_the_pupils_on_its_team() {
    let mut game = flooded(2);
    game.runner.hold_start(true);
    let program = SeatId(0);
    assert_eq!(game.pick(program, Character::CoreCommander), Some(Character::CoreCommander));
    game.add_person(Team::Purple);
    assert_eq!(game.pick(program, Character::CoreCommander), None);

    game.runner.start();
    game.next_round();
    let late = game.add_program("Script");
    game.host(HostTool::MoveTo(player_id(late), Team::Purple));
    let world = &mut game.live.world;
    let free = Vec::from_iter(world.free_slots(Team::Purple));
    free[1..].iter().for_each(|slot| world.fleets[Team::Purple].0[slot.index()] = 0);
    assert_eq!(game.pick(late, free[0].character()), None);
    let pupil = game.add_person(Team::Purple);
    assert_eq!(game.pick(pupil, free[0].character()), Some(free[0].character()));
}

#[test]
fn the_start_screen_counts_people_alone() {
    let mut table = Table::of_class(Stratego::new(1, 0)).with_programs(Programs::Allowed);
    (0..60).for_each(|_| _ = table.program("Script"));
    let ida = table.sit();
    table.click(ida, "Join Purple", "Ida");
    assert!(table.is_offered(ida, "Switch to Green") && !table.shows(ida, "is full"));
}
