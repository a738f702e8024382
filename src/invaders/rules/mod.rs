//! One player's board. Figures are per step, and positions are centres.

mod body;
mod gun;
mod house;
mod shots;
mod swarm;
#[cfg(test)]
mod tests;

use glam::{IVec2, ivec2};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub use self::body::Body;
pub use self::gun::{Bullet, Gun};
pub use self::house::House;
pub use self::swarm::{Insect, Swarm};
use crate::time::{Step, Steps};

pub const FIELD: IVec2 = ivec2(600, 400);
pub const LIVES: u8 = 3;
pub const LIZARD_SPEED: i32 = 2;
pub const EXPLOSION_TIME: Steps = Steps::seconds(0.6);

const BABY_START: IVec2 = ivec2(300, 360);
const BABY_SPEED: i32 = 5;
const LIZARD_START: IVec2 = ivec2(0, 50);
const SAFE_TIME: Steps = Steps::seconds(2.0);

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub now: Step,
    pub baby: Baby,
    pub swarm: Swarm,
    pub houses: Vec<House>,
    /// It has left the field before the next one comes.
    pub lizard: Option<Body>,
    pub bullets: Vec<Bullet>,
    pub explosions: Vec<Explosion>,
    pub score: u32,
    pub lives: u8,
    /// Counted from 1.
    pub wave: u32,
    pub wave_began: Step,
    lizard_counter: u32,
    rng: Xoshiro256PlusPlus,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Baby {
    pub body: Body,
    /// How far it went in the last step.
    pub speed: i32,
    pub gun: Gun,
    safe_until: Step,
}

/// The keys that the player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    pub left: bool,
    pub right: bool,
    pub fire: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Explosion {
    pub victim: Victim,
    pub position: IVec2,
    pub at: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Victim {
    Baby,
    Bug,
    Lizard,
    /// A house was hit, and still stands.
    Wall,
    House,
}

impl Victim {
    pub fn points(self) -> u32 {
        match self {
            Victim::Bug => 10,
            Victim::Lizard => 50,
            Victim::Baby | Victim::Wall | Victim::House => 0,
        }
    }
}

impl Board {
    pub fn new(seed: u64) -> Self {
        let now = Step::default();
        let body = Body { position: BABY_START, size: Body::BABY };
        Self {
            now,
            baby: Baby { body, speed: 0, gun: Gun::BABY, safe_until: now },
            swarm: Swarm::of_wave(1),
            houses: House::row(),
            lizard: None,
            bullets: Vec::new(),
            explosions: Vec::new(),
            score: 0,
            lives: LIVES,
            wave: 1,
            wave_began: now,
            lizard_counter: 200,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    pub fn is_over(&self) -> bool {
        self.lives == 0
            || self.swarm.bugs.iter().any(|bug| bug.body.bottom() > self.baby.body.top())
    }

    pub fn baby_is_safe(&self) -> bool {
        self.now < self.baby.safe_until
    }

    pub fn step(&mut self, keys: Keys) {
        if self.is_over() {
            return;
        }
        self.now.advance();
        self.explosions.retain(|explosion| self.now - explosion.at < EXPLOSION_TIME);
        self.move_baby(keys);
        self.swarm.march();
        self.trample_houses();
        self.move_lizard();
        self.fly_bullets();
        self.fire(keys);
        if self.swarm.bugs.is_empty() {
            self.begin_next_wave();
        }
    }

    fn move_baby(&mut self, keys: Keys) {
        let x = &mut self.baby.body.position.x;
        let wanted = *x + BABY_SPEED * (i32::from(keys.right) - i32::from(keys.left));
        let reached = wanted.clamp(Body::BABY.x / 2, FIELD.x - Body::BABY.x / 2);
        self.baby.speed = reached - std::mem::replace(x, reached);
    }

    fn trample_houses(&mut self) {
        let is_touched =
            |house: &House| self.swarm.bugs.iter().any(|bug| bug.body.touches(house.body));
        if self.houses.iter().any(is_touched) {
            for house in std::mem::take(&mut self.houses) {
                self.explode(Victim::House, house.body.position);
            }
        }
    }

    fn move_lizard(&mut self) {
        if let Some(lizard) = &mut self.lizard {
            lizard.position.x += LIZARD_SPEED;
        }
        self.lizard.take_if(|lizard| lizard.position.x > FIELD.x);
        self.lizard_counter += 1;
        if self.lizard_counter > 400 {
            self.lizard_counter = 0;
            self.lizard = Some(Body { position: LIZARD_START, size: Body::LIZARD });
        }
    }

    fn fire(&mut self, keys: Keys) {
        self.baby.gun.reload();
        if keys.fire {
            self.bullets.extend(self.baby.gun.fire(self.baby.body.position, self.now));
        }
        self.bullets.extend(self.swarm.fire(self.now, &mut self.rng));
    }

    fn begin_next_wave(&mut self) {
        self.wave += 1;
        self.wave_began = self.now;
        (self.swarm, self.houses) = (Swarm::of_wave(self.wave), House::row());
    }

    fn explode(&mut self, victim: Victim, position: IVec2) {
        self.score += victim.points();
        self.explosions.push(Explosion { victim, position, at: self.now });
    }
}
