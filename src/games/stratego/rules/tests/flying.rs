use super::*;

fn distance_in_a_second(character: Character, thrust: Vec2, cloak: bool) -> f32 {
    let mut world = World::in_game(1);
    let id = world.add_ship(Team::Purple, character, 0.0, 0.0);
    if cloak {
        world.order(id, Order::ToggleCloak);
    }
    world.thrust(id, thrust);
    world.run(1.0);
    world.ship(id).position.length().round()
}

#[test]
fn ships_fly_300_and_the_glider_420_and_diagonals_are_no_faster() {
    for thrust in [Vec2::X, Vec2::NEG_Y, Vec2::ONE] {
        assert_eq!(distance_in_a_second(Engineer, thrust, false), 300.0);
        assert_eq!(distance_in_a_second(PowerGlider, thrust, false), 420.0);
    }
}

#[test]
fn only_the_sniper_and_the_stealth_squad_cloak_and_it_halves_their_speed() {
    let halved = |&character: &Character| distance_in_a_second(character, Vec2::X, true) == 150.0;
    let cloaking: Vec<Character> = Character::ALL[1..].iter().copied().filter(halved).collect();
    assert_eq!(cloaking, [NightSniper, StealthSquad]);
}

#[test]
fn a_ship_slides_along_the_edge() {
    let mut world = World::in_game(1);
    let id = world.add_ship(Team::Purple, Engineer, 800.0, 900.0);
    world.thrust(id, Vec2::X);
    world.run(2.0);
    let position = world.ship(id).position;
    assert!((position.length() - 1260.0).abs() < 0.01, "the whole ship stays on the planet");
    assert!(position.y < 750.0, "{position}");
}

#[test]
fn a_ship_points_the_way_it_flies_until_it_is_aimed() {
    let mut world = World::in_game(1);
    let id = world.add_ship(Team::Purple, Engineer, 0.0, 0.0);
    world.thrust(id, Vec2::Y);
    world.step();
    world.thrust(id, Vec2::ZERO);
    world.step();
    assert_eq!(world.ship(id).heading, Vec2::Y);
    world.order(
        id,
        Order::Steer(Helm { thrust: Vec2::Y, aim: Some(Vec2::NEG_X), ..Helm::default() }),
    );
    world.step();
    assert_eq!(world.ship(id).heading, Vec2::NEG_X);
}

#[test]
fn a_pick_in_mid_round_launches_2_s_later_where_the_core_commander_then_is() {
    let mut world = World::in_game(1);
    let id = world.newcomer(Team::Green);
    world.order(id, Order::Pick(Pick::Any(Engineer)));
    (0..119).for_each(|_| world.step());
    assert!(!world.flies(id));
    world.put(GREEN_COMMANDER, Planet::Hive, vec2(11.0, 22.0));
    world.step();
    assert_eq!((world.ship(id).planet, world.ship(id).position), (Planet::Hive, vec2(11.0, 22.0)));

    world.order(id, Order::Pick(Pick::Any(FleetAdmiral)));
    world.order(id, Order::SwitchTeam);
    assert_eq!((world.ship(id).character(), world.players[&id].team), (Engineer, Team::Green));
}

#[test]
fn a_ship_launches_facing_the_middle_and_the_edge_takes_its_speed() {
    let mut world = World::in_game(1);
    let id = world.add_ship(Team::Purple, Engineer, 1258.0, 0.0);
    assert_near(world.ship(id).heading, Vec2::NEG_X);
    world.thrust(id, Vec2::X);
    for speed in [120.0, 0.0] {
        world.step();
        assert_near(world.ship(id).velocity, vec2(speed, 0.0));
    }
}

#[test]
fn a_player_looks_at_their_wreck_for_one_and_a_half_seconds() {
    let mut world = World::in_game(1);
    let id = world.add_ship(Team::Purple, Engineer, 0.0, 0.0);
    world.add_ship(Team::Green, FleetAdmiral, 0.0, 0.0);
    world.step();
    assert!(matches!(world.players[&id].role, Role::Wrecked { .. }));
    assert_eq!(world.steps_until(|world| world.players[&id].role == Role::Waiting), 90);
}
