//! The one kind of gun that both the baby and the bugs fire through.

use glam::{IVec2, ivec2};
use serde::{Deserialize, Serialize};

use super::Body;
use space_stratego::time::{Step, Steps};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gun {
    /// How far below its owner a bullet starts.
    muzzle: i32,
    /// A positive speed is downward.
    speed: i32,
    reload_steps: u32,
    counter: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bullet {
    pub body: Body,
    /// A positive speed is downward.
    pub speed: i32,
    pub fired: Step,
}

impl Gun {
    pub const BABY: Gun = Gun { muzzle: -40, speed: -20, reload_steps: 50, counter: 0 };
    pub const BUG: Gun = Gun { muzzle: 50, speed: 10, reload_steps: 0, counter: 0 };

    /// Call it once a step, before firing.
    pub fn reload(&mut self) {
        self.counter = self.counter.saturating_sub(1);
    }

    pub fn reload_time(self) -> Steps {
        Steps(self.reload_steps.into())
    }

    pub fn is_ready(self) -> bool {
        self.counter == 0
    }

    pub fn fire(&mut self, owner: IVec2, now: Step) -> Option<Bullet> {
        self.is_ready().then(|| {
            self.counter = self.reload_steps;
            let body = Body { position: owner + ivec2(0, self.muzzle), size: Body::BULLET };
            Bullet { body, speed: self.speed, fired: now }
        })
    }
}

impl Bullet {
    pub fn is_babys(self) -> bool {
        self.speed < 0
    }
}
