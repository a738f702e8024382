//! How the tester walks, dodges and aims.

use space_stratego::time::STEPS_PER_SECOND;

use super::scene::Thing;
use super::tester::{BABY_SPEED, CORNER, Finding, LEFT, RIGHT, SPACE, Tester};

const CLEAR_OF_STING: f32 = 36.0;
const CLEAR_OF_HOUSE: f32 = 48.0;

impl Tester<'_> {
    pub fn walk_to(&mut self, x: f32) -> Finding {
        self.expect_baby()?;
        for _ in 0..3 * STEPS_PER_SECOND {
            if (self.baby.x - x).abs() <= 2.0 * BABY_SPEED {
                break;
            }
            self.approach(x, false)?;
        }
        self.hold(&[]);
        Ok(())
    }

    /// One frame on the way there, with a dodge where that is needed.
    pub fn approach(&mut self, x: f32, fires: bool) -> Finding {
        let stings = self.scene.all(Thing::is_sting);
        let danger = |way: f32| {
            let nearness = |sting: &Thing| {
                let frames = (self.baby.y - 30.0 - sting.place.y) / sting.velocity.y.max(1.0);
                let then = (self.baby.x + way * BABY_SPEED * frames.max(1.0))
                    .clamp(CORNER, 600.0 - CORNER);
                let has_passed = sting.place.y > self.baby.y + 30.0;
                if has_passed {
                    0.0
                } else {
                    (CLEAR_OF_STING - (then - sting.place.x).abs()).max(0.0)
                }
            };
            stings.iter().map(nearness).sum::<f32>()
        };
        let cost = |way: f32| 100.0 * danger(way) + (self.baby.x + way * BABY_SPEED - x).abs();
        let way = [0.0, -1.0, 1.0].into_iter().min_by(|&a, &b| cost(a).total_cmp(&cost(b)));
        self.go(way.unwrap_or_default(), fires)
    }

    /// One frame on the way there, whatever falls.
    pub fn rush(&mut self, x: f32) -> Finding {
        self.go(((x - self.baby.x) / BABY_SPEED).trunc(), false)
    }

    /// One frame of getting under whichever of them is best, and firing when it is in line.
    pub fn hunt(&mut self, targets: &[Thing]) -> Finding {
        let ahead = |it: &Thing| {
            it.place.x + it.velocity.x * (self.baby.y - 40.0 - it.place.y) / self.shot_speed
        };
        let aims = targets
            .iter()
            .map(ahead)
            .filter(|&x| (CORNER..=600.0 - CORNER).contains(&x) && !self.is_sheltered(x));
        let aim = aims.min_by(|a, b| (a - self.baby.x).abs().total_cmp(&(b - self.baby.x).abs()));
        let is_in_line = aim.is_some_and(|x| (x - self.baby.x).abs() <= BABY_SPEED);
        // One at a time, so that it is plain which bullet has done what.
        let is_clear =
            self.frame.is_multiple_of(4) && !self.scene.things.iter().any(Thing::is_shot);
        self.approach(aim.unwrap_or(self.baby.x), is_in_line && is_clear)
    }

    pub fn is_sheltered(&self, x: f32) -> bool {
        self.scene.things.iter().any(|it| it.is("house") && (it.place.x - x).abs() < CLEAR_OF_HOUSE)
    }

    fn go(&mut self, way: f32, fires: bool) -> Finding {
        let keys = [(LEFT, way < 0.0), (RIGHT, way > 0.0), (SPACE, fires)];
        self.hold(&Vec::from_iter(
            keys.into_iter().filter_map(|(key, is_held)| is_held.then_some(key)),
        ));
        self.play()
    }
}
