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
    assert_eq!(world.news(target), Some(&News::OutOfHits));
    assert_eq!(world.hits(teammate), 6);
}

#[test]
fn the_fastest_bullet_never_skips_the_rim_of_an_oncoming_ship() {
    for offset in 0..25 {
        for (miss_by, hits) in [(44.9, 5), (45.1, 6)] {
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
fn a_bullet_hits_only_the_first_ship_in_its_way() {
    let (mut world, sniper, farther) = duel(NightSniper, vec2(303.0, 0.0));
    let nearer = world.add_ship(Team::Green, Engineer, 300.0, 0.0);
    world.fire_once(sniper, Vec2::X);
    world.run(1.0);
    assert_eq!([world.hits(nearer), world.hits(farther)], [5, 6]);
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
        assert_near(flight.last().unwrap(), end);
    }
}

#[test]
fn a_cannon_fires_every_2_s_at_the_nearest_ship_of_either_team_within_600() {
    for team in Team::BOTH {
        let mut world = World::in_game(1);
        let (near, far) =
            (world.add_ship(team, Engineer, 0.0, 0.0), world.add_ship(team, Engineer, 0.0, 0.0));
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
