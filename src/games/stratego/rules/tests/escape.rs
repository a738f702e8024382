use super::*;

fn world(seed: u64) -> World {
    World::with_extras(seed, Extras { escape: true, ..Extras::default() })
}

/// A Purple ship on top of Green's Core Commander.
fn touch(world: &mut World) -> PlayerId {
    let id = world.add_ship(Team::Purple, PowerGlider, 0.0, 0.0);
    let &Spacecraft { planet, position, .. } = world.ship(GREEN_COMMANDER);
    world.put(id, planet, position);
    world.step();
    id
}

#[test]
fn a_touched_commander_warps_to_a_planet_with_no_enemy_and_both_teams_are_told() {
    for seed in 0..20 {
        let mut world = world(seed);
        let attacker = touch(&mut world);
        let refuge = world.ship(GREEN_COMMANDER).planet;
        assert!(world.is_in_game() && world.flies(attacker));
        assert!(![Planet::Ice, Planet::Jungle].contains(&refuge), "{refuge:?}");
        assert_eq!(world.news(GREEN_COMMANDER), Some(&News::Escaped(refuge)));
        assert_eq!(world.news(attacker), Some(&News::EnemyEscaped));
        assert_eq!(world.hits_on_commander, PerTeam([6, 0]));
    }
}

#[test]
fn the_sixth_hit_makes_it_escape_whole() {
    let mut world = world(1);
    world.put(GREEN_COMMANDER, Planet::Desert, Vec2::ZERO);
    let gunner = world.add_ship(Team::Purple, LtCommander, 300.0, 0.0);
    world.hold_fire(gunner, Vec2::NEG_X);
    world.steps_until(|world| world.ship(GREEN_COMMANDER).planet != Planet::Desert);
    assert_eq!((world.hits(GREEN_COMMANDER), world.hits_on_commander), (6, PerTeam([6, 0])));
}

#[test]
fn it_lasts_45_s_from_the_gates_opening_and_only_with_the_extra() {
    for (seconds, escapes) in [(44.9, true), (45.0, false)] {
        let mut world = world(1);
        world.run(seconds);
        touch(&mut world);
        assert_eq!(world.is_in_game(), escapes);
    }
    let mut plain = World::in_game(1);
    touch(&mut plain);
    assert!(!plain.is_in_game());
}

#[test]
fn no_other_ship_escapes_and_two_commanders_that_meet_still_draw() {
    let mut world = world(1);
    let loser = world.add_ship(Team::Green, Engineer, 0.0, 0.0);
    world.add_ship(Team::Purple, ShipCaptain, 0.0, 0.0);
    world.step();
    assert!(!world.flies(loser));
    for id in [PURPLE_COMMANDER, GREEN_COMMANDER] {
        world.put(id, Planet::Hive, Vec2::ZERO);
    }
    world.step();
    assert_eq!(world.outcome(), Some(&Outcome::CommandersMet));
}
