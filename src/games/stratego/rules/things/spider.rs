//! The giant spiders, which walk their rounds on the desert planet and throw webs.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Hazard, HazardKind, Planet};
use crate::games::stratego::rules::tuning::{SPIDER_POSTS, SPIDER_RELOAD, SPIDER_WALK};
use space_stratego::time::{STEP_SECONDS, Step, Steps};

const ROUND_TIME: Steps = Steps::seconds(14.0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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

    pub fn walk(&mut self, index: usize, now: Step) {
        let position = Spider::place(index, now);
        (self.position, self.velocity) = (position, (position - self.position) / STEP_SECONDS);
    }

    pub fn is_ready(&self, now: Step) -> bool {
        now >= self.ready
    }

    pub fn throw_web(&mut self, target: Vec2, now: Step) -> Hazard {
        self.ready = now + SPIDER_RELOAD;
        Hazard::new(HazardKind::Web, self.position, target, now)
    }
}
