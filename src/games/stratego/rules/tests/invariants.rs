use super::*;
use crate::games::stratego::rules::invariants::broken_invariant;
use space_stratego::time::Step;

fn player(world: &mut World, id: PlayerId) -> &mut Player {
    world.players.get_mut(&id).unwrap()
}

#[test]
fn each_invariant_notices_a_world_that_breaks_it() {
    type Breach = (&'static str, fn(&mut World));
    let breaches: [Breach; 10] = [
        ("held twice", |world| player(world, GREEN_COMMANDER).team = Team::Purple),
        ("held twice", |world| {
            let role = Role::Picked { slot: Slot::all().last().unwrap(), ready: world.now };
            for id in [Team::Green; 2].map(|team| world.newcomer(team)) {
                player(world, id).role = role.clone();
            }
        }),
        ("hits left", |world| world.fleets[Team::Green].0[0] = 0),
        ("hits left", |world| world.fleets[Team::Green].0[0] = 7),
        ("one name", |world| player(world, GREEN_COMMANDER).name = Name::parse("p0").unwrap()),
        ("on its planet", |world| world.put(GREEN_COMMANDER, Planet::Hive, vec2(860.1, 0.0))),
        ("before its round", |world| world.phase = Phase::Setup),
        ("both Core Commanders", |world| player(world, GREEN_COMMANDER).role = Role::Waiting),
        ("bullets", |world| {
            let bullets = world.bullets.clone();
            world.finish(Outcome::Stopped);
            world.bullets = bullets;
        }),
        ("defeat", |world| world.defeats[Team::Green] = Some(Defeat::Disconnected)),
    ];
    for (words, breach) in breaches {
        let mut world = World::in_game(1);
        world.fire_once(PURPLE_COMMANDER, Vec2::X);
        world.step();
        world.now = Step(360);
        assert_eq!(broken_invariant(&world), None);
        breach(&mut world);
        assert!(broken_invariant(&world).is_some_and(|rule| rule.contains(words)), "{words}");
    }
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "hits left")]
fn a_step_checks_them() {
    let mut world = World::in_game(1);
    world.fleets[Team::Green].0[0] = 0;
    world.step();
}
