//! What happens when ships of different teams touch.

use std::cmp::Ordering;

use rand::seq::SliceRandom;

use super::Character::{self, CoreCommander, Engineer, ReconDrone, StarCommander, StealthSquad};
use super::tuning::SHIP_RADIUS;
use super::{Clash, Defeat, Event, Fighter, News, PlayerId, World};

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
            let slot = player.ship()?.slot;
            Some((
                id,
                slot,
                Fighter {
                    name: player.name.clone(),
                    team: player.team,
                    character: slot.character(),
                },
            ))
        });
        // A nearer battle in this step may have been the end of one of them.
        let [Some(first), Some(second)] = fighters else { return };
        for ((id, slot, me), (_, _, opponent)) in [(&first, &second), (&second, &first)] {
            let (mine, theirs, opponent) =
                (me.character, opponent.character, opponent.name.clone());
            let result = battle(mine, theirs);
            self.revealed.push((me.team, *slot));
            self.events.push(Event::Fought { mine, theirs, result });
            self.tell(*id, News::Battle { result, mine, theirs, opponent: opponent.clone() });
            match result {
                BattleResult::Won => {
                    _ = self.players.entry(*id).and_modify(|player| player.feats.battles_won += 1)
                }
                BattleResult::Lost => self.destroy(*id, Defeat::Captured { by: opponent }),
                BattleResult::Drew => self.destroy(*id, Defeat::CommandersMet),
            }
        }
        self.clashes.push(Clash::new(self.round_time(), [first.2, second.2]));
    }
}
