use super::*;

const HELD: Helm = Helm { thrust: Vec2::X, aim: None, firing: false, bursting: true };

fn world() -> World {
    World::with_extras(1, Extras { burst: true, ..Extras::default() })
}

/// How far the ship flies in 3 s, after a tap on its trigger.
fn flight(mut world: World, character: Character, prepare: fn(&mut World, PlayerId)) -> f32 {
    let id = world.add_ship(Team::Purple, character, -700.0, 0.0);
    prepare(&mut world, id);
    world.order(id, Order::Steer(HELD));
    world.thrust(id, Vec2::X);
    world.run(3.0);
    (world.ship(id).position.x + 700.0).round()
}

#[test]
fn a_tap_gives_a_ship_without_a_gun_600_u_a_second_for_0_6_s() {
    assert_eq!(flight(world(), Engineer, |_, _| {}), 900.0 + 180.0);
    assert_eq!(flight(world(), PowerGlider, |_, _| {}), 1260.0 + 108.0);
}

#[test]
fn there_is_none_with_a_gun_a_weapon_or_a_cloak_or_without_the_extra() {
    let arm = |world: &mut World, id| {
        let until = world.now + Steps::seconds(9.0);
        world.players.get_mut(&id).unwrap().ship_mut().unwrap().power =
            Some((Power::RapidFire, until));
    };
    assert_eq!(flight(world(), LtCommander, |_, _| {}), 900.0);
    assert_eq!(flight(world(), Engineer, arm), 900.0);
    assert_eq!(
        flight(world(), StealthSquad, |world, id| world.order(id, Order::ToggleCloak)),
        450.0
    );
    assert_eq!(flight(World::in_game(1), Engineer, |_, _| {}), 900.0);
}

#[test]
fn a_held_trigger_bursts_every_3_s_and_so_catches_a_ship_that_flees() {
    let mut world = world();
    let chaser = world.add_ship(Team::Purple, ShipCaptain, -1100.0, 0.0);
    let runner = world.add_ship(Team::Green, LtCommander, -700.0, 0.0);
    world.thrust(runner, Vec2::X);
    world.order(chaser, Order::Steer(HELD));
    let steps = world.steps_until(|world| !world.flies(runner));
    assert!((181..=216).contains(&steps), "{steps}");
}

#[test]
fn a_ship_that_stands_still_keeps_its_burst() {
    let pull = |world: &mut World, id| {
        world.order(id, Order::Steer(Helm { thrust: Vec2::ZERO, ..HELD }));
        world.run(1.0);
    };
    assert_eq!(flight(world(), Engineer, pull), 900.0 + 180.0);
}
