//! The allowance for a turn that a player on a slow connection has not seen.

use super::*;

const LAG: Steps = Steps(10);

/// Whether an enemy who flies at a still ship, and stops this far from its middle, has to fight it.
fn fights(distance: f32, lags: [Steps; 2]) -> bool {
    let mut world = World::in_game(1);
    let still = world.add_ship(Team::Purple, FleetAdmiral, 0.0, 0.0);
    let comer = world.add_ship(Team::Green, ShipCaptain, distance + ShipCaptain.speed(), 0.0);
    for (id, lag) in [still, comer].into_iter().zip(lags) {
        world.players.get_mut(&id).unwrap().lag = lag;
    }
    world.thrust(comer, Vec2::NEG_X);
    world.run(1.0);
    world.thrust(comer, Vec2::ZERO);
    world.run(1.0);
    world.players[&comer].ship().is_none()
}

#[test]
fn a_ship_that_stops_short_touches_one_who_sees_it_fly_on_but_by_no_more_than_40_u() {
    assert_eq!([81.0, 119.0, 121.0].map(|it| fights(it, [LAG, Steps(0)])), [true, true, false]);
    let flown = ShipCaptain.speed() * Steps(3).as_seconds();
    let near_misses = [79.0 + flown, 81.0 + flown];
    assert_eq!(near_misses.map(|it| fights(it, [Steps(3), Steps(0)])), [true, false]);
}

#[test]
fn nobody_is_allowed_for_their_own_turn_or_with_no_lag() {
    assert!(fights(79.0, [Steps(0); 2]));
    assert!(!fights(81.0, [Steps(0); 2]) && !fights(81.0, [Steps(0), LAG]));
}

#[test]
fn a_shot_hits_a_ship_that_has_dodged_too_late_for_the_shooter_to_see() {
    let hits_left = |lag, steps_before_dodging| {
        let mut world = World::in_game(1);
        let shooter = world.add_ship(Team::Purple, FleetAdmiral, 0.0, 0.0);
        let target = world.add_ship(Team::Green, ShipCaptain, 400.0, 50.0);
        world.players.get_mut(&shooter).unwrap().lag = lag;
        world.fire_once(shooter, Vec2::X);
        (0..steps_before_dodging).for_each(|_| world.step());
        world.thrust(target, Vec2::Y);
        world.run(1.0);
        world.hits(target)
    };
    assert_eq!([hits_left(Steps(0), 29), hits_left(LAG, 29), hits_left(LAG, 15)], [6, 5, 6]);
}
