//! The automatic camera. It knows only what a spectator sees, and nothing of what is to come.

use glam::Vec2;

use crate::games::stratego::rules::tuning::BOSS_RANGE;
use crate::games::stratego::rules::{Boss, Planet, PlayerId};
use crate::games::stratego::sight::{Dot, Eye, PlanetSight};
use space_stratego::time::{STEP_SECONDS, Step, Steps};

pub const SHORTEST_SHOT: Steps = Steps::seconds(3.0);
/// How long the camera stays after its ship is destroyed, to show what happened.
const LINGERING: Steps = Steps::seconds(1.0);
/// The camera pans to a subject that is this near, and cuts to any other.
const PANNING_DISTANCE: f32 = 600.0;
/// An enemy farther off than this is no threat yet.
const THREAT_DISTANCE: f32 = 1100.0;
/// In radians a second: how stiff the spring is that the camera hangs on.
const STIFFNESS: f32 = 3.0;

#[derive(Clone, Debug)]
pub struct Director {
    subject: Option<PlayerId>,
    planet: Planet,
    position: Vec2,
    velocity: Vec2,
    next_cut: Step,
}

#[derive(Clone, Copy)]
struct Candidate {
    subject: PlayerId,
    planet: Planet,
    middle: Vec2,
    drama: f32,
}

impl Default for Director {
    fn default() -> Self {
        Self {
            subject: None,
            planet: Planet::Jungle,
            position: Vec2::ZERO,
            velocity: Vec2::ZERO,
            next_cut: Step::default(),
        }
    }
}

impl Director {
    pub fn eye(&self) -> Eye {
        Eye::of_camera(self.planet, self.position, self.velocity)
    }

    pub fn step(&mut self, planets: &[PlanetSight; 5], now: Step) {
        let candidates: Vec<Candidate> = Planet::ALL
            .into_iter()
            .zip(planets)
            .flat_map(|(planet, seen)| {
                seen.dots.iter().map(move |dot| Candidate::around(dot, planet, &seen.dots))
            })
            .collect();
        let is_near = |candidate: &Candidate| {
            candidate.planet == self.planet
                && candidate.middle.distance(self.position) < PANNING_DISTANCE
        };
        let current = candidates.iter().find(|candidate| {
            Some(candidate.subject) == self.subject && candidate.planet == self.planet
        });
        if current.is_none() && self.subject.take().is_some() {
            self.next_cut = self.next_cut.max(now + LINGERING);
        }
        let within_reach = candidates
            .iter()
            .filter(|candidate| now >= self.next_cut || (current.is_some() && is_near(candidate)));
        let best = within_reach.max_by(|a, b| a.drama.total_cmp(&b.drama));
        let better = best
            .filter(|best| current.is_none_or(|current| best.drama > 1.25 * current.drama + 0.3));

        let candidate = better.or(current);
        if let Some(candidate) = better.filter(|candidate| !is_near(candidate)) {
            (self.planet, self.position, self.velocity) =
                (candidate.planet, candidate.middle, Vec2::ZERO);
            self.next_cut = now + SHORTEST_SHOT;
        }
        self.subject = candidate.map(|candidate| candidate.subject);
        let pull = candidate.map_or(Vec2::ZERO, |candidate| candidate.middle - self.position);
        self.velocity += (pull * STIFFNESS - 2.0 * self.velocity) * STIFFNESS * STEP_SECONDS;
        self.position += self.velocity * STEP_SECONDS;
    }
}

impl Candidate {
    fn around(dot: &Dot, planet: Planet, all: &[Dot]) -> Self {
        let closeness =
            |other: &Dot| (1.0 - other.position.distance(dot.position) / THREAT_DISTANCE).max(0.0);
        let enemies = all.iter().filter(|other| other.team != dot.team);
        let nearest = enemies.clone().max_by(|a, b| closeness(a).total_cmp(&closeness(b)));
        let threat = nearest.map_or(0.0, closeness);
        let guards =
            all.iter().filter(|other| other.team == dot.team && closeness(other) > 0.85).count()
                - 1;
        let fights_boss = planet == Boss::PLANET && dot.position.length() < BOSS_RANGE;
        let drama = match dot.character {
            _ if dot.is_core_commander() => {
                0.2 + threat
                    * (4.0 + enemies.map(closeness).sum::<f32>() + 12.0 / (1 + guards) as f32)
            }
            // A veiled ship that others crowd around may well be a Core Commander.
            None => threat * threat * (3.0 + guards.min(3) as f32),
            Some(_) => 3.0 * threat * threat,
        };
        let toward_threat = nearest
            .filter(|_| threat > 0.0)
            .map_or(Vec2::ZERO, |enemy| enemy.position - dot.position);
        Self {
            subject: dot.pilot,
            planet,
            middle: dot.position
                + (0.4 * toward_threat).clamp_length_max(160.0)
                + 0.35 * dot.velocity,
            drama: drama + if fights_boss { 1.5 } else { 0.0 },
        }
    }
}
