//! Ships launch, fly and warp.

use crate::games::stratego::rules::things::*;
use crate::games::stratego::rules::world::World;

/// Starts everyone who is ready where their Core Commander is.
pub fn launch_ships(world: &mut World) {
    for team in Team::BOTH {
        let commander = world.core_commander(team).and_then(|player| player.ship());
        let Some(&Spacecraft { planet, position, .. }) = commander else { continue };
        for player in world.players.values_mut().filter(|player| player.team == team) {
            match player.role {
                Role::Picked { slot, ready } if ready <= world.now => {
                    player.role = Role::Flying(Spacecraft {
                        gates_ready: world.gates_open,
                        ..Spacecraft::launch(slot, planet, position)
                    });
                    player.news = None;
                    world.incidents.push(Incident::Launched(slot.character()));
                }
                Role::Wrecked { until, .. } if until <= world.now => player.role = Role::Waiting,
                _ => {}
            }
        }
    }
}

pub fn fly_ships(world: &mut World) {
    let webbed: Vec<PlayerId> = world
        .ships()
        .filter(|(_, ship)| world.is_webbed(ship))
        .map(|(player, _)| player.id)
        .collect();
    let rules = world.rules();
    for player in world.players.values_mut() {
        let Role::Flying(ship) = &mut player.role else { continue };
        ship.power.take_if(|(_, until)| world.now >= *until);
        ship.fly(player.helm, webbed.contains(&player.id), world.now);
        ship.burst(player.helm, rules, world.now);
        let departure = (ship.planet, ship.position);
        if ship.warp(world.now) {
            let ends = [departure, (ship.planet, ship.position)];
            world.effects.extend(Effect::of_warp(ends, player.id, world.now));
        }
    }
}
