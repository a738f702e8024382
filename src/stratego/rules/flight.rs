//! One step of a round in progress.

use glam::Vec2;

use super::tuning::{SHIP_RADIUS, SPREAD_ANGLE};
use super::*;
use crate::time::Steps;

/// Long enough to see what hit you.
const WRECK_TIME: Steps = Steps::seconds(1.5);

impl World {
    pub(super) fn play(&mut self) {
        self.launch_ships();
        self.fly_ships();
        self.count_flight_times();
        self.fight_battles();
        self.deal_artifacts();
        self.take_artifacts();
        self.rouse_enemies();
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
                        self.events.push(Event::Launched(slot.character()));
                    }
                    Role::Wrecked { until, .. } if until <= self.now => player.role = Role::Waiting,
                    _ => {}
                }
            }
        }
    }

    fn fly_ships(&mut self) {
        let webbed: Vec<PlayerId> = self
            .ships()
            .filter(|(_, ship)| self.is_webbed(ship))
            .map(|(player, _)| player.id)
            .collect();
        for player in self.players.values_mut() {
            let Role::Flying(ship) = &mut player.role else { continue };
            ship.power.take_if(|(_, until)| self.now >= *until);
            ship.fly(player.helm, webbed.contains(&player.id));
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
                let angles: &[f32] = if ship.has(Power::SpreadShot) {
                    &[0.0, -SPREAD_ANGLE, SPREAD_ANGLE]
                } else {
                    &[0.0]
                };
                self.bullets.extend((0..).zip(angles).map(|(barrel, &angle)| {
                    let way = Vec2::from_angle(angle).rotate(ship.heading);
                    Bullet {
                        shooter: Shooter::Ship {
                            id: player.id,
                            team: player.team,
                            last_seen: ship.position,
                        },
                        barrel,
                        homes: ship.has(Power::HomingMissile),
                        fired: self.now,
                        planet: ship.planet,
                        position: ship.position + way * SHIP_RADIUS,
                        velocity: way * speed,
                    }
                }));
            }
        }
    }

    /// Takes one of the ship's hits.
    pub(super) fn hit(&mut self, id: PlayerId, position: Vec2, by: Attacker) {
        let Some((team, &Spacecraft { slot, planet, .. })) =
            self.player(id).and_then(|player| Some((player.team, player.ship()?)))
        else {
            return;
        };
        self.effects.push(Effect {
            kind: EffectKind::Hit,
            planet,
            position,
            cause: id,
            at: self.now,
        });
        self.rosters[team].0[slot.index()] -= 1;
        let is_fatal = self.hits_left(team, slot) == 0;
        self.events.push(Event::Hit { victim: slot.character(), by, is_fatal });
        if is_fatal {
            self.tell(id, News::OutOfHits);
            self.destroy(id, Defeat::ShotDown);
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
