use super::*;

const ARTIFACTS: Extras = Extras {
    artifacts: true,
    enemies: false,
    veiled_ranks: false,
    signals: false,
    escape: false,
    burst: false,
    twists: false,
};

/// A Purple ship in the middle of the desert, which has just taken that artifact.
fn with_power(character: Character, power: Power) -> (World, PlayerId) {
    let mut world = World::in_game(1);
    let id = world.add_ship(Team::Purple, character, 0.0, 0.0);
    world.lay(Artifact { power, planet: Planet::Desert, position: vec2(70.0, 0.0) });
    world.step();
    assert!(world.ship(id).has(power) && world.artifacts.is_empty());
    (world, id)
}

#[test]
fn artifacts_come_after_10_s_and_then_every_20_s_alike_on_all_planets_and_as_far_from_both_gates() {
    let mut world = World::with_extras(1, ARTIFACTS);
    for wait in [10.0, 20.0] {
        world.artifacts.clear();
        world.run(wait - 0.02);
        assert!(world.artifacts.is_empty());
        world.step();
        assert_eq!(world.artifacts.len(), 10);
        for (artifact, first) in world.artifacts.iter().zip(world.artifacts[..2].iter().cycle()) {
            let [up, down] =
                Gate::BOTH.map(|gate| artifact.planet.gate(gate).distance(artifact.position));
            assert!(artifact.power == first.power && (up - down).abs() < 0.1);
        }
    }
}

#[test]
fn with_the_extras_off_there_are_none() {
    let mut world = World::in_game(1);
    world.run(60.0);
    assert!(world.artifacts.is_empty() && world.enemies.is_none());
    assert!(!world.may_signal(&world.players[&PURPLE_COMMANDER]));
}

#[test]
fn the_nearer_ship_gets_the_artifact_and_its_power_lasts_15_s() {
    let mut world = World::in_game(1);
    let [far, near] = [-60.0, 50.0].map(|x| world.add_ship(Team::Purple, Engineer, x, 0.0));
    world.lay(Artifact { power: Power::Shield, planet: Planet::Desert, position: Vec2::ZERO });
    world.run(15.0);
    assert!(world.ship(near).has(Power::Shield) && world.ship(far).power.is_none());
    world.step();
    assert_eq!(world.ship(near).power, None);
}

#[test]
fn a_weapon_arms_the_unarmed_and_the_other_powers_do_not() {
    for (power, bullets) in Power::ALL.into_iter().zip([3, 2, 1, 0, 0]) {
        let (mut world, id) = with_power(Engineer, power);
        world.hold_fire(id, Vec2::X);
        world.run(0.4);
        assert_eq!(world.bullets.len(), bullets, "{power:?}");
    }
}

#[test]
fn spread_shot_fans_out() {
    let (mut world, id) = with_power(FleetAdmiral, Power::SpreadShot);
    world.fire_once(id, Vec2::X);
    world.step();
    let angles: Vec<f32> =
        world.bullets.iter().map(|bullet| (bullet.velocity.to_angle() * 100.0).round()).collect();
    assert_eq!(angles, [0.0, -20.0, 20.0]);
}

#[test]
fn rapid_fire_shoots_four_times_a_second() {
    let (mut world, id) = with_power(FleetAdmiral, Power::RapidFire);
    let target = world.add_ship(Team::Green, Engineer, 100.0, 0.0);
    world.hold_fire(id, Vec2::X);
    world.run(1.0);
    assert_eq!(world.hits(target), 2);
}

#[test]
fn a_missile_finds_an_enemy_off_its_line_unless_that_is_cloaked() {
    for (cloaked, hits) in [(false, 5), (true, 6)] {
        let (mut world, id) = with_power(FleetAdmiral, Power::HomingMissile);
        let target = world.add_ship(Team::Green, NightSniper, 450.0, 250.0);
        if cloaked {
            world.order(target, Order::ToggleCloak);
        }
        world.fire_once(id, Vec2::X);
        world.run(2.6);
        assert_eq!((world.hits(target), world.bullets.len()), (hits, 0));
    }
}

#[test]
fn a_shield_stops_bullets() {
    let (mut world, id) = with_power(Engineer, Power::Shield);
    let shooter = world.add_ship(Team::Green, FleetAdmiral, 200.0, 0.0);
    world.fire_once(shooter, Vec2::NEG_X);
    world.run(0.3);
    assert_eq!((world.hits(id), world.bullets.len()), (6, 0));
}

#[test]
fn a_speed_boost_adds_35_percent() {
    let (mut world, id) = with_power(Engineer, Power::SpeedBoost);
    world.thrust(id, Vec2::Y);
    world.run(1.0);
    assert_near(world.ship(id).position, vec2(0.0, 405.0));
}

#[test]
fn no_power_changes_who_wins_a_touch() {
    for power in Power::ALL {
        let (mut world, id) = with_power(Engineer, power);
        let winner = world.add_ship(Team::Green, ChiefOfficer, 79.0, 0.0);
        world.step();
        assert!(world.flies(winner) && !world.flies(id), "{power:?}");
    }
}

#[test]
fn each_deal_is_of_two_different_powers_by_chance_and_replaces_the_last() {
    let mut deals = std::collections::HashSet::new();
    for seed in [0, 1, 2, u64::MAX] {
        let mut world = World::with_extras(seed, ARTIFACTS);
        let deal = |_| {
            world.run(20.0);
            assert_eq!(world.artifacts.len(), 10);
            [0, 1].map(|index| world.artifacts[index].power)
        };
        let powers = [(); 4].map(deal);
        assert!(powers.iter().all(|[first, second]| first != second));
        assert!(powers.iter().any(|pair| *pair != powers[0]), "{powers:?}");
        assert!(deals.insert(powers), "another seed had the same");
    }
    assert!(
        Power::ALL.iter().all(|power| deals.iter().any(|deal| deal.as_flattened().contains(power)))
    );
}

#[test]
fn artifacts_lie_on_either_side_of_the_line_between_the_gates() {
    for planet in Planet::ALL {
        let [first, second] = Artifact::places(planet);
        assert_near(
            first.midpoint(second),
            planet.gate(Gate::Up).midpoint(planet.gate(Gate::Down)),
        );
        assert!((first.distance(second) - 0.96 * planet.radius()).abs() < 0.1);
    }
}

#[test]
fn a_ship_takes_an_artifact_that_it_touches_in_place_of_its_power() {
    for (planet, x, power) in [
        (Planet::Desert, 72.0, Power::RapidFire),
        (Planet::Desert, 72.1, Power::Shield),
        (Planet::Hive, 0.0, Power::Shield),
    ] {
        let (mut world, id) = with_power(Engineer, Power::Shield);
        world.lay(Artifact { power: Power::RapidFire, planet, position: vec2(x, 0.0) });
        world.step();
        assert!(world.ship(id).has(power), "{planet:?} {x}");
    }
}

#[test]
fn a_weapon_leaves_the_snipers_bullets_their_speed_but_for_a_missile() {
    let speeds = Power::ALL.map(|power| {
        RoundRules::of(Extras::default(), None).bullet_speed(NightSniper, Some(power)).unwrap()
    });
    assert_eq!(speeds, [1200.0, 1200.0, 450.0, 1200.0, 1200.0]);
}

/// Its velocity in the step in which it leaves along the x axis, with these ships about.
fn missile_among(ships: &[(Team, Planet, Vec2)]) -> Vec2 {
    let (mut world, id) = with_power(FleetAdmiral, Power::HomingMissile);
    for &(team, planet, position) in ships {
        let other = world.add_ship(team, Engineer, 0.0, 0.0);
        world.put(other, planet, position);
    }
    world.fire_once(id, Vec2::X);
    world.step();
    world.bullets[0].velocity
}

#[test]
fn a_missile_turns_2_radians_a_second_toward_the_nearest_enemy_that_its_shooter_sees() {
    let enemy = |x, y| (Team::Green, Planet::Desert, vec2(x, y));
    let turned = |side: f32| Vec2::from_angle(side * 2.0 / 60.0) * 450.0;
    // From the missile, which starts at the ship's nose, the second is the nearer.
    assert_near(missile_among(&[enemy(-100.0, -150.0), enemy(120.0, 150.0)]), turned(1.0));
    assert_near(missile_among(&[enemy(0.0, -150.0), enemy(0.0, 300.0)]), turned(-1.0));
    for ignored in [
        enemy(0.0, 351.0),
        (Team::Purple, Planet::Desert, vec2(0.0, 200.0)),
        (Team::Green, Planet::Hive, vec2(0.0, 200.0)),
    ] {
        assert_near(missile_among(&[ignored]), turned(0.0));
    }
}

#[test]
fn a_missile_ends_after_two_and_a_half_seconds_and_a_bullet_does_not() {
    for (power, is_spent) in [(Power::HomingMissile, true), (Power::RapidFire, false)] {
        let (mut world, id) = with_power(FleetAdmiral, power);
        world.fire_once(id, Vec2::X);
        world.step();
        world.bullets[0].velocity = Vec2::X;
        world.run_steps(149);
        assert_eq!(world.bullets.len(), 1);
        world.step();
        assert_eq!(world.bullets.is_empty(), is_spent);
    }
}
