//! What a viewer gets to know in particular situations.

use super::*;

#[test]
fn a_program_learns_of_a_cloaked_enemy_only_the_square_that_it_is_in() {
    let told_of = |character, x, thrust| {
        let mut world = World::with_extras(1, Extras { enemies: false, ..Extras::USUAL });
        let id = world.add_ship(Team::Green, character, 0.0, 0.0);
        world.put(ME, Planet::Desert, Vec2::ZERO);
        world.put(id, Planet::Desert, vec2(x, 130.0));
        world.order(id, Order::ToggleCloak);
        world.order(id, Order::Steer(Helm { thrust, ..Helm::default() }));
        world.step();
        told(&[world], Looking::AtGameArea)
    };
    let sniper = told_of(Character::NightSniper, 210.0, Vec2::X);
    assert!(sniper.contains(r#""shimmers":[{"x":300,"y":100}]"#), "{sniper}");
    assert_eq!(sniper, told_of(Character::StealthSquad, 390.0, Vec2::Y));
}

#[test]
fn picks_in_setup_reach_only_the_pickers_team() {
    let [with_engineer, with_admiral] =
        [Character::Engineer, Character::FleetAdmiral].map(|character| {
            Team::BOTH.map(|team| {
                let mut world = World::with_commanders(1);
                let id = world.newcomer(team);
                world.order(id, Order::Pick(Pick::Any(character)));
                [Some(Looking::AtGameArea), None]
                    .map(|looking| stream(std::slice::from_ref(&world), looking))
            })
        });
    let differs = |team: Team, viewer: usize| {
        with_engineer[team as usize][viewer] != with_admiral[team as usize][viewer]
    };
    assert!(differs(Team::Purple, 0));
    assert!(!differs(Team::Green, 0) && !differs(Team::Purple, 1) && !differs(Team::Green, 1));
}

#[test]
fn two_planets_in_five_are_hidden_on_average_and_all_alike() {
    let (mut hidden, mut looks) = ([0; 5], 0);
    for seed in 0..400 {
        let mut world = World::in_game(seed);
        for _ in 0..5 {
            world.now = world.now + Steps::seconds(17.0);
            let sight = Sight::of(&world, &world.players[&ME], Looking::AtMinimap);
            let Some(Surroundings { view: View::Minimap(map), .. }) = sight.surroundings else {
                panic!()
            };
            for body in map.bodies {
                if let (Body::Planet(planet), None) = (body.placement.body, body.dots) {
                    hidden[planet.index()] += 1;
                }
            }
            looks += 1;
        }
    }
    let shares = hidden.map(|count| count as f32 / looks as f32);
    assert!(shares.iter().all(|share| (0.35..0.45).contains(share)), "{shares:?}");
}

#[test]
fn a_player_without_a_character_sees_through_their_core_commanders_eyes() {
    let mut world = World::in_game(1);
    let id = world.newcomer(Team::Green);
    let eye = Sight::of(&world, &world.players[&id], Looking::AtGameArea).surroundings.unwrap().eye;
    assert_eq!(
        (eye.pilot, eye.position),
        (Some(GREEN_COMMANDER), world.ship(GREEN_COMMANDER).position)
    );
}

#[test]
fn a_battle_lifts_the_winners_veil_for_players_and_spectators() {
    let mut world = World::with_extras(1, Extras { veiled_ranks: true, ..Extras::default() });
    world.put(ME, Planet::Desert, vec2(0.0, 200.0));
    let admiral = world.add_ship(Team::Green, Character::FleetAdmiral, 0.0, 0.0);
    let known = |world: &World| {
        [Onlooker::Player(&world.players[&ME]), Onlooker::Spectator].map(|viewer| {
            Dot::all_on(world, Planet::Desert, viewer)
                .find(|dot| dot.pilot == admiral)
                .unwrap()
                .character
        })
    };
    assert_eq!(known(&world), [None; 2]);
    world.add_ship(Team::Purple, Character::Engineer, 50.0, 0.0);
    world.step();
    assert_eq!(known(&world), [Some(Character::FleetAdmiral); 2]);
}

#[test]
fn an_enemy_wears_the_odds_of_a_battle_with_it_unless_it_is_cloaked_or_veiled() {
    let odds = |team, character, cloaks, veiled_ranks| {
        let mut world = World::with_extras(1, Extras { veiled_ranks, ..Extras::default() });
        let me = world.add_ship(Team::Purple, Character::NightSniper, 0.0, 0.0);
        let other = world.add_ship(team, character, 300.0, 0.0);
        if cloaks {
            world.order(other, Order::ToggleCloak);
        }
        let sight = Sight::of(&world, &world.players[&me], Looking::AtGameArea);
        let View::GameArea(area) = &sight.surroundings.as_ref().unwrap().view else { panic!() };
        view::odds(area.ships.iter().find(|ship| ship.dot.pilot == other).unwrap(), &sight)
    };
    let kinds = [Character::Engineer, Character::NightSniper, Character::FleetAdmiral];
    assert_eq!(
        kinds.map(|character| odds(Team::Green, character, false, false)),
        [BattleResult::Won, BattleResult::Drew, BattleResult::Lost].map(Some)
    );
    assert_eq!(odds(Team::Green, Character::NightSniper, true, false), None);
    assert_eq!(odds(Team::Green, Character::Engineer, false, true), None);
    assert_eq!(odds(Team::Purple, Character::Engineer, false, false), None);
}

#[test]
fn a_scout_sees_a_teammates_game_area_and_their_own_solar_system() {
    let mut world = World::in_game(1);
    let pilot = world.add_ship(Team::Green, Character::Engineer, 0.0, 0.0);
    world.add_ship(Team::Purple, Character::Engineer, 300.0, 0.0);
    let scout = world.newcomer(Team::Green);
    world.free_slots(Team::Green).for_each(|slot| world.fleets[Team::Green].0[slot.index()] = 0);
    world.order(scout, Order::WatchNext);
    let view =
        |id, looking| Sight::of(&world, &world.players[&id], looking).surroundings.unwrap().view;
    assert_eq!(view(scout, Looking::AtGameArea), view(pilot, Looking::AtGameArea));
    let View::Minimap(map) = view(scout, Looking::AtMinimap) else { panic!() };
    let own = world.players[&scout].solar_system.placements(world.round_time());
    assert!(map.bodies.iter().map(|body| body.placement).eq(own));
}

#[test]
fn two_battles_in_one_place_and_step_are_told_apart() {
    let mut world = World::in_game(1);
    let winner = world.add_ship(Team::Purple, Character::FleetAdmiral, 50.0, 0.0);
    for character in [Character::Engineer, Character::NightSniper] {
        world.add_ship(Team::Green, character, 0.0, 0.0);
    }
    world.step();
    let sight = Sight::of(&world, &world.players[&winner], Looking::AtGameArea);
    let View::GameArea(area) = sight.surroundings.unwrap().view else { panic!() };
    let [first, second] = area.clashes[..] else { panic!("{:?}", area.clashes) };
    assert_ne!(first.identity, second.identity);
}

#[test]
fn spectators_and_replays_see_the_gates_shut_while_the_teams_deploy() {
    let mut world = World::with_commanders(1);
    world.run(6.5);
    for is_open in [false, true] {
        for onlooker in [Onlooker::Spectator, Onlooker::AllSeeing] {
            for focus in [Focus::Automatic, Focus::Player(PURPLE_COMMANDER)] {
                let camera = Eye::of_camera(Planet::Ice, Vec2::ZERO, Vec2::ZERO);
                let (eye, _) = SpectatorSight::of(&world, onlooker, focus, camera).shot.unwrap();
                assert_eq!(eye.gates_work, [is_open; 2]);
                assert_eq!(eye.gate_cooldown.seconds_left(), if is_open { 0 } else { 7 });
            }
        }
        world.run(7.5);
    }
}
