//! The sky behind everything.

use glam::{Vec2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::look::Brush;
use super::theme::INK;
use crate::draw::{Animation, Area, Channel, Group, Image, List, Rect};

pub fn draw(screen: Area, brush: Brush, list: &mut List) {
    list.share("background", Group::new(), (screen, brush), |(screen, brush), list| {
        let nebula = Image::new("nebula.webp", screen.size).at(screen.center());
        brush.image(nebula.backdrop(), list, |_| {});
        twinkling_stars(screen, 70, list);
    });
}

pub fn twinkling_stars(sky: Area, count: usize, list: &mut List) {
    // The same sky for everyone, from a stream that nothing else draws on.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    list.add_group(Group::new().ambient(), |list| {
        for _ in 0..count {
            let position = (sky.corner + vec2(rng.random(), rng.random()) * sky.size).round();
            let star = Rect::new(Area::around(position, Vec2::splat(rng.random_range(1.0..2.5))));
            let twinkle = Animation::wave(Channel::Opacity, 0.15, 1.0, rng.random_range(2.0..6.0));
            list.add(star.fill(INK).animated(twinkle.ahead_by(rng.random())));
        }
    });
}
