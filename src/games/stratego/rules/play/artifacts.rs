//! Artifacts are dealt and taken.

use rand::seq::IndexedRandom;

use crate::games::stratego::rules::things::*;
use crate::games::stratego::rules::tuning::*;
use crate::games::stratego::rules::world::World;

/// All planets get the same two artifacts at the same moment, so no side is luckier.
pub fn deal_artifacts(world: &mut World) {
    let time = world.round_time().0.checked_sub(FIRST_ARTIFACTS.0);
    if !world.settings.extras.artifacts
        || !time.is_some_and(|time| time.is_multiple_of(ARTIFACT_PERIOD.0))
    {
        return;
    }
    let powers: Vec<Power> = Power::ALL.sample(&mut world.chance(), 2).copied().collect();
    for planet in Planet::ALL {
        for (position, &power) in Artifact::places(planet).into_iter().zip(&powers) {
            world.lay(Artifact { power, planet, position });
        }
    }
}

pub fn take_artifacts(world: &mut World) {
    let reach = (ARTIFACT_RADIUS + SHIP_RADIUS).powi(2);
    let mut claims = Vec::new();
    for (player, ship) in world.ships() {
        let distances = world.artifacts.iter().filter(|artifact| artifact.planet == ship.planet);
        let distances = distances.map(|artifact| {
            (artifact.position.distance_squared(ship.position), player.id, *artifact)
        });
        claims.extend(distances.filter(|(distance, ..)| *distance <= reach));
    }
    claims.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (_, id, artifact @ Artifact { power, planet, position }) in claims {
        if let Some(index) = world.artifacts.iter().position(|lying| *lying == artifact)
            && let Some(Role::Flying(ship)) =
                world.players.get_mut(&id).map(|player| &mut player.role)
        {
            ship.power = Some((power, world.now + POWER_TIME));
            world.artifacts.remove(index);
            world.effects.push(Effect {
                kind: EffectKind::Pickup,
                planet,
                position,
                cause: id,
                at: world.now,
            });
            world.incidents.push(Incident::Took(power));
        }
    }
}
