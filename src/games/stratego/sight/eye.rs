//! Where a viewer looks from.

use glam::Vec2;

use crate::games::stratego::rules::tuning::GAME_AREA;
use crate::games::stratego::rules::{Gate, Planet, Player, PlayerId, Role, World, in_area};
use space_stratego::time::Steps;

/// The place that the player looks from: their ship, its wreck, or a teammate's ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    /// None for a camera that moves freely.
    pub pilot: Option<PlayerId>,
    pub planet: Planet,
    pub position: Vec2,
    pub velocity: Vec2,
    /// Whether each of [`Gate::BOTH`] works for this viewer.
    pub gates_work: [bool; 2],
    pub gate_cooldown: Steps,
    /// The size of the game area. On an upright screen it is turned, and shows no more than a wide one.
    pub reach: Vec2,
}

impl Eye {
    pub fn of_camera(planet: Planet, position: Vec2, velocity: Vec2) -> Self {
        Self {
            pilot: None,
            planet,
            position,
            velocity,
            gates_work: [true; 2],
            gate_cooldown: Steps(0),
            reach: GAME_AREA,
        }
    }

    pub(super) fn of(world: &World, player: &Player) -> Option<Self> {
        let (pilot, ship, velocity) = match &player.role {
            Role::Flying(ship) => (player.id, ship, ship.velocity),
            Role::Wrecked { ship, .. } => (player.id, ship, Vec2::ZERO),
            Role::Waiting | Role::Picked { .. } => {
                let teammate = world.watched_by(player)?;
                let ship = teammate.ship()?;
                (teammate.id, ship, ship.velocity)
            }
        };
        Some(Self {
            pilot: Some(pilot),
            planet: ship.planet,
            position: ship.position,
            velocity,
            gates_work: Gate::BOTH.map(|gate| ship.can_use(gate, world.now)),
            gate_cooldown: ship.gates_ready - world.now,
            reach: GAME_AREA,
        })
    }

    /// Shows both gates as shut while the teams deploy. Even a camera, which has no ship's cooldown, sees that.
    pub(super) fn heeding_deployment(self, world: &World) -> Self {
        if !world.is_deploying() {
            return self;
        }
        Self { gates_work: [false; 2], gate_cooldown: world.gates_open - world.now, ..self }
    }

    pub(super) fn sees(&self, planet: Planet, position: Vec2, radius: f32) -> bool {
        planet == self.planet && in_area(self.position, self.reach, position, radius)
    }
}
