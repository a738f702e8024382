//! Early in a round, a Core Commander that would be lost warps away instead.

use rand::seq::IndexedRandom;

use crate::games::stratego::rules::things::*;
use crate::games::stratego::rules::tuning::{GATE_COOLDOWN, HITS};
use crate::games::stratego::rules::world::World;

/// Returns whether the player's ship got away. It comes out whole, but without its guards.
pub fn escapes(world: &mut World, id: PlayerId) -> bool {
    let player = &world.players[&id];
    let is_able = player.is_core_commander() && world.escape_left().is_some();
    let (team, Some(ship)) = (player.team, player.ship().filter(|_| is_able)) else { return false };
    let departure = (ship.planet, ship.position);
    let refuge = refuge(world, team, departure.0);
    let (now, arrival) = (world.now, (refuge.planet, refuge.position()));
    world.effects.extend(Effect::of_warp([departure, arrival], id, now));
    for player in world.players.values_mut() {
        let Role::Flying(ship) = &mut player.role else { continue };
        if player.id == id {
            (ship.planet, ship.position) = arrival;
            (ship.inside_gate, ship.gates_ready) =
                (None, world.gates_open.max(now + GATE_COOLDOWN));
        }
        let is_friend = player.team == team;
        let news = if is_friend { News::Escaped(refuge.planet) } else { News::EnemyEscaped };
        player.news = Some((now, news));
    }
    world.fleets[team].0[Slot::CORE_COMMANDER.index()] = HITS;
    world.incidents.push(Incident::Escaped);
    true
}

/// A starting place on another planet, which has as few enemies as any.
fn refuge(world: &mut World, team: Team, from: Planet) -> Start {
    let enemies = |planet| {
        world.ships().filter(|(player, ship)| player.team != team && ship.planet == planet).count()
    };
    let others = Planet::ALL.into_iter().filter(|&planet| planet != from);
    let fewest = others.clone().map(enemies).min();
    let quiet = others.filter(|&planet| Some(enemies(planet)) == fewest);
    let starts =
        Vec::from_iter(quiet.flat_map(|planet| Gate::BOTH.map(|gate| Start { planet, gate })));
    *starts.choose(&mut world.rng).expect("there are other planets")
}
