//! Artifacts, which lie on the planets and give a power for a while.

use glam::Vec2;
use rand::seq::IndexedRandom;

use super::tuning::*;
use super::{Effect, EffectKind, Event, Gate, Planet, Role, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Power {
    SpreadShot,
    RapidFire,
    HomingMissile,
    Shield,
    SpeedBoost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Artifact {
    pub power: Power,
    pub planet: Planet,
    pub position: Vec2,
}

impl Power {
    pub const ALL: [Power; 5] = [
        Power::SpreadShot,
        Power::RapidFire,
        Power::HomingMissile,
        Power::Shield,
        Power::SpeedBoost,
    ];

    pub fn is_weapon(self) -> bool {
        !matches!(self, Power::Shield | Power::SpeedBoost)
    }
}

impl Artifact {
    /// Each is as far from one gate as from the other.
    pub fn places(planet: Planet) -> [Vec2; 2] {
        let [up, down] = Gate::BOTH.map(|gate| planet.gate(gate));
        let across = (up - down).perp().normalize() * ARTIFACT_OFFSET * planet.radius();
        [across, -across].map(|offset| up.midpoint(down) + offset)
    }
}

impl World {
    /// All planets get the same two at the same moment, so no side is luckier.
    pub(super) fn deal_artifacts(&mut self) {
        let time = self.round_time().0.checked_sub(FIRST_ARTIFACTS.0);
        if !self.settings.extras.artifacts
            || !time.is_some_and(|time| time.is_multiple_of(ARTIFACT_PERIOD.0))
        {
            return;
        }
        let powers: Vec<Power> = Power::ALL.sample(&mut self.chance(), 2).copied().collect();
        for planet in Planet::ALL {
            for (position, &power) in Artifact::places(planet).into_iter().zip(&powers) {
                self.lay(Artifact { power, planet, position });
            }
        }
    }

    /// In place of any that lay there.
    pub(super) fn lay(&mut self, artifact: Artifact) {
        self.artifacts
            .retain(|old| (old.planet, old.position) != (artifact.planet, artifact.position));
        self.artifacts.push(artifact);
    }

    pub(super) fn take_artifacts(&mut self) {
        let reach = (ARTIFACT_RADIUS + SHIP_RADIUS).powi(2);
        let mut claims = Vec::new();
        for (player, ship) in self.ships() {
            let distances = self.artifacts.iter().filter(|artifact| artifact.planet == ship.planet);
            let distances = distances.map(|artifact| {
                (artifact.position.distance_squared(ship.position), player.id, *artifact)
            });
            claims.extend(distances.filter(|(distance, ..)| *distance <= reach));
        }
        claims.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, id, artifact @ Artifact { power, planet, position }) in claims {
            if let Some(index) = self.artifacts.iter().position(|lying| *lying == artifact)
                && let Some(Role::Flying(ship)) =
                    self.players.get_mut(&id).map(|player| &mut player.role)
            {
                ship.power = Some((power, self.now + POWER_TIME));
                self.artifacts.remove(index);
                self.effects.push(Effect {
                    kind: EffectKind::Pickup,
                    planet,
                    position,
                    cause: id,
                    at: self.now,
                });
                self.events.push(Event::Took(power));
            }
        }
    }
}
