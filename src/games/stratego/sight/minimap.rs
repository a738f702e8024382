//! What a player sees of their own planet, and of the others in their solar system.

use super::{Dot, Eye, Onlooker};
use crate::games::stratego::rules::{
    Artifact, Body, Placement, Planet, Player, SolarSystem, World,
};

#[derive(Clone, Debug, PartialEq)]
pub struct MinimapSight {
    /// The ships on the eye's own planet.
    pub dots: Vec<Dot>,
    pub artifacts: Vec<Artifact>,
    /// The solar system, farthest first.
    pub bodies: Vec<BodySight>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BodySight {
    pub placement: Placement,
    /// None for a hidden planet, and for a body that is not a planet.
    pub dots: Option<Vec<Dot>>,
}

impl BodySight {
    pub fn planet(&self) -> Option<Planet> {
        if let Body::Planet(planet) = self.placement.body { Some(planet) } else { None }
    }
}

impl MinimapSight {
    pub(super) fn of(world: &World, player: &Player, eye: &Eye) -> Self {
        let placements = player.solar_system.placements(world.round_time());
        let body = |(index, &placement): (usize, &Placement)| {
            let nearer = &placements[index + 1..];
            let dots = match placement.body {
                _ if world.rules().has_fog => None,
                Body::Planet(planet) if SolarSystem::shows(placement.position, nearer) => {
                    let scale = placement.radius / planet.radius();
                    let is_shown = |dot: &Dot| {
                        SolarSystem::shows(placement.position + dot.position * scale, nearer)
                    };
                    Some(
                        Dot::all_on(world, planet, Onlooker::Player(player))
                            .filter(is_shown)
                            .collect(),
                    )
                }
                _ => None,
            };
            BodySight { placement, dots }
        };
        Self {
            dots: Dot::all_on(world, eye.planet, Onlooker::Player(player)).collect(),
            artifacts: world
                .artifacts
                .iter()
                .filter(|artifact| artifact.planet == eye.planet)
                .copied()
                .collect(),
            bodies: placements.iter().enumerate().map(body).collect(),
        }
    }
}
