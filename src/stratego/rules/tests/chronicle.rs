//! What the world notes down for those who show a round or count it.

use super::*;

#[test]
fn a_clash_names_its_winner_first() {
    for (purple, green, first, is_draw) in [
        (FleetAdmiral, Engineer, Team::Purple, false),
        (Engineer, FleetAdmiral, Team::Green, false),
        (Engineer, Engineer, Team::Purple, true),
    ] {
        let mut world = World::in_game(1);
        world.add_ship(Team::Purple, purple, 0.0, 0.0);
        world.add_ship(Team::Green, green, 0.0, 0.0);
        world.step();
        let [clash] = &world.clashes[..] else { panic!("{:?}", world.clashes) };
        assert_eq!((clash.fighters[0].team, clash.is_draw, clash.time), (first, is_draw, Steps(1)));
    }
}

fn honours(world: &mut World) -> Honours {
    world.finish(Outcome::Stopped);
    let Phase::Finished { honours, .. } = &world.phase else { unreachable!() };
    honours.clone()
}

#[test]
fn the_honours_go_to_most_battles_won_and_to_the_longest_single_flight() {
    let mut world = World::in_game(1);
    world.run(1.0);
    assert_eq!(honours(&mut world.clone()), Honours::default());

    let survivor = world.add_ship(Team::Green, Engineer, 500.0, 0.0);
    world.run(3.0);
    let victor = world.add_ship(Team::Purple, FleetAdmiral, 0.0, 0.0);
    world.add_ship(Team::Green, Engineer, 0.0, 0.0);
    world.put(survivor, Planet::Desert, Vec2::ZERO);
    world.step();
    world.order(survivor, Order::Pick(Pick::Any(Engineer)));
    world.run(2.5);
    assert!(world.flies(survivor));
    let [victor, survivor] = [victor, survivor].map(|id| world.players[&id].name.clone());
    assert_eq!(
        honours(&mut world),
        Honours { most_battles: Some((victor, 2)), longest_survivor: Some((survivor, Steps(181))) }
    );
}

#[test]
fn a_hit_an_explosion_a_warp_and_a_pickup_each_show_for_a_while() {
    let mut world = World::in_game(1);
    let shooter = world.add_ship(Team::Purple, FleetAdmiral, 0.0, 0.0);
    let target = world.add_ship(Team::Green, Engineer, 81.0, 0.0);
    world.rosters[Team::Green].0[world.players[&target].slot().unwrap().index()] = 1;
    world.fire_once(shooter, Vec2::X);
    world.lay(Artifact { power: Power::Shield, planet: Planet::Desert, position: Vec2::ZERO });
    world.put(PURPLE_COMMANDER, Planet::Jungle, Planet::Jungle.gate(Gate::Up));
    let mut steps = [0; 4];
    for _ in 0..100 {
        world.step();
        world.effects.iter().for_each(|effect| steps[effect.kind as usize] += 1);
    }
    // A warp shows at both gates.
    assert_eq!(steps, [18, 60, 2 * 36, 36]);
}
