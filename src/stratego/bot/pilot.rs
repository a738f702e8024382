//! How a bot flies: it chases what it beats, flees from the rest, and shoots at both.

use std::ops::Range;

use glam::{Vec2, vec2};
use rand::RngExt;

use super::Rng;
use super::navigator::{Duty, Goal, Navigator, nearest_gate, through};
use crate::stratego::rules::tuning::{GATE_RADIUS, SHIP_RADIUS};
use crate::stratego::rules::{BattleResult, Character, Gate, Helm, Team, battle};
use crate::stratego::sight::{Dot, Eye, GameAreaSight, Looking, Sight, Surroundings, View};
use crate::time::{Step, Steps};

const GLANCE_PERIOD: Steps = Steps::seconds(2.0);
/// A bot guards for a while after its launch, so attackers come one by one and not as a rush.
const GUARD_SECONDS: Range<f32> = 12.0..100.0;
/// In seconds: a bot weighs where each key would have taken it by then.
const LOOK_AHEAD: f32 = 0.35;
const FLEEING_DISTANCE: f32 = 380.0;
/// In radians, to either side.
const AIMING_ERROR: f32 = 0.12;
/// In units of distance: how much better other keys must be for a bot to change to them.
const STUBBORNNESS: f32 = 22.0;

pub struct Pilot {
    character: Character,
    navigator: Navigator,
    hunt_begins: Step,
    next_glance: Step,
    /// The enemies that it saw last. It glances at the minimap only when there were none.
    enemies: Vec<Dot>,
    helm: Helm,
}

impl Pilot {
    pub fn new(character: Character, eye: &Eye, now: Step, rng: &mut Rng) -> Self {
        let duty = if character == Character::CoreCommander { Duty::Hide } else { Duty::Guard };
        let navigator = Navigator::new(duty, eye, rng);
        let hunt_begins = now + Steps::seconds(rng.random_range(GUARD_SECONDS));
        Self {
            character,
            navigator,
            hunt_begins,
            next_glance: Step::default(),
            enemies: Vec::new(),
            helm: Helm::default(),
        }
    }

    pub fn looking(&self, now: Step) -> Looking {
        if now >= self.next_glance && self.enemies.is_empty() {
            Looking::AtMinimap
        } else {
            Looking::AtGameArea
        }
    }

    pub fn steer(&mut self, sight: &Sight, surroundings: &Surroundings, rng: &mut Rng) -> Helm {
        let eye = &surroundings.eye;
        match &surroundings.view {
            View::GameArea(area) => self.enemies = enemies(area, sight.team, eye),
            View::Minimap(map) => {
                if sight.overview.now >= self.hunt_begins {
                    self.navigator.leave_guard();
                }
                self.navigator.study(map, eye, sight.team, rng);
                self.next_glance = sight.overview.now + GLANCE_PERIOD;
            }
        }
        let aim = self.aim(eye, rng);
        self.helm =
            Helm { thrust: self.best_keys(self.goal(eye), eye), aim, firing: aim.is_some() };
        self.helm
    }

    /// A Recon Drone gives itself gladly for a higher rank, and a guard for its equal.
    fn wants_battle(&self, enemy: &Dot) -> bool {
        match battle(self.character, enemy.character) {
            BattleResult::Won => true,
            BattleResult::Drew if self.navigator.duty == Duty::Guard => true,
            BattleResult::Drew => {
                self.character == Character::ReconDrone && enemy.character.rank() > 2
            }
            BattleResult::Lost => false,
        }
    }

    fn goal(&self, eye: &Eye) -> Goal {
        let prey = self.enemies.iter().filter(|enemy| self.wants_battle(enemy));
        if let Some(prey) = prey.min_by_key(|enemy| enemy.character != Character::CoreCommander) {
            return Goal { position: prey.position + prey.velocity * LOOK_AHEAD, gate: None };
        }
        if self.character == Character::CoreCommander && !self.enemies.is_empty() {
            return through(nearest_gate(eye), eye);
        }
        self.navigator.goal(eye)
    }

    /// One of the eight ways that keys can point, or none.
    fn best_keys(&self, goal: Goal, eye: &Eye) -> Vec2 {
        let cost = |keys: Vec2| {
            let travel = keys.normalize_or_zero() * self.character.speed() * LOOK_AHEAD;
            let place = (eye.position + travel).clamp_length_max(eye.planet.radius() - SHIP_RADIUS);
            let change = if keys == self.helm.thrust { 0.0 } else { STUBBORNNESS };
            place.distance(goal.position) + self.danger(place, goal, eye) + change
        };
        let all_keys =
            [-1.0, 0.0, 1.0].into_iter().flat_map(|x| [-1.0, 0.0, 1.0].map(|y| vec2(x, y)));
        all_keys.min_by(|a, b| cost(*a).total_cmp(&cost(*b))).unwrap_or_default()
    }

    /// How much of a detour it is worth to keep away from `place`.
    fn danger(&self, place: Vec2, goal: Goal, eye: &Eye) -> f32 {
        let within = |radius: f32, center: Vec2| (radius - center.distance(place)).max(0.0);
        let threats = self.enemies.iter().filter(|enemy| !self.wants_battle(enemy));
        let threats = threats.map(|enemy| {
            within(FLEEING_DISTANCE, enemy.position + enemy.velocity * LOOK_AHEAD / 2.0).powi(2)
                / 120.0
        });
        let wrong_gates = Gate::BOTH.into_iter().filter(|&gate| goal.gate != Some(gate));
        let wrong_gates =
            wrong_gates.map(|gate| 3.0 * within(1.8 * GATE_RADIUS, eye.planet.gate(gate)));
        threats.chain(wrong_gates).sum()
    }

    fn aim(&self, eye: &Eye, rng: &mut Rng) -> Option<Vec2> {
        let (speed, target) = (self.character.bullet_speed()?, self.enemies.first()?);
        let flight_time = target.position.distance(eye.position) / speed;
        let direction =
            (target.position + target.velocity * flight_time - eye.position).try_normalize()?;
        Some(Vec2::from_angle(rng.random_range(-AIMING_ERROR..AIMING_ERROR)).rotate(direction))
    }
}

/// Nearest first.
fn enemies(area: &GameAreaSight, team: Team, eye: &Eye) -> Vec<Dot> {
    let mut enemies: Vec<Dot> =
        area.ships.iter().map(|ship| ship.dot).filter(|dot| dot.team != team).collect();
    enemies.sort_by(|a, b| {
        a.position.distance(eye.position).total_cmp(&b.position.distance(eye.position))
    });
    enemies
}
