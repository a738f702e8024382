//! One step: what happens in it, and in which order.

use glam::{IVec2, ivec2};

use super::shots::fly_bullets;
use super::{Board, Body, EXPLOSION_TIME, FIELD, House, Keys, Swarm, Victim};

pub const LIZARD_SPEED: i32 = 2;
const LIZARD_START: IVec2 = ivec2(0, 50);

impl Board {
    pub fn step(&mut self, keys: Keys) {
        if self.is_over() {
            return;
        }
        self.now.advance();
        self.explosions.retain(|explosion| self.now - explosion.at < EXPLOSION_TIME);
        self.baby.walk(keys);
        self.swarm.march();
        self.trample_houses();
        self.move_lizard();
        fly_bullets(self);
        self.fire(keys);
        if self.swarm.bugs.is_empty() {
            self.begin_next_wave();
        }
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
            let lizard = Body { position: LIZARD_START, size: Body::LIZARD };
            self.lizard = (!self.lizard_is_shot).then_some(lizard);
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
        (self.wave_began, self.lizard_is_shot) = (self.now, false);
        (self.swarm, self.houses) = (Swarm::of_wave(self.wave), House::row());
    }
}
