//! Changes that no player can order: the host's, and the making of way for people.

use crate::games::stratego::rules::things::{Outcome, PlayerId, Role, Slot};
use crate::games::stratego::rules::world::World;

impl World {
    /// Two teammates trade characters, and ships if they fly.
    pub fn swap_roles(&mut self, first: PlayerId, second: PlayerId) {
        let [Some(of_first), Some(of_second)] =
            [first, second].map(|id| Some(self.player(id)?.role.clone()))
        else {
            return;
        };
        for (id, role) in [(first, of_second), (second, of_first)] {
            self.players.entry(id).and_modify(|player| (player.role, player.news) = (role, None));
        }
    }

    pub fn make_core_commander(&mut self, id: PlayerId) {
        let Some(team) = self.player(id).filter(|it| !it.is_reserve).map(|it| it.team) else {
            return;
        };
        match self.core_commander(team) {
            Some(holder) => self.swap_roles(holder.id, id),
            None if self.is_in_game() => {}
            None => {
                let role = Role::Picked { slot: Slot::CORE_COMMANDER, ready: self.now };
                self.players.entry(id).and_modify(|player| player.role = role);
            }
        }
    }

    /// A new world that has this one's teams, score and settings, and tells why its round is over.
    pub fn after_fault(&self) -> World {
        let &World { now, score, settings, goal, round, .. } = self;
        let mut world = World { now, score, settings, goal, round, ..World::new(self.seed) };
        for player in self.players.values() {
            let _ = world.join_as(player.id, &player.name, player.team, player.gives_way);
            world.players.entry(player.id).and_modify(|it| it.is_placed = player.is_placed);
        }
        world.finish(Outcome::Fault);
        world
    }
}
