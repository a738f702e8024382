//! Follows things from frame to frame as an eye does, and so knows which are bullets, and whose.

use std::ops::Deref;

use glam::Vec2;

use super::things::Drawn;

/// More than a game of this kind draws. It bounds the time that following takes.
const MOST_THINGS: usize = 400;
/// Something that turns up farther than this from where it was heading is another thing.
const LONGEST_LEAP: f32 = 45.0;

#[derive(Clone, Debug)]
pub struct Thing {
    drawn: Drawn,
    pub id: u32,
    pub velocity: Vec2,
    /// The frame in which it was first seen.
    pub born: u32,
    pub origin: Origin,
}

/// Where a thing was first seen.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub place: Vec2,
    is_at_baby: bool,
    /// If it was at a bug: how far below the front one of that column.
    pub below_front: Option<f32>,
}

#[derive(Default)]
pub struct Scene {
    pub things: Vec<Thing>,
    /// Those that the last frame had, and this one lacks.
    pub gone: Vec<Thing>,
    last_id: u32,
}

impl Deref for Thing {
    type Target = Drawn;

    fn deref(&self) -> &Drawn {
        &self.drawn
    }
}

impl Thing {
    /// The baby's bullet.
    pub fn is_shot(&self) -> bool {
        self.is_other()
            && self.origin.is_at_baby
            && -self.velocity.y > self.velocity.x.abs().max(0.9)
    }

    /// A bug's bullet. It may have been stopped in mid-air by the end of the game.
    pub fn is_sting(&self) -> bool {
        let way = self.place - self.origin.place;
        self.is_other() && self.origin.below_front.is_some() && way.y > way.x.abs().max(1.4)
    }
}

impl Scene {
    pub fn follow(&mut self, mut drawn: Vec<Drawn>, frame: u32) {
        // A sky full of stars must not crowd the rest out.
        if drawn.len() > MOST_THINGS {
            drawn.sort_by_key(|it| (it.is_other(), it.size.max_element() < 5.0));
            drawn.truncate(MOST_THINGS);
        }
        let mut pairs = Vec::new();
        for (new_index, new) in drawn.iter().enumerate() {
            for (old_index, old) in self.things.iter().enumerate() {
                let leap = new.place.distance(old.place + old.velocity);
                if leap <= LONGEST_LEAP && is_alike(old, new) {
                    pairs.push((leap, new_index, old_index));
                }
            }
        }
        pairs.sort_by(|first, second| first.0.total_cmp(&second.0));
        // What is there from the start, such as falling stars, has not been fired.
        let shooters = if self.things.is_empty() { &[] } else { &drawn[..] };
        let mut left = Vec::from_iter(self.things.drain(..).map(Some));
        let mut earlier = vec![None; drawn.len()];
        for (_, new_index, old_index) in pairs {
            earlier[new_index] = earlier[new_index].take().or_else(|| left[old_index].take());
        }
        for (new, old) in drawn.iter().zip(earlier) {
            self.last_id += 1;
            let (drawn, id, origin) =
                (new.clone(), self.last_id, || Origin::of(new.place, shooters));
            self.things.push(match old {
                Some(old) => Thing { velocity: new.place - old.place, drawn, ..old },
                None => Thing { drawn, id, velocity: Vec2::ZERO, born: frame, origin: origin() },
            });
        }
        self.gone = left.into_iter().flatten().collect();
    }

    pub fn all(&self, is_wanted: impl Fn(&Thing) -> bool) -> Vec<Thing> {
        self.things.iter().filter(|it| is_wanted(it)).cloned().collect()
    }

    pub fn bugs(&self) -> Vec<Thing> {
        self.all(|it| it.is_bug())
    }

    pub fn houses(&self) -> Vec<Thing> {
        self.all(|it| it.is("house"))
    }
}

impl Origin {
    fn of(place: Vec2, all: &[Drawn]) -> Self {
        let is_at_baby =
            all.iter().any(|it| it.is_baby() && it.is_within(Vec2::new(40.0, 95.0), place));
        let column = all.iter().filter(|it| it.is_bug() && (it.place.x - place.x).abs() < 28.0);
        let below = column.map(|bug| place.y - bug.place.y);
        let is_at_bug = below.clone().any(|it| (-20.0..100.0).contains(&it));
        Self { place, is_at_baby, below_front: below.reduce(f32::min).filter(|_| is_at_bug) }
    }
}

pub fn is_alike(old: &Drawn, new: &Drawn) -> bool {
    let sides = [old, new].map(|it| it.size.max_element() + 1.0);
    old.look == new.look && (0.7..1.4).contains(&(sides[0] / sides[1]))
}
