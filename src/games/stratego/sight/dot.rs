//! A ship from afar. Cloaks and veils do their hiding here.

use glam::Vec2;

use super::Onlooker;
use crate::games::stratego::rules::{Character, Planet, Player, PlayerId, Spacecraft, Team, World};

/// All that a minimap tells of a ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dot {
    pub pilot: PlayerId,
    pub team: Team,
    /// None while it is veiled.
    pub character: Option<Character>,
    pub position: Vec2,
    pub velocity: Vec2,
}

impl Dot {
    pub(super) fn of(world: &World, player: &Player, ship: &Spacecraft, viewer: Onlooker) -> Self {
        let &Spacecraft { position, velocity, slot, .. } = ship;
        let is_known = !world.rules().veils_ranks
            || matches!(viewer, Onlooker::AllSeeing)
            || matches!(viewer, Onlooker::Player(viewer) if viewer.team == player.team)
            || world.revealed.contains(&(player.team, slot));
        Self {
            pilot: player.id,
            team: player.team,
            character: is_known.then(|| slot.character()),
            position,
            velocity,
        }
    }

    /// A cloaked ship shows only on its own player's minimap. While the teams deploy, players see only their own team's
    /// ships.
    pub(super) fn all_on(
        world: &World,
        planet: Planet,
        viewer: Onlooker,
    ) -> impl Iterator<Item = Self> {
        let sees_through_cloak = move |player: &Player| match viewer {
            Onlooker::Player(viewer) => viewer.id == player.id,
            Onlooker::Spectator => false,
            Onlooker::AllSeeing => true,
        };
        let is_deploying_unseen = move |player: &Player| {
            matches!(viewer, Onlooker::Player(viewer) if viewer.team != player.team)
                && world.is_deploying()
        };
        world
            .ships()
            .filter(move |(player, ship)| {
                world.is_in_game()
                    && ship.planet == planet
                    && (!ship.cloaked || sees_through_cloak(player))
                    && !is_deploying_unseen(player)
            })
            .map(move |(player, ship)| Self::of(world, player, ship, viewer))
    }

    pub fn is_core_commander(&self) -> bool {
        self.character == Some(Character::CoreCommander)
    }
}
