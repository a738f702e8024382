//! What happens when ships of different teams touch.

use rand::seq::SliceRandom;

use super::damage::destroy;
use super::escape::escapes;
use crate::games::stratego::rules::things::Character::CoreCommander;
use crate::games::stratego::rules::things::*;
use crate::games::stratego::rules::tuning::{MAX_TOUCH_DRIFT, SHIP_RADIUS};
use crate::games::stratego::rules::world::World;

struct Contact {
    players: [PlayerId; 2],
    distance: f32,
    commanders: usize,
}

pub fn fight_battles(world: &mut World) {
    let mut contacts = contacts(world);
    // Chance settles what distance and guarding do not, so that joining first is no help.
    contacts.shuffle(&mut world.rng);
    contacts
        .sort_by(|a, b| a.distance.total_cmp(&b.distance).then(a.commanders.cmp(&b.commanders)));
    for contact in contacts {
        fight(world, contact.players);
    }
}

fn contacts(world: &World) -> Vec<Contact> {
    let ships: Vec<_> = world.ships().collect();
    let mut contacts = Vec::new();
    for (index, (first, a)) in ships.iter().enumerate() {
        for (second, b) in &ships[index + 1..] {
            if first.team == second.team || a.planet != b.planet {
                continue;
            }
            let touches = |viewer: &Player, own: &Spacecraft, other: &Spacecraft| {
                let places = other.places_for(viewer.lag, MAX_TOUCH_DRIFT, world.now);
                places.iter().any(|place| own.position.distance(*place) <= 2.0 * SHIP_RADIUS)
            };
            if touches(first, a, b) || touches(second, b, a) {
                let distance = a.position.distance(b.position);
                let commanders =
                    [a, b].iter().filter(|ship| ship.character() == CoreCommander).count();
                contacts.push(Contact { players: [first.id, second.id], distance, commanders });
            }
        }
    }
    contacts
}

fn fight(world: &mut World, players: [PlayerId; 2]) {
    let fighters = players.map(|id| {
        let player = world.player(id)?;
        let ship = player.ship()?.clone();
        let character = ship.character();
        Some((id, ship, Fighter { name: player.name.clone(), team: player.team, character }))
    });
    // An earlier battle in this step may have destroyed one of the two ships.
    let [Some(first), Some(second)] = fighters else { return };
    // Or an earlier one has made a Core Commander escape.
    if first.1.planet != second.1.planet {
        return;
    }
    for ((id, ship, me), (_, _, opponent)) in [(&first, &second), (&second, &first)] {
        let hits = world.hits_left(me.team, ship.slot);
        if battle(me.character, opponent.character) == BattleResult::Lost && escapes(world, *id) {
            world.hits_on_commander[opponent.team] += u32::from(hits);
            world.revealed.push((me.team, ship.slot));
            return;
        }
    }
    for ((id, ship, me), (_, _, opponent)) in [(&first, &second), (&second, &first)] {
        let (mine, theirs, opponent) = (me.character, opponent.character, opponent.name.clone());
        let result = battle(mine, theirs);
        world.revealed.push((me.team, ship.slot));
        world.incidents.push(Incident::Fought { mine, theirs, result });
        world.tell(*id, News::Battle { result, mine, theirs, opponent: opponent.clone() });
        match result {
            BattleResult::Won => {
                world.players.entry(*id).and_modify(|Player { feats, .. }| {
                    feats.battles_won += 1;
                    feats.captures += 1;
                });
            }
            BattleResult::Lost => destroy(world, *id, Defeat::Captured { by: opponent }),
            BattleResult::Drew => destroy(world, *id, Defeat::CommandersMet),
        }
    }
    let planet = first.1.planet;
    let sides = [first, second].map(|(_, ship, fighter)| (fighter, ship.position.as_ivec2()));
    world.clashes.push(Clash::new(world.round_time(), planet, sides));
}
