use std::f32::consts::TAU;

use super::*;

fn placement(system: &SolarSystem, body: Body, time: Steps) -> Placement {
    system.placements(time).into_iter().find(|placement| placement.body == body).unwrap()
}

#[test]
fn each_seed_round_and_player_has_orbits_of_its_own_and_always_the_same() {
    let mut seen = Vec::new();
    for (seed, round) in
        [1 << 8, 3 << 8, u64::MAX].into_iter().flat_map(|seed| [0, 1, 2].map(|round| (seed, round)))
    {
        for player in (0..5).flat_map(|number| [PlayerId::Person(number), PlayerId::Bot(number)]) {
            let system = SolarSystem::new(seed, round, player);
            assert_eq!(system, SolarSystem::new(seed, round, player));
            assert!(!seen.contains(&system), "{seed} {round} {player:?}");
            seen.push(system);
        }
    }
}

#[test]
fn the_planets_circle_on_five_tilted_orbits_the_innermost_in_26_s_and_the_outer_more_slowly() {
    for seed in 0..10 {
        let system = SolarSystem::new(seed, 0, PURPLE_COMMANDER);
        let mut radii = Planet::ALL.map(|planet| {
            let [now, later] = [5.0, 6.0]
                .map(|time| placement(&system, Body::Planet(planet), Steps::seconds(time)));
            let untilted = |point: Vec2| point / vec2(1.0, 0.11);
            let (place, radius) = (untilted(now.position), untilted(now.position).length());
            let turning = TAU / (26.0 * (radius / 170.0).sqrt());
            assert_near(untilted(later.position), Vec2::from_angle(turning).rotate(place));
            assert_near(untilted(now.velocity), place.perp() * turning);
            radius.round() as u32
        });
        radii.sort_unstable();
        assert_eq!(radii, [170, 310, 430, 540, 640]);
    }
}

#[test]
fn nearer_bodies_come_later_and_look_larger_and_the_two_stars_face_each_other() {
    let system = SolarSystem::new(1, 0, PURPLE_COMMANDER);
    for time in (0..60).map(Steps::whole_seconds) {
        assert!(system.placements(time).is_sorted_by_key(|body| body.position.y));
        for Placement { body, position, radius, .. } in system.placements(time) {
            let plain =
                if let Body::Planet(planet) = body { planet.radius() * 0.041 } else { 27.0 };
            // The near side of the outermost orbit is a quarter larger.
            assert!((radius / plain - 1.0 - 0.25 * position.y / (640.0 * 0.11)).abs() < 0.001);
        }
        let [star, hole] =
            [Body::YellowStar, Body::BlackHole].map(|body| placement(&system, body, time));
        assert_near(star.position, -hole.position);
    }
}

#[test]
fn a_point_shows_if_it_is_in_the_frame_and_behind_no_nearer_body() {
    let mut star = placement(&SolarSystem::new(1, 0, PURPLE_COMMANDER), Body::YellowStar, Steps(0));
    (star.position, star.radius) = (vec2(100.0, 0.0), 30.0);
    let shows = |x| SolarSystem::shows(vec2(x, 0.0), &[star]);
    assert_eq!(
        [-351.0, -350.0, 69.0, 70.0, 100.0, 131.0].map(shows),
        [false, true, true, false, false, true]
    );
}
