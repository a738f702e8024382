//! A character in flight.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Character, Gate, Helm, Planet, Power, RoundRules, Slot, Turns};
use crate::games::stratego::rules::tuning::*;
use space_stratego::time::{STEP_SECONDS, Step, Steps};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spacecraft {
    pub slot: Slot,
    pub planet: Planet,
    pub position: Vec2,
    /// How it really moved in the last step, the planet's edge included.
    pub velocity: Vec2,
    #[serde(default)]
    pub turns: Turns,
    /// A unit vector.
    pub heading: Vec2,
    pub cloaked: bool,
    /// The ship's power, and when it runs out.
    pub power: Option<(Power, Step)>,
    pub gun_ready: Step,
    #[serde(default)]
    pub burst_ready: Step,
    pub gates_ready: Step,
    /// The gate that the ship arrived or launched in, until the ship has flown out of it.
    pub inside_gate: Option<Gate>,
}

impl Spacecraft {
    pub fn launch(slot: Slot, planet: Planet, position: Vec2) -> Self {
        Self {
            slot,
            planet,
            position,
            velocity: Vec2::ZERO,
            turns: Turns::default(),
            heading: (-position).normalize_or(Vec2::X),
            cloaked: false,
            power: None,
            gun_ready: Step::default(),
            burst_ready: Step::default(),
            gates_ready: Step::default(),
            inside_gate: planet.gate_at(position),
        }
    }

    pub fn character(&self) -> Character {
        self.slot.character()
    }

    pub fn has(&self, power: Power) -> bool {
        self.power.is_some_and(|(held, _)| held == power)
    }

    pub fn speed(&self, is_bursting: bool, is_webbed: bool) -> f32 {
        let engine = if is_bursting { BURST_SPEED } else { self.character().speed() };
        let factors = [
            (self.cloaked, CLOAKED_SPEED_FACTOR),
            (self.has(Power::SpeedBoost), BOOST_FACTOR),
            (is_webbed, WEB_SPEED_FACTOR),
        ];
        factors
            .iter()
            .filter(|(applies, _)| *applies)
            .fold(engine, |speed, (_, factor)| speed * factor)
    }

    pub fn fly(&mut self, helm: Helm, is_webbed: bool, now: Step) {
        let direction = helm.thrust.try_normalize();
        self.heading = helm.aim.or(direction).unwrap_or(self.heading);
        let wanted = direction.unwrap_or_default() * self.speed(self.is_bursting(now), is_webbed);
        let free = self.position + wanted * STEP_SECONDS;
        // Pulling the ship back toward the centre is what makes it slide along the edge.
        let reached = free.clamp_length_max(self.planet.radius() - SHIP_RADIUS);
        let velocity =
            if reached == free { wanted } else { (reached - self.position) / STEP_SECONDS };
        self.turns.note(velocity - self.velocity, now);
        (self.position, self.velocity) = (reached, velocity);
    }

    /// Where the ship is, and where it shows to a player with this lag. The second is kept within `most` u.
    pub fn places_for(&self, lag: Steps, most: f32, now: Step) -> [Vec2; 2] {
        [self.position, self.position + self.turns.drift(lag, now).clamp_length_max(most)]
    }

    /// Takes the gate that the ship is in, if the ship may use that gate at this moment.
    pub fn warp(&mut self, now: Step) -> bool {
        let entered = self.planet.gate_at(self.position);
        if entered != self.inside_gate {
            self.inside_gate = None;
        }
        let Some(gate) = entered.filter(|&gate| self.can_use(gate, now)) else { return false };
        self.planet = self.planet.through(gate);
        self.position = self.planet.gate(gate);
        self.gates_ready = now + GATE_COOLDOWN;
        self.inside_gate = Some(gate);
        true
    }

    pub fn can_use(&self, gate: Gate, now: Step) -> bool {
        now >= self.gates_ready && self.inside_gate != Some(gate)
    }

    /// The speed of the bullet that leaves, if the ship can shoot now.
    pub fn shoot(&mut self, rules: RoundRules, now: Step) -> Option<f32> {
        let (speed, reload) = self.gun(rules).filter(|_| now >= self.gun_ready)?;
        self.gun_ready = now + reload;
        Some(speed)
    }

    /// Its bullets' speed and the time between them, unless it is unarmed or cloaked.
    pub fn gun(&self, rules: RoundRules) -> Option<(f32, Steps)> {
        let speed = rules.bullet_speed(self.character(), self.power.map(|(power, _)| power));
        let reload = if self.has(Power::RapidFire) { RAPID_RELOAD } else { RELOAD };
        Some((speed.filter(|_| !self.cloaked)?, reload))
    }

    pub fn has_burst(&self, rules: RoundRules) -> bool {
        rules.has_burst && !self.cloaked && self.gun(rules).is_none()
    }

    /// A ship that stands still keeps its burst.
    pub fn burst(&mut self, helm: Helm, rules: RoundRules, now: Step) {
        if helm.bursting
            && helm.thrust != Vec2::ZERO
            && now >= self.burst_ready
            && self.has_burst(rules)
        {
            self.burst_ready = now + BURST_RELOAD;
        }
    }

    /// A burst moves the ship from the step after the one that it began in.
    pub fn is_bursting(&self, now: Step) -> bool {
        let passed = BURST_RELOAD.0 - (self.burst_ready - now).0;
        (1..=BURST_TIME.0).contains(&passed)
    }
}

/// Whether any part of a circle is in the game area around `center`.
pub fn in_game_area(center: Vec2, position: Vec2, radius: f32) -> bool {
    in_area(center, GAME_AREA, position, radius)
}

/// Whether any part of a circle is in the area of this size around `center`.
pub fn in_area(center: Vec2, size: Vec2, position: Vec2, radius: f32) -> bool {
    let outside = ((position - center).abs() - size / 2.0).max(Vec2::ZERO);
    outside.length_squared() <= radius * radius
}
