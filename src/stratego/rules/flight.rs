//! One step of a round in progress.

use super::tuning::SHIP_RADIUS;
use super::{Bullet, Defeat, Effect, EffectKind, PlayerId, Role, Shooter, Spacecraft, Team, World};
use crate::time::Steps;

/// Long enough to see what hit you.
const WRECK_TIME: Steps = Steps::seconds(1.5);

impl World {
    pub(super) fn play(&mut self) {
        self.launch_ships();
        self.fly_ships();
        self.fight_battles();
        self.fire_guns();
        self.fire_cannons();
        self.fly_bullets();
    }

    /// Starts everyone who is ready where their Core Commander is.
    pub(super) fn launch_ships(&mut self) {
        for team in Team::BOTH {
            let commander = self.core_commander(team).and_then(|player| player.ship());
            let Some(&Spacecraft { planet, position, .. }) = commander else { continue };
            for player in self.players.values_mut().filter(|player| player.team == team) {
                match player.role {
                    Role::Picked { slot, ready } if ready <= self.now => {
                        player.role = Role::Flying(Spacecraft::launch(slot, planet, position));
                        player.news = None;
                    }
                    Role::Wrecked { until, .. } if until <= self.now => player.role = Role::Waiting,
                    _ => {}
                }
            }
        }
    }

    fn fly_ships(&mut self) {
        for player in self.players.values_mut() {
            let Role::Flying(ship) = &mut player.role else { continue };
            ship.fly(player.helm);
            let departure = (ship.planet, ship.position);
            if ship.warp(self.now) {
                for (planet, position) in [departure, (ship.planet, ship.position)] {
                    let kind = EffectKind::Warp;
                    self.effects.push(Effect {
                        kind,
                        planet,
                        position,
                        cause: player.id,
                        at: self.now,
                    });
                }
            }
        }
    }

    fn fire_guns(&mut self) {
        for player in self.players.values_mut() {
            let firing = std::mem::take(&mut player.trigger_pulled) || player.helm.firing;
            if firing
                && let Role::Flying(ship) = &mut player.role
                && let Some(speed) = ship.shoot(self.now)
            {
                self.bullets.push(Bullet {
                    shooter: Shooter::Ship {
                        id: player.id,
                        team: player.team,
                        last_seen: ship.position,
                    },
                    fired: self.now,
                    planet: ship.planet,
                    position: ship.position + ship.heading * SHIP_RADIUS,
                    velocity: ship.heading * speed,
                });
            }
        }
    }

    /// Takes a ship out of the round. If it is a Core Commander, its team suffers `defeat`.
    pub(super) fn destroy(&mut self, id: PlayerId, defeat: Defeat) {
        let Some(player) = self.players.get_mut(&id) else { return };
        let Some(ship) = player.ship().cloned() else { return };
        if player.is_core_commander() {
            self.defeats[player.team] = Some(defeat);
        }
        self.rosters[player.team].0[ship.slot.index()] = 0;
        let Spacecraft { planet, position, .. } = ship;
        self.effects.push(Effect {
            kind: EffectKind::Explosion,
            planet,
            position,
            cause: id,
            at: self.now,
        });
        player.role = Role::Wrecked { ship, until: self.now + WRECK_TIME };
    }
}
