use super::*;

fn pick(world: &mut World, id: PlayerId, character: Character) -> Option<Character> {
    world.order(id, Order::Pick(Pick::Any(character)));
    world.players[&id].slot().map(Slot::character)
}

fn won_by(winner: Team, defeat: Defeat) -> Option<Outcome> {
    Some(Outcome::Win { winner, defeat })
}

#[test]
fn a_team_picks_its_core_commander_first() {
    let mut world = World::new(1);
    let [first, second] = [Team::Green; 2].map(|team| world.newcomer(team));
    assert_eq!(pick(&mut world, second, Engineer), None);
    assert_eq!(pick(&mut world, first, CoreCommander), Some(CoreCommander));
    assert_eq!(pick(&mut world, second, Engineer), Some(Engineer));
    world.run(30.0);
    assert_eq!(world.phase, Phase::Setup);
}

#[test]
fn of_two_picks_of_one_character_one_wins_and_the_other_is_told() {
    let mut world = World::with_commanders(1);
    let [first, second] = [Team::Green; 2].map(|team| world.newcomer(team));
    pick(&mut world, second, Engineer);
    assert_eq!(pick(&mut world, first, FleetAdmiral), Some(FleetAdmiral));
    assert_eq!(pick(&mut world, second, FleetAdmiral), Some(Engineer));
    assert_eq!(
        [world.news(first), world.news(second)],
        [None, Some(&News::PickTaken(FleetAdmiral))]
    );
}

#[test]
fn in_setup_a_player_may_change_pick_or_team() {
    let mut world = World::new(1);
    let id = world.newcomer(Team::Green);
    pick(&mut world, id, CoreCommander);
    assert_eq!(pick(&mut world, id, Engineer), Some(Engineer));
    assert!(world.core_commander(Team::Green).is_none());
    world.order(id, Order::SwitchTeam);
    assert_eq!((world.players[&id].team, world.players[&id].slot()), (Team::Purple, None));
}

#[test]
fn a_team_takes_15_people_and_15_reserves() {
    let mut world = World::new(1);
    for _ in 0..30 {
        world.newcomer(Team::Green);
    }
    assert_eq!([world.people(Team::Green).count(), world.reserves(Team::Green).count()], [15, 15]);
    assert!(world.join(PlayerId::Person(99), &Name::parse("Late").unwrap(), Team::Green).is_err());
    let id = world.newcomer(Team::Purple);
    world.order(id, Order::SwitchTeam);
    assert_eq!(
        (world.players[&id].team, world.news(id)),
        (Team::Purple, Some(&News::TeamFull(Team::Green)))
    );
}

#[test]
fn the_countdown_lasts_5_s_and_fixes_the_core_commanders() {
    let mut world = World::with_commanders(1);
    let guard = world.newcomer(Team::Green);
    world.run(5.0);
    assert_eq!(pick(&mut world, GREEN_COMMANDER, Engineer), Some(CoreCommander));
    world.order(GREEN_COMMANDER, Order::SwitchTeam);
    assert_eq!(pick(&mut world, guard, Engineer), Some(Engineer));
    assert!(matches!(world.phase, Phase::Countdown { .. }));
    world.step();
    assert!(matches!(world.phase, Phase::InGame { .. }));
    assert_eq!(world.ship(guard).position, world.ship(GREEN_COMMANDER).position);
}

#[test]
fn the_countdown_stops_when_a_core_commander_disconnects() {
    let mut world = World::with_commanders(1);
    world.run(4.0);
    world.leave(GREEN_COMMANDER);
    world.run(4.0);
    assert_eq!((world.phase, world.score), (Phase::Setup, Score::default()));
}

#[test]
fn a_capture_wins_the_round() {
    let mut world = World::in_game(1);
    world.put(PURPLE_COMMANDER, Planet::Desert, Vec2::ZERO);
    let drone = world.add_ship(Team::Green, ReconDrone, 50.0, 0.0);
    world.step();
    let by = world.players[&drone].name.clone();
    assert_eq!(world.outcome().cloned(), won_by(Team::Green, Defeat::Captured { by }));
    assert_eq!(world.score, Score { wins: PerTeam([0, 1]), draws: 0 });
}

#[test]
fn shooting_a_core_commander_down_wins_the_round() {
    let mut world = World::in_game(1);
    world.put(GREEN_COMMANDER, Planet::Desert, vec2(300.0, 0.0));
    let shooter = world.add_ship(Team::Purple, LtCommander, 0.0, 0.0);
    world.hold_fire(shooter, Vec2::X);
    world.run(4.0);
    let by = Culprit::Player(world.players[&shooter].name.clone());
    assert_eq!(world.outcome().cloned(), won_by(Team::Purple, Defeat::ShotDown { by }));
}

#[test]
fn a_core_commander_that_disconnects_loses_the_round() {
    let mut world = World::in_game(1);
    world.leave(PURPLE_COMMANDER);
    world.step();
    assert_eq!(world.outcome().cloned(), won_by(Team::Green, Defeat::Disconnected));
}

#[test]
fn two_core_commanders_that_meet_draw() {
    let mut world = World::in_game(1);
    world.put(PURPLE_COMMANDER, Planet::Hive, Vec2::ZERO);
    world.put(GREEN_COMMANDER, Planet::Hive, vec2(0.0, 70.0));
    world.step();
    assert_eq!(world.outcome(), Some(&Outcome::CommandersMet));
    assert_eq!(world.score, Score { wins: PerTeam([0, 0]), draws: 1 });
}

#[test]
fn two_teams_that_lose_in_one_step_draw() {
    for green_disconnects in [false, true] {
        let mut world = World::in_game(1);
        world.put(PURPLE_COMMANDER, Planet::Desert, vec2(-300.0, 0.0));
        world.put(GREEN_COMMANDER, Planet::Desert, vec2(300.0, 0.0));
        world.add_ship(Team::Green, Engineer, -310.0, 0.0);
        if green_disconnects {
            world.leave(GREEN_COMMANDER);
        } else {
            world.add_ship(Team::Purple, Engineer, 370.0, 0.0);
        }
        world.step();
        assert_eq!(world.outcome(), Some(&Outcome::BothLost));
    }
}

#[test]
fn a_disconnected_players_character_is_free_again_with_its_damage() {
    let mut world = World::in_game(1);
    let shooter = world.add_ship(Team::Purple, LtCommander, 0.0, 0.0);
    let target = world.add_ship(Team::Green, StealthSquad, 300.0, 0.0);
    world.fire_once(shooter, Vec2::X);
    world.run(1.0);
    world.leave(target);
    let heir = world.add_ship(Team::Green, StealthSquad, 300.0, 0.0);
    assert_eq!((world.hits(heir), world.outcome()), (5, None));
}

#[test]
fn after_5_s_of_finale_and_6_s_of_result_all_characters_are_back() {
    let mut world = World::in_game(1);
    let orbits = world.players[&PURPLE_COMMANDER].solar_system.clone();
    world.run(3.0);
    world.put(PURPLE_COMMANDER, Planet::Desert, Vec2::ZERO);
    world.add_ship(Team::Green, Engineer, 0.0, 0.0);
    world.run(11.0);
    assert!(world.outcome().is_some());
    world.step();
    assert_eq!((&world.phase, world.round_time().seconds_passed()), (&Phase::Setup, 3));
    assert_eq!(Team::BOTH.map(|team| world.fleet(team)), [[Availability::Free; 40]; 2]);
    assert_ne!(world.players[&PURPLE_COMMANDER].solar_system, orbits);
    assert_eq!(world.score.wins, PerTeam([0, 1]));
}

#[test]
fn a_round_in_which_no_core_commander_fell_has_no_finale() {
    let mut world = World::in_game(1);
    world.finish(Outcome::TimeUp);
    assert_eq!(world.steps_until(|world| world.phase == Phase::Setup), 360);
}

#[test]
fn a_player_may_pick_one_copy_and_otherwise_gets_the_least_damaged_free_one() {
    let mut world = World::in_game(1);
    let [first, second, third] = [Team::Green; 3].map(|team| world.newcomer(team));
    let leaders: Vec<Slot> =
        Slot::all().filter(|slot| slot.character() == SquadronLeader).collect();
    for (slot, hits) in leaders.iter().zip([4, 5, 1]) {
        world.fleets[Team::Green].0[slot.index()] = hits;
    }
    world.order(third, Order::Pick(Pick::Slot(leaders[2])));
    // Picking it again changes nothing.
    for id in [first, second, third, first] {
        pick(&mut world, id, SquadronLeader);
    }
    let slots = [second, first, third].map(|id| world.players[&id].slot().unwrap());
    assert_eq!((slots.as_slice(), world.news(first)), (leaders.as_slice(), None));
}

#[test]
fn nobody_switches_team_in_a_round_or_picks_during_its_result() {
    let mut world = World::in_game(1);
    let id = world.newcomer(Team::Green);
    world.order(id, Order::SwitchTeam);
    world.finish(Outcome::Stopped);
    world.order(id, Order::SwitchTeam);
    assert_eq!((pick(&mut world, id, Engineer), world.players[&id].team), (None, Team::Green));
}

#[test]
fn nobody_switches_team_once_the_countdown_runs() {
    let mut world = World::with_commanders(1);
    let id = world.newcomer(Team::Green);
    world.step();
    world.order(id, Order::SwitchTeam);
    assert_eq!(world.players[&id].team, Team::Green);
}

#[test]
fn bots_take_no_persons_place_and_are_never_refused() {
    let mut world = World::new(1);
    let name = Name::parse("Bot").unwrap();
    assert!(world.join(PlayerId::Bot(0), &name, Team::Green).is_ok());
    for _ in 0..15 {
        world.newcomer(Team::Green);
    }
    assert!(world.join(PlayerId::Bot(1), &name, Team::Green).is_ok());
}

#[test]
fn a_round_is_ending_from_a_disconnect_until_the_next_step() {
    let mut world = World::in_game(1);
    assert!(!world.is_ending());
    world.leave(GREEN_COMMANDER);
    assert!(world.is_ending());
}

#[test]
fn a_hold_keeps_the_countdown_from_running() {
    let mut world = World::with_commanders(1);
    world.run(4.0);
    world.settings.held = true;
    for _ in 0..600 {
        world.step();
        assert_eq!(world.phase, Phase::Setup);
    }
    world.settings.held = false;
    assert_eq!(world.steps_until(World::is_in_game), 301);
}

#[test]
fn a_time_limit_draws_the_round() {
    let mut world = World::in_game(1);
    world.settings.time_limit = Some(Steps::seconds(2.0));
    assert_eq!(world.steps_until(|world| world.outcome() == Some(&Outcome::TimeUp)), 120);
    assert_eq!(world.score, Score { wins: PerTeam([0, 0]), draws: 1 });
}
