use super::*;

fn at_gate(planet: Planet, gate: Gate) -> (World, PlayerId) {
    let mut world = World::in_game(1);
    world.put(PURPLE_COMMANDER, Planet::Desert, vec2(0.0, -1000.0));
    world.put(GREEN_COMMANDER, Planet::Desert, vec2(0.0, 1000.0));
    let id = world.add_ship(Team::Purple, Engineer, 0.0, 0.0);
    world.put(id, planet, planet.gate(gate) + vec2(60.0, 0.0));
    world.step();
    (world, id)
}

#[test]
fn each_gate_leads_to_its_like_on_the_neighbouring_planet() {
    for (from, up, down) in [(0, 1, 4), (1, 2, 0), (2, 3, 1), (3, 4, 2), (4, 0, 3)] {
        for (gate, to) in [(Gate::Up, Planet::ALL[up]), (Gate::Down, Planet::ALL[down])] {
            let (world, id) = at_gate(Planet::ALL[from], gate);
            assert_eq!((world.ship(id).planet, world.ship(id).position), (to, to.gate(gate)));
        }
    }
}

#[test]
fn no_gate_works_for_4_s_after_a_warp() {
    let (mut world, id) = at_gate(Planet::Jungle, Gate::Up);
    world.put(id, Planet::Desert, Planet::Desert.gate(Gate::Down));
    (0..239).for_each(|_| world.step());
    assert_eq!(world.ship(id).planet, Planet::Desert);
    world.step();
    assert_eq!(world.ship(id).planet, Planet::Jungle);
}

#[test]
fn the_arrival_gate_works_only_once_the_ship_has_left_it() {
    let (mut world, id) = at_gate(Planet::Jungle, Gate::Up);
    world.run(10.0);
    assert_eq!(world.ship(id).planet, Planet::Desert);
    for thrust in [Vec2::Y, Vec2::NEG_Y] {
        world.thrust(id, thrust);
        world.run(0.3);
    }
    assert_eq!(world.ship(id).planet, Planet::Ice);
}

#[test]
fn a_ship_that_launches_in_a_gate_stays_with_its_core_commander() {
    let mut world = World::in_game(1);
    world.put(PURPLE_COMMANDER, Planet::Jungle, Planet::Jungle.gate(Gate::Up));
    let id = world.newcomer(Team::Purple);
    world.order(id, Order::Pick(Pick::Any(Engineer)));
    world.run(3.0);
    assert_eq!([id, PURPLE_COMMANDER].map(|id| world.ship(id).planet), [Planet::Desert; 2]);
}

#[test]
fn the_planets_differ_in_size_and_hold_their_gates() {
    let mut widths = Planet::ALL.map(|planet| 2 * planet.radius() as u32);
    widths.sort_unstable();
    assert!(widths.is_sorted_by(|a, b| a < b) && widths[0] >= 1800 && widths[4] <= 2600);
    for planet in Planet::ALL {
        assert!(
            Gate::BOTH.iter().all(|&gate| planet.gate(gate).length() + 200.0 < planet.radius())
        );
    }
}

#[test]
fn a_planets_gates_lie_on_opposite_sides() {
    for planet in Planet::ALL {
        let [up, down] = Gate::BOTH.map(|gate| planet.gate(gate).normalize());
        assert!(up.y < 0.0 && up.dot(down) < -0.98, "{planet:?}");
    }
}
