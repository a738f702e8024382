//! Bullets in flight, and what they hit.

use super::{Board, Bullet, FIELD, SAFE_TIME, Victim};

impl Board {
    pub(super) fn fly_bullets(&mut self) {
        let lives = self.lives;
        let mut bullets = std::mem::take(&mut self.bullets);
        bullets.retain_mut(|bullet| self.fly(bullet));
        if self.lives < lives {
            bullets.retain(|bullet| bullet.is_babys());
        }
        self.bullets = bullets;
    }

    /// Whether it flies on. It goes one unit at a time, so it skips nothing and hits the nearest.
    fn fly(&mut self, bullet: &mut Bullet) -> bool {
        for _ in 0..bullet.speed.abs() {
            bullet.body.position.y += bullet.speed.signum();
            if self.hit_house(*bullet) || self.hit_enemy(*bullet) || self.hit_baby(*bullet) {
                return false;
            }
        }
        (0..=FIELD.y).contains(&bullet.body.position.y)
    }

    fn hit_house(&mut self, bullet: Bullet) -> bool {
        let Some(house) = self.houses.iter_mut().find(|house| house.body.touches(bullet.body))
        else {
            return false;
        };
        house.take_hit(bullet.body);
        let (victim, body) =
            if house.stands() { (Victim::Wall, bullet.body) } else { (Victim::House, house.body) };
        self.explode(victim, body.position);
        self.houses.retain(|house| house.stands());
        true
    }

    fn hit_enemy(&mut self, bullet: Bullet) -> bool {
        if !bullet.is_babys() {
            return false;
        }
        if let Some(index) = self.swarm.bugs.iter().position(|bug| bug.body.touches(bullet.body)) {
            let bug = self.swarm.bugs.remove(index);
            self.explode(Victim::Bug, bug.body.position);
        } else if let Some(lizard) = self.lizard.take_if(|lizard| lizard.touches(bullet.body)) {
            self.explode(Victim::Lizard, lizard.position);
        } else {
            return false;
        }
        true
    }

    fn hit_baby(&mut self, bullet: Bullet) -> bool {
        let hits =
            !bullet.is_babys() && !self.baby_is_safe() && self.baby.body.touches(bullet.body);
        if hits {
            self.lives -= 1;
            self.baby.safe_until = self.now + SAFE_TIME;
            self.explode(Victim::Baby, self.baby.body.position);
        }
        hits
    }
}
