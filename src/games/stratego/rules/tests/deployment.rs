//! Where a round begins, and its first seconds.

use std::collections::BTreeMap;

use super::*;

fn just_started(seed: u64) -> World {
    let mut world = World::with_commanders(seed);
    world.settings.extras = Extras::USUAL;
    world.steps_until(World::is_in_game);
    world
}

fn start_of(world: &World, id: PlayerId) -> (Planet, Gate) {
    let &Spacecraft { planet, position, .. } = world.ship(id);
    (planet, Gate::BOTH.into_iter().find(|&gate| planet.start_by(gate) == position).unwrap())
}

#[test]
fn teams_start_two_warps_apart_and_a_start_tells_nothing_of_the_way_to_the_other() {
    let mut counts = BTreeMap::new();
    for seed in 0..1000 {
        let world = just_started(seed);
        let [(planet, gate), (other_planet, other_gate)] =
            [PURPLE_COMMANDER, GREEN_COMMANDER].map(|id| start_of(&world, id));
        let way = planet.way_to(other_planet);
        assert_eq!((planet.through(way).through(way), gate.other()), (other_planet, other_gate));
        *counts.entry((planet.index(), gate as u8, way as u8)).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 20);
    assert!(counts.values().all(|count| (30..70).contains(count)), "{counts:?}");
}

#[test]
fn each_round_draws_its_starts_afresh() {
    let mut world = just_started(1);
    let mut starts = Vec::new();
    for _ in 0..50 {
        starts.push(start_of(&world, PURPLE_COMMANDER).0);
        world.finish(Outcome::Stopped);
        world.run(6.0);
        for id in [PURPLE_COMMANDER, GREEN_COMMANDER] {
            world.order(id, Order::Pick(Pick::Any(CoreCommander)));
        }
        world.steps_until(World::is_in_game);
    }
    assert!(Planet::ALL.iter().all(|planet| starts.contains(planet)), "{starts:?}");
}

#[test]
fn a_core_commander_starts_by_a_gate_where_nothing_hurts_it_with_or_without_the_enemies() {
    for (planet, gate) in Planet::ALL.into_iter().flat_map(|it| Gate::BOTH.map(|gate| (it, gate))) {
        assert!((225.0..230.0).contains(&planet.start_by(gate).distance(planet.gate(gate))));
        for extras in [Extras::default(), Extras::USUAL] {
            let mut world = World::with_extras(1, extras);
            world.put(GREEN_COMMANDER, planet.through(gate), Vec2::new(0.0, 800.0));
            world.put(PURPLE_COMMANDER, planet, planet.start_by(gate));
            world.run(13.0);
            assert_eq!(world.hits(PURPLE_COMMANDER), 6, "{planet:?} {gate:?}");
        }
    }
}

#[test]
fn the_gates_are_shut_for_8_s_also_to_a_ship_that_launches_late() {
    let mut world = just_started(1);
    let late = world.newcomer(Team::Purple);
    world.order(late, Order::Pick(Pick::Any(PowerGlider)));
    world.run(3.0);
    let home = world.ship(late).planet;
    for id in [PURPLE_COMMANDER, late] {
        world.put(id, home, home.gate(Gate::Up));
    }
    world.run_steps(299);
    let planets = |world: &World| [PURPLE_COMMANDER, late].map(|id| world.ship(id).planet);
    assert!(world.is_deploying() && planets(&world) == [home; 2]);
    world.step();
    assert!(!world.is_deploying() && planets(&world) == [home.through(Gate::Up); 2]);
}
