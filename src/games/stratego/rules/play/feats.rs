//! Counts what players do in a round, for its honours and the match's.

use crate::games::stratego::rules::things::*;
use crate::games::stratego::rules::tuning::ALARM_RANGE;
use crate::games::stratego::rules::world::World;
use space_stratego::time::Steps;

pub fn count_feats(world: &mut World) {
    for player in world.players.values_mut() {
        let is_aloft = player.ship().is_some() && !player.is_core_commander();
        let feats = &mut player.feats;
        feats.flight = Steps(if is_aloft { feats.flight.0 + 1 } else { 0 });
        feats.longest_flight = feats.longest_flight.max(feats.flight);
    }
    if world.now.is_every(Steps::whole_seconds(1)) {
        Team::BOTH.into_iter().for_each(|team| count_guards_and_scouts(world, team));
    }
}

fn count_guards_and_scouts(world: &mut World, team: Team) {
    let commander = world.core_commander(team).and_then(Player::ship);
    let Some(&Spacecraft { planet: home, position, .. }) = commander else { return };
    let is_invaded = world.ships().any(|(player, ship)| player.team != team && ship.planet == home);
    for player in world.players.values_mut().filter(|it| it.team == team && !it.is_core_commander())
    {
        let Role::Flying(ship) = &player.role else { continue };
        if ship.planet != home {
            player.feats.planets_scouted[ship.planet.index()] = true;
        } else if is_invaded && ship.position.distance(position) <= ALARM_RANGE {
            player.feats.seconds_on_guard += 1;
        }
    }
}
