//! Which keys a bot holds: those that bring it nearest its goal for the least danger.

use glam::{Vec2, vec2};

use super::route::{Goal, LOOK_AHEAD};
use crate::games::stratego::rules::tuning::{BULLET_RADIUS, GATE_RADIUS, SHIP_RADIUS};
use crate::games::stratego::rules::{Gate, Planet};

/// In seconds: how far along its path a bullet is feared.
const BULLET_FORESIGHT: f32 = 0.7;
/// In units of distance: how much better other keys must be for a bot to change to them.
const STUBBORNNESS: f32 = 14.0;

/// How far a bot keeps from a gate that it does not want.
const GATE_BERTH: f32 = 1.8 * GATE_RADIUS;

/// Something that moves in a straight line.
#[derive(Clone, Copy, Debug)]
pub struct Mover {
    pub position: Vec2,
    pub velocity: Vec2,
}

/// A circle to keep out of.
#[derive(Clone, Copy, Debug)]
pub struct Danger {
    pub center: Vec2,
    pub radius: f32,
    /// The length of detour that a bot accepts to avoid going one unit into the circle.
    pub weight: f32,
}

/// Things as they will be when the keys take effect.
pub struct Outlook {
    pub planet: Planet,
    pub position: Vec2,
    pub speed: f32,
    pub keys: Vec2,
    pub dangers: Vec<Danger>,
    pub bullets: Vec<Mover>,
    /// The length of detour that a bot accepts to avoid a bullet.
    pub dodging: f32,
}

impl Mover {
    pub fn after(self, seconds: f32) -> Self {
        Self { position: self.position + self.velocity * seconds, ..self }
    }
}

impl Outlook {
    /// One of the eight ways that keys can point, or none.
    pub fn best_keys(&self, goal: Goal) -> Vec2 {
        let goal = self.round_gates(goal);
        let all_keys =
            [-1.0, 0.0, 1.0].into_iter().flat_map(|x| [-1.0, 0.0, 1.0].map(|y| vec2(x, y)));
        let costs = all_keys.map(|keys| (self.cost(keys, goal), keys));
        costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(Vec2::ZERO, |(_, keys)| keys)
    }

    /// A gate that is right in the way has to be passed on one side. Else no key would look better than none.
    fn round_gates(&self, goal: Goal) -> Goal {
        let (way, distance) = (goal.position - self.position).normalize_and_length();
        let wrong = Gate::BOTH.into_iter().filter(|&gate| goal.gate != Some(gate));
        let detour = wrong.map(|gate| self.planet.gate(gate)).find_map(|gate| {
            let (ahead, aside) =
                (way.dot(gate - self.position), way.perp_dot(gate - self.position));
            let is_in_the_way = (0.0..2.0 * GATE_BERTH).contains(&ahead)
                && aside.abs() < GATE_BERTH / 2.0
                && distance > ahead + GATE_BERTH;
            is_in_the_way.then(|| gate - way.perp() * (1.5 * GATE_BERTH).copysign(aside))
        });
        Goal { position: detour.unwrap_or(goal.position), ..goal }
    }

    fn cost(&self, keys: Vec2, goal: Goal) -> f32 {
        let velocity = keys.normalize_or_zero() * self.speed;
        let place = (self.position + velocity * LOOK_AHEAD)
            .clamp_length_max(self.planet.radius() - SHIP_RADIUS);
        let wrong_gates = Gate::BOTH.into_iter().filter(|&gate| goal.gate != Some(gate));
        let wrong_gates = wrong_gates.map(|gate| Danger {
            center: self.planet.gate(gate),
            radius: GATE_BERTH,
            weight: 5.0,
        });
        let dangers = self.dangers.iter().copied().chain(wrong_gates);
        let danger: f32 = dangers
            .map(|danger| danger.weight * (danger.radius - danger.center.distance(place)).max(0.0))
            .sum();
        let hits = self.bullets.iter().filter(|bullet| {
            let (gap, closing) = (bullet.position - self.position, bullet.velocity - velocity);
            let nearest =
                (-gap.dot(closing) / closing.length_squared()).clamp(0.0, BULLET_FORESIGHT);
            (gap + closing * nearest).length() < SHIP_RADIUS + 3.0 * BULLET_RADIUS
        });
        let change = if keys == self.keys { 0.0 } else { STUBBORNNESS };
        // A bot can let go of the keys early, so it also considers the point of the way that is nearest to the goal.
        let nearest = self.position
            + (place - self.position)
                * ((goal.position - self.position).dot(place - self.position)
                    / place.distance_squared(self.position).max(1.0))
                .clamp(0.0, 1.0);
        let miss = if goal.position.distance(self.position) < self.speed * LOOK_AHEAD {
            nearest
        } else {
            place
        };
        miss.distance(goal.position) + danger + hits.count() as f32 * self.dodging + change
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_between_a_gate_and_the_rim_gets_round_it() {
        let (planet, goal) = (Planet::Rock, Goal::at(Planet::Rock.gate(Gate::Down) / 2.0));
        let mut outlook = Outlook {
            planet,
            position: vec2(679.0, -679.0),
            speed: 300.0,
            keys: Vec2::ZERO,
            dangers: vec![],
            bullets: vec![],
            dodging: 0.0,
        };
        for _ in 0..40 {
            outlook.keys = outlook.best_keys(goal);
            outlook.position = (outlook.position + outlook.keys.normalize_or_zero() * 60.0)
                .clamp_length_max(960.0);
            assert_eq!(planet.gate_at(outlook.position), None);
        }
        assert!(outlook.position.distance(goal.position) < 100.0, "{}", outlook.position);
    }
}
