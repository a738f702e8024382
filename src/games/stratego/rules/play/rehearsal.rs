//! A round that is set up by hand, to practise in.

use glam::Vec2;

use crate::games::stratego::rules::things::*;
use crate::games::stratego::rules::world::World;
use space_stratego::name::Name;
use space_stratego::time::Step;

impl World {
    /// A rehearsal has no extras and no deployment. Both Core Commanders must be put in before its first step.
    pub fn rehearsal() -> Self {
        let world = World::new(0);
        World { phase: Phase::InGame { since: world.now }, ..world }
    }

    /// A finished round as it stood at its end. It is only for viewing, and must not be stepped.
    pub fn last_moment(&self) -> Self {
        let mut world = self.clone();
        world.phase = Phase::InGame { since: Step(self.now.0 - self.round_time().0) };
        world
            .players
            .values_mut()
            .filter_map(Player::ship_mut)
            .for_each(|it| it.velocity = Vec2::ZERO);
        world
    }

    /// Adds a player who is in flight already, if their team has that character free.
    pub fn put_in_flight(
        &mut self,
        (id, name, team): (PlayerId, &Name, Team),
        character: Character,
        (planet, position): (Planet, Vec2),
    ) {
        let slot = self.free_slots(team).find(|slot| slot.character() == character);
        if let Some(slot) = slot.filter(|_| self.join(id, name, team).is_ok()) {
            let role = Role::Flying(Spacecraft::launch(slot, planet, position));
            self.players.entry(id).and_modify(|it| (it.role, it.pick_by) = (role, None));
        }
    }
}
