use super::*;

fn duel(shooter: Character, target_at: Vec2) -> (World, PlayerId, PlayerId) {
    let mut world = World::in_game(1);
    let shooter = world.add_ship(Team::Purple, shooter, 0.0, 0.0);
    let target = world.add_ship(Team::Green, ShipCaptain, target_at.x, target_at.y);
    (world, shooter, target)
}

/// The steps, from 1, in which a new bullet appears.
fn shots(world: &mut World, steps: u64) -> Vec<u64> {
    let fired = |_: &u64| {
        world.step();
        world.bullets.iter().any(|bullet| bullet.fired == world.now)
    };
    (1..=steps).filter(fired).collect()
}

#[test]
fn those_with_a_gun_shoot_at_600_and_the_sniper_at_1200() {
    let speed = |character| {
        let mut world = World::in_game(1);
        let id = if character == CoreCommander {
            PURPLE_COMMANDER
        } else {
            world.add_ship(Team::Purple, character, 0.0, 0.0)
        };
        world.fire_once(id, Vec2::X);
        world.step();
        world.bullets.first().map_or(0.0, |bullet| bullet.velocity.x)
    };
    assert_eq!(
        Character::ALL.map(speed),
        [600.0, 600.0, 600.0, 0.0, 600.0, 600.0, 0.0, 1200.0, 0.0, 0.0, 0.0, 0.0]
    );
}

#[test]
fn shots_are_0_6_s_apart_however_fast_one_taps() {
    let (mut world, shooter, _) = duel(FleetAdmiral, vec2(0.0, 900.0));
    world.hold_fire(shooter, Vec2::X);
    assert_eq!(shots(&mut world, 80), [1, 37, 73]);
    world.fire_once(shooter, Vec2::X);
    world.fire_once(shooter, Vec2::X);
    assert!(shots(&mut world, 80).is_empty());
}

#[test]
fn a_cloaked_sniper_cannot_shoot() {
    let (mut world, sniper, _) = duel(NightSniper, vec2(0.0, 900.0));
    world.order(sniper, Order::ToggleCloak);
    world.hold_fire(sniper, Vec2::X);
    assert!(shots(&mut world, 60).is_empty());
    world.order(sniper, Order::ToggleCloak);
    assert_eq!(shots(&mut world, 1), [1]);
}

#[test]
fn the_sixth_hit_destroys_a_ship_and_bullets_pass_through_teammates() {
    let (mut world, shooter, target) = duel(FleetAdmiral, vec2(400.0, 0.0));
    let teammate = world.add_ship(Team::Purple, Engineer, 200.0, 0.0);
    for left in (0..6).rev() {
        assert_eq!(world.hits(target), left + 1);
        world.fire_once(shooter, Vec2::X);
        world.run(1.0);
    }
    assert!(!world.flies(target) && world.bullets.is_empty());
    let by = Culprit::Player(world.players[&shooter].name.clone());
    assert_eq!(world.news(target), Some(&News::OutOfHits { by }));
    assert_eq!(world.hits(teammate), 6);
}

#[test]
fn the_fastest_bullet_never_skips_the_rim_of_an_oncoming_ship() {
    for offset in 0..25 {
        for (miss_by, hits) in [(54.9, 5), (55.1, 6)] {
            let (mut world, sniper, target) =
                duel(NightSniper, vec2(400.0 + offset as f32, miss_by));
            world.thrust(target, Vec2::NEG_X);
            world.fire_once(sniper, Vec2::X);
            world.run(0.5);
            assert_eq!(world.hits(target), hits, "{offset} {miss_by}");
        }
    }
}

#[test]
fn a_bots_shot_gets_no_allowance() {
    for (miss_by, hits) in [(44.9, 5), (45.1, 6)] {
        let (mut world, sniper, target) = duel(NightSniper, vec2(400.0, miss_by));
        world.fire_once(sniper, Vec2::X);
        world.step();
        let Shooter::Ship { id, .. } = &mut world.bullets[0].shooter else { panic!() };
        *id = PlayerId::Bot(0);
        world.run(0.5);
        assert_eq!(world.hits(target), hits, "{miss_by}");
    }
}

#[test]
fn a_bullet_hits_only_the_first_ship_in_its_way() {
    for (x, hits) in [(300.0, [6, 5]), (304.0, [5, 6])] {
        let (mut world, sniper, captain) = duel(NightSniper, vec2(303.0, 0.0));
        let engineer = world.add_ship(Team::Green, Engineer, x, 0.0);
        world.fire_once(sniper, Vec2::X);
        world.run(1.0);
        assert_eq!([world.hits(captain), world.hits(engineer)], hits);
    }
}

#[test]
fn a_bullet_ends_on_leaving_the_game_area_or_the_planet() {
    for (from, aim, end) in [
        (Vec2::ZERO, Vec2::X, vec2(600.0, 0.0)),
        (Vec2::ZERO, Vec2::NEG_Y, vec2(0.0, -350.0)),
        (vec2(-1100.0, 0.0), Vec2::NEG_X, vec2(-1300.0, 0.0)),
    ] {
        let (mut world, shooter, _) = duel(FleetAdmiral, vec2(0.0, 900.0));
        world.put(shooter, Planet::Desert, from);
        world.fire_once(shooter, aim);
        let flight = std::iter::from_fn(|| {
            world.step();
            world.bullets.first().map(|bullet| bullet.position)
        });
        assert_near(flight.take(600).last().unwrap(), end);
    }
}

#[test]
fn a_cannon_fires_every_2_s_at_the_nearest_ship_of_either_team_within_600() {
    for team in Team::BOTH {
        let mut world = World::in_game(1);
        let mut ships = [(); 2].map(|_| world.add_ship(team, Engineer, 0.0, 0.0));
        // Who joined first must not matter.
        ships.rotate_left(team as usize);
        let [near, far] = ships;
        // Only the first cannon's post is in reach of these.
        world.put(near, Planet::Rock, vec2(-330.0, -700.0));
        world.put(far, Planet::Rock, vec2(-790.0, -400.0));
        assert_eq!(shots(&mut world, 300), [1, 121, 241]);
        assert_eq!([world.hits(near), world.hits(far)], [3, 6]);
    }
}

#[test]
fn cannons_drift_around_their_posts_and_leave_distant_ships_alone() {
    let mut world = World::in_game(1);
    let id = world.add_ship(Team::Green, Engineer, 0.0, 0.0);
    world.put(id, Planet::Rock, vec2(560.0, -700.0));
    let before = world.cannons;
    assert!(shots(&mut world, 1000).is_empty());
    for ((before, after), post) in before.iter().zip(world.cannons).zip(tuning::CANNON_POSTS) {
        assert!(
            before.position.distance(after.position) > 10.0 && after.position.distance(post) < 61.0
        );
    }
}

#[test]
fn the_cannons_circle_their_posts_in_12_s_a_third_of_a_turn_apart() {
    let mut world = World::in_game(1);
    let offsets = |world: &World| {
        [0, 1, 2].map(|index| world.cannons[index].position - tuning::CANNON_POSTS[index])
    };
    world.run(10.0);
    let before = offsets(&world);
    world.run(4.0);
    for (index, offset) in offsets(&world).into_iter().enumerate() {
        assert_near(offset, before[(index + 1) % 3]);
        assert_near(offset, Vec2::from_angle(std::f32::consts::TAU / 3.0).rotate(before[index]));
        assert!((offset.length() - 60.0).abs() < 0.01);
    }
    let before = world.cannons[0].position;
    world.step();
    assert_near(world.cannons[0].velocity, (world.cannons[0].position - before) * 60.0);
}

#[test]
fn a_cannonball_leaves_the_barrel_at_600() {
    let mut world = World::in_game(1);
    world.put(PURPLE_COMMANDER, Planet::Rock, vec2(-330.0, -800.0));
    world.step();
    let (cannon, ball) = (world.cannons[0], world.bullets[0]);
    let way = (vec2(-330.0, -800.0) - cannon.position).normalize();
    assert_near(ball.velocity, way * 600.0);
    assert_near(ball.position, cannon.position + way * (36.0 + 10.0));
}

#[test]
fn a_trigger_that_is_let_go_between_two_steps_shoots_only_if_it_was_pulled_since_the_last() {
    let (mut world, shooter, _) = duel(FleetAdmiral, vec2(0.0, 900.0));
    world.thrust(shooter, Vec2::ZERO);
    assert!(shots(&mut world, 1).is_empty());
    world.hold_fire(shooter, Vec2::X);
    assert_eq!(shots(&mut world, 36), [1]);
    world.fire_once(shooter, Vec2::Y);
    assert!(shots(&mut world, 1).is_empty());
    world.fire_once(shooter, Vec2::Y);
    assert_eq!(shots(&mut world, 1), [1]);
}

#[test]
fn a_guard_on_top_of_its_core_commander_takes_the_bullet() {
    let (mut world, shooter, guard) = duel(FleetAdmiral, vec2(300.0, 0.0));
    world.put(GREEN_COMMANDER, Planet::Desert, vec2(300.0, 0.0));
    world.fire_once(shooter, Vec2::X);
    world.run(1.0);
    assert_eq!([world.hits(guard), world.hits(GREEN_COMMANDER)], [5, 6]);
}

#[test]
fn a_hit_shows_where_the_bullet_first_touched_a_ship_that_crosses_its_path() {
    let (mut world, sniper, target) = duel(NightSniper, vec2(300.0, -40.0));
    world.thrust(target, Vec2::Y);
    world.fire_once(sniper, Vec2::X);
    world.steps_until(|world| world.bullets.is_empty());
    // After t seconds they are (260 - 1200 t, 300 t - 40) apart, and that is 55 u at t = 0.17186.
    assert_near(world.effects[0].position, vec2(246.23, 0.0));
}

#[test]
fn a_bullet_outlives_its_shooter_but_not_their_warp() {
    for (warps, hits) in [(false, 5), (true, 6)] {
        let (mut world, shooter, target) = duel(FleetAdmiral, vec2(400.0, 0.0));
        world.fire_once(shooter, Vec2::X);
        world.step();
        match warps {
            true => world.put(shooter, Planet::Hive, Vec2::ZERO),
            false => world.leave(shooter),
        }
        world.run(1.0);
        assert_eq!(world.hits(target), hits);
    }
}

#[test]
fn a_circle_is_in_the_game_area_if_any_part_of_it_is() {
    let center = vec2(100.0, -200.0);
    for (offset, is_in) in [
        (vec2(650.0, 0.0), true),
        (vec2(-650.1, 0.0), false),
        (vec2(-630.0, 390.0), true),
        (vec2(630.0, -390.1), false),
    ] {
        assert_eq!(in_game_area(center, center + offset, 50.0), is_in, "{offset}");
    }
}
