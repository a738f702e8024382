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
        Honours {
            most_battles: Some((vec![victor], 2)),
            longest_survivor: Some((vec![survivor], Steps(181)))
        }
    );
}

#[test]
fn an_honour_names_everyone_who_tied_for_it() {
    let mut world = World::in_game(1);
    let victors = [(Team::Purple, 0.0), (Team::Green, 400.0)].map(|(team, x)| {
        world.add_ship(team.other(), Engineer, x, 0.0);
        world.add_ship(team, FleetAdmiral, x, 0.0)
    });
    world.run(1.0);
    let names = Vec::from(victors.map(|id| world.players[&id].name.clone()));
    let honours = honours(&mut world);
    assert_eq!(honours.most_battles, Some((names.clone(), 1)));
    assert_eq!(honours.longest_survivor, Some((names, Steps(60))));
}

#[test]
fn a_hit_an_explosion_a_warp_and_a_pickup_each_show_for_a_while() {
    let mut world = World::in_game(1);
    let shooter = world.add_ship(Team::Purple, FleetAdmiral, 0.0, 0.0);
    let target = world.add_ship(Team::Green, Engineer, 81.0, 0.0);
    world.fleets[Team::Green].0[world.players[&target].slot().unwrap().index()] = 1;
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

#[test]
fn a_loss_names_its_cause_even_if_the_shooter_has_left() {
    let mut world = World::with_extras(1, Extras { enemies: true, ..Extras::default() });
    let shooter = world.add_ship(Team::Purple, LtCommander, 0.0, -900.0);
    let victims = [
        (Planet::Desert, vec2(300.0, -900.0)),
        (Planet::Rock, vec2(200.0, 0.0)),
        (Planet::Hive, vec2(300.0, 0.0)),
    ]
    .map(|(planet, position)| {
        let id = world.add_ship(Team::Green, Engineer, 0.0, 0.0);
        world.put(id, planet, position);
        world.fleets[Team::Green].0[world.players[&id].slot().unwrap().index()] = 1;
        id
    });
    world.fire_once(shooter, Vec2::X);
    world.step();
    world.leave(shooter);
    world.run(5.0);
    let causes = [Culprit::Leaver, Culprit::Enemy(Enemy::Cannon), Culprit::Enemy(Enemy::Boss)];
    assert_eq!(
        victims.map(|id| world.news(id).cloned()),
        causes.map(|by| Some(News::OutOfHits { by }))
    );
}
