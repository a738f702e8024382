//! The giant spiders, which walk their rounds on the desert planet and throw webs.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{Hazard, HazardKind, spares_sanctuaries};
use crate::stratego::rules::tuning::*;
use crate::stratego::rules::{Planet, World};
use crate::time::{STEP_SECONDS, Step, Steps};

const ROUND_TIME: Steps = Steps::seconds(14.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spider {
    pub position: Vec2,
    pub velocity: Vec2,
    ready: Step,
}

impl Spider {
    pub const PLANET: Planet = Planet::Desert;

    pub(super) fn all(now: Step) -> [Spider; 3] {
        std::array::from_fn(|index| Spider {
            position: Spider::place(index, now),
            velocity: Vec2::ZERO,
            ready: now,
        })
    }

    fn place(index: usize, now: Step) -> Vec2 {
        let turns = (now.0 % ROUND_TIME.0) as f32 / ROUND_TIME.0 as f32 + index as f32 / 3.0;
        SPIDER_POSTS[index] + Vec2::from_angle(-turns * TAU) * SPIDER_WALK
    }

    /// Gives the web that it throws, if it does.
    pub(super) fn prowl(&mut self, index: usize, world: &World) -> Option<Hazard> {
        let position = Spider::place(index, world.now);
        (self.position, self.velocity) = (position, (position - self.position) / STEP_SECONDS);
        if world.now < self.ready {
            return None;
        }
        let target = world.nearest_target(Spider::PLANET, position, SPIDER_RANGE);
        let target =
            target.filter(|&target| spares_sanctuaries(Spider::PLANET, target, WEB_RADIUS))?;
        self.ready = world.now + SPIDER_RELOAD;
        Some(Hazard::new(HazardKind::Web, position, target, world.now))
    }
}
