//! One player's own view of the solar system, which decides the planets that they can look into.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Planet, PlayerId};
use crate::games::stratego::rules::tuning::{INNER_YEAR_SECONDS, ORBIT_RADII};
use space_stratego::time::Steps;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolarSystem {
    /// One orbit for each planet. The radii are shuffled too, so that no planet is hidden more often than another.
    orbits: [Orbit; 5],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Orbit {
    radius: f32,
    /// In turns.
    offset: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Body {
    YellowStar,
    BlackHole,
    Planet(Planet),
}

/// Where a body appears, from the middle of the frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub body: Body,
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    /// Greater is nearer to the viewer.
    depth: f32,
}

impl SolarSystem {
    pub const FRAME: Vec2 = vec2(700.0, 270.0);
    /// How much the tilt flattens the orbits.
    pub const TILT: f32 = 0.11;

    const STAR_RADIUS: f32 = 27.0;
    const STAR_ORBIT: f32 = 48.0;
    /// From a planet's radius in the world to its radius in the frame.
    const PLANET_SCALE: f32 = 0.041;
    /// How much larger the nearest body looks than one in the middle.
    const PERSPECTIVE: f32 = 0.25;

    /// The same arguments give the same orbits, so leaving and coming back changes nothing.
    pub fn new(seed: u64, round: u32, player: PlayerId) -> Self {
        let player = match player {
            PlayerId::Person(number) => 2 * u64::from(number),
            PlayerId::Bot(number) => 2 * u64::from(number) + 1,
        };
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ (u64::from(round) << 40) ^ player);
        let mut radii = ORBIT_RADII;
        radii.shuffle(&mut rng);
        Self { orbits: radii.map(|radius| Orbit { radius, offset: rng.random() }) }
    }

    /// Every body, farthest first, `time` into the round.
    pub fn placements(&self, time: Steps) -> [Placement; 7] {
        let star = |offset| Orbit { radius: Self::STAR_ORBIT, offset };
        let mut placements = std::array::from_fn(|index| match Planet::ALL.get(index) {
            Some(&planet) => self.orbits[index].place(
                Body::Planet(planet),
                planet.radius() * Self::PLANET_SCALE,
                time,
            ),
            None if index == 5 => star(0.0).place(Body::YellowStar, Self::STAR_RADIUS, time),
            None => star(0.5).place(Body::BlackHole, Self::STAR_RADIUS, time),
        });
        placements.sort_by(|a, b| a.depth.total_cmp(&b.depth));
        placements
    }

    /// Whether a point of one body is in the frame, and behind none of the `nearer` ones.
    pub fn shows(point: Vec2, nearer: &[Placement]) -> bool {
        point.abs().cmple(Self::FRAME / 2.0).all()
            && nearer.iter().all(|body| body.position.distance(point) > body.radius)
    }
}

impl Orbit {
    fn place(self, body: Body, radius: f32, time: Steps) -> Placement {
        let year = INNER_YEAR_SECONDS * (self.radius / ORBIT_RADII[0]).sqrt();
        let direction = Vec2::from_angle((self.offset + time.as_seconds() / year) * TAU);
        let axes = self.radius * vec2(1.0, SolarSystem::TILT);
        let depth = direction.y * self.radius / ORBIT_RADII[4];
        Placement {
            body,
            position: direction * axes,
            velocity: direction.perp() * axes * TAU / year,
            radius: radius * (1.0 + SolarSystem::PERSPECTIVE * depth),
            depth,
        }
    }
}
