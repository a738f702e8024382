use std::collections::BTreeSet;

use super::*;

fn with(twist: Twist) -> World {
    World { twist: Some(twist), ..World::in_game(1) }
}

#[test]
fn each_countdown_draws_a_twist_and_all_seven_come_before_any_comes_again() {
    let mut world = World::with_commanders(3);
    world.settings.extras.twists = true;
    let twists = (0..14).map(|_| {
        world.make_core_commander(PURPLE_COMMANDER);
        world.make_core_commander(GREEN_COMMANDER);
        world.step();
        let announced = world.twist.unwrap();
        world.steps_until(World::is_in_game);
        assert_eq!(world.twist, Some(announced));
        world.finish(Outcome::TimeUp);
        world.steps_until(|world| world.phase == Phase::Setup);
        assert_eq!(world.twist, None);
        announced
    });
    let twists = Vec::from_iter(twists);
    assert!(twists.chunks(7).all(|turn| BTreeSet::from_iter(turn).len() == 7), "{twists:?}");
    assert_eq!(World::with_extras(3, Extras::USUAL).twist, None);
}

#[test]
fn all_are_armed_or_none() {
    for (twist, character, shots) in
        [(Twist::AllArmed, Engineer, 1), (Twist::NoGuns, NightSniper, 0)]
    {
        let mut world = with(twist);
        let id = world.add_ship(Team::Purple, character, 0.0, 0.0);
        world.fire_once(id, Vec2::X);
        world.step();
        assert_eq!(world.bullets.len(), shots);
    }
}

#[test]
fn two_hits_destroy_a_glass_ship_but_not_a_core_commander() {
    let mut world = with(Twist::Glass);
    let victim = world.add_ship(Team::Green, Engineer, 0.0, 0.0);
    world.put(GREEN_COMMANDER, Planet::Desert, vec2(-100.0, 0.0));
    let gunner = world.add_ship(Team::Purple, LtCommander, 200.0, 0.0);
    for _ in 0..4 {
        world.fire_once(gunner, Vec2::NEG_X);
        world.run(1.0);
    }
    assert_eq!((world.flies(victim), world.hits(GREEN_COMMANDER)), (false, 4));
}

#[test]
fn in_an_endless_fleet_a_lost_character_is_free_again() {
    let mut world = with(Twist::EndlessFleet);
    let loser = world.add_ship(Team::Green, FleetAdmiral, 0.0, 0.0);
    world.add_ship(Team::Purple, StarCommander, 0.0, 0.0);
    world.step();
    assert!(!world.flies(loser));
    assert!(world.free_slots(Team::Green).any(|slot| slot.character() == FleetAdmiral));
}
