//! What a whole team knows of its own Core Commander in flight.

use glam::Vec2;

use super::{Dot, Onlooker};
use crate::games::stratego::rules::tuning::ALARM_RANGE;
use crate::games::stratego::rules::{Planet, Team, World};
use space_stratego::time::Steps;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CommanderSight {
    pub planet: Planet,
    /// Known only to a viewer on the same planet.
    pub position: Option<Vec2>,
    /// An enemy that shows on the Core Commander's radar is within alarm range.
    pub is_threatened: bool,
    /// Its player's connection has dropped, and has this long to come back.
    pub leaves_in: Option<Steps>,
}

impl CommanderSight {
    pub(super) fn of(world: &World, team: Team) -> Option<Self> {
        let commander = world.core_commander(team)?;
        let ship = commander.ship()?;
        let is_threat =
            |dot: Dot| dot.team != team && dot.position.distance(ship.position) <= ALARM_RANGE;
        Some(Self {
            planet: ship.planet,
            position: Some(ship.position),
            is_threatened: Dot::all_on(world, ship.planet, Onlooker::Player(commander))
                .any(is_threat),
            leaves_in: commander.leaves.map(|leaves| leaves - world.now),
        })
    }

    pub(super) fn seen_from(self, planet: Planet) -> Self {
        Self { position: self.position.filter(|_| planet == self.planet), ..self }
    }
}
