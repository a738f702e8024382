//! What happens when ships of different teams touch.

use std::cmp::Ordering;

use rand::seq::SliceRandom;

use super::Character::{self, CoreCommander, Engineer, ReconDrone, StarCommander, StealthSquad};
use super::tuning::SHIP_RADIUS;
use super::{Defeat, Event, News, PlayerId, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BattleResult {
    Won,
    Lost,
    Drew,
}

/// How a battle ends for `mine`.
pub fn battle(mine: Character, theirs: Character) -> BattleResult {
    match (mine, theirs) {
        (CoreCommander, CoreCommander) => BattleResult::Drew,
        (_, CoreCommander) | (Engineer, ReconDrone) | (StealthSquad, StarCommander) => {
            BattleResult::Won
        }
        (CoreCommander, _) | (ReconDrone, Engineer) | (StarCommander, StealthSquad) => {
            BattleResult::Lost
        }
        (ReconDrone, _) | (_, ReconDrone) => BattleResult::Drew,
        _ => match mine.rank().cmp(&theirs.rank()) {
            Ordering::Greater => BattleResult::Won,
            Ordering::Less => BattleResult::Lost,
            Ordering::Equal => BattleResult::Drew,
        },
    }
}

struct Contact {
    players: [PlayerId; 2],
    distance: f32,
    commanders: usize,
}

impl World {
    pub(super) fn fight_battles(&mut self) {
        let mut contacts = self.contacts();
        // Chance settles what distance and guarding do not, so that joining first is no help.
        contacts.shuffle(&mut self.rng);
        contacts.sort_by(|a, b| {
            a.distance.total_cmp(&b.distance).then(a.commanders.cmp(&b.commanders))
        });
        for contact in contacts {
            self.fight(contact.players);
        }
    }

    fn contacts(&self) -> Vec<Contact> {
        let ships: Vec<_> = self.ships().collect();
        let mut contacts = Vec::new();
        for (index, (first, a)) in ships.iter().enumerate() {
            for (second, b) in &ships[index + 1..] {
                if first.team == second.team || a.planet != b.planet {
                    continue;
                }
                let distance = a.position.distance(b.position);
                if distance <= 2.0 * SHIP_RADIUS {
                    let commanders =
                        [a, b].iter().filter(|ship| ship.character() == CoreCommander).count();
                    contacts.push(Contact { players: [first.id, second.id], distance, commanders });
                }
            }
        }
        contacts
    }

    fn fight(&mut self, players: [PlayerId; 2]) {
        let fighters = players.map(|id| {
            let player = self.player(id)?;
            Some((id, player.ship()?.character(), player.name.clone()))
        });
        // A nearer battle in this step may have been the end of one of them.
        let [Some(first), Some(second)] = fighters else { return };
        let slots = players
            .map(|id| self.player(id).and_then(|player| Some((player.team, player.slot()?))));
        self.revealed.extend(slots.into_iter().flatten());
        for ((id, mine, _), (_, theirs, opponent)) in [(&first, &second), (&second, &first)] {
            let result = battle(*mine, *theirs);
            let news =
                News::Battle { result, mine: *mine, theirs: *theirs, opponent: opponent.clone() };
            self.tell(*id, news);
            self.events.push(Event::Fought { mine: *mine, theirs: *theirs, result });
            match result {
                BattleResult::Won => {}
                BattleResult::Lost => self.destroy(*id, Defeat::Captured { by: opponent.clone() }),
                BattleResult::Drew => self.destroy(*id, Defeat::CommandersMet),
            }
        }
    }
}
