//! Ships are hit and destroyed.

use glam::Vec2;

use super::escape::escapes;
use crate::games::stratego::rules::things::*;
use crate::games::stratego::rules::tuning::HITS;
use crate::games::stratego::rules::world::World;
use space_stratego::time::Steps;

/// Long enough to see what hit you.
const WRECK_TIME: Steps = Steps::seconds(1.5);

/// Takes one of the ship's hits.
pub fn hit(world: &mut World, id: PlayerId, position: Vec2, by: Attacker) {
    let Some((team, &Spacecraft { slot, planet, .. })) =
        world.player(id).and_then(|player| Some((player.team, player.ship()?)))
    else {
        return;
    };
    world.effects.push(Effect {
        kind: EffectKind::Hit,
        planet,
        position,
        cause: id,
        at: world.now,
    });
    let is_commander = slot == Slot::CORE_COMMANDER;
    let damage = if is_commander { 1 } else { world.rules().damage };
    let left = world.hits_left(team, slot).saturating_sub(damage);
    world.fleets[team].0[slot.index()] = left;
    world.hits_on_commander[team.other()] +=
        u32::from(is_commander && matches!(by, Attacker::Ship(_)));
    let is_fatal = left == 0 && !escapes(world, id);
    world.incidents.push(Incident::Hit { victim: slot.character(), by, is_fatal });
    if is_fatal {
        let by = match by {
            Attacker::Ship(shooter) => {
                world.players.entry(shooter).and_modify(|player| player.feats.captures += 1);
                world.player(shooter).map_or(Culprit::Leaver, |it| Culprit::Player(it.name.clone()))
            }
            Attacker::Enemy(enemy) => Culprit::Enemy(enemy),
        };
        let (time, victim) = (world.round_time(), world.players[&id].name.clone());
        world.downings.push(Downing { time, victim, team, by: by.clone() });
        world.tell(id, News::OutOfHits { by: by.clone() });
        destroy(world, id, Defeat::ShotDown { by });
    }
}

/// Takes a ship out of the round. If it is a Core Commander, its team suffers `defeat`.
pub fn destroy(world: &mut World, id: PlayerId, defeat: Defeat) {
    let returns = world.rules().returns_characters;
    let Some(player) = world.players.get_mut(&id) else { return };
    let Some(ship) = player.ship().cloned() else { return };
    if player.is_core_commander() {
        world.defeats[player.team] = Some(defeat);
    }
    world.fleets[player.team].0[ship.slot.index()] =
        if returns && !player.is_core_commander() { HITS } else { 0 };
    let Spacecraft { planet, position, .. } = ship;
    world.effects.push(Effect {
        kind: EffectKind::Explosion,
        planet,
        position,
        cause: id,
        at: world.now,
    });
    player.role = Role::Wrecked { ship, until: world.now + WRECK_TIME };
}
