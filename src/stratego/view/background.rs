//! The stars behind everything.

use glam::{Vec2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Layout;
use super::look::star_points;
use super::theme::{GOLD, INK};
use crate::draw::{Animation, Area, Channel, Color, Group, List, Path, Rect};

const TWINKLING_STARS: usize = 70;
const DECORATIVE_STARS: usize = 20;

pub fn draw(layout: &Layout, decorated: bool, list: &mut List) {
    list.remember("background", Group::new(), (layout.screen, decorated), |list| {
        // The same sky for everyone, from a stream that nothing else draws on.
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
        let mut star = || {
            let position = (vec2(rng.random(), rng.random()) * layout.screen.size).round();
            let twinkle = Animation::wave(Channel::Opacity, 0.15, 1.0, rng.random_range(2.0..6.0));
            (position, rng.random::<f32>(), twinkle.ahead_by(rng.random()))
        };
        for _ in 0..TWINKLING_STARS {
            let (position, size, twinkle) = star();
            let area = Area::around(position, Vec2::splat(1.0 + 1.5 * size));
            list.add(Rect::new(area).fill(INK).animated(twinkle));
        }
        for _ in 0..if decorated { DECORATIVE_STARS } else { 0 } {
            let (position, size, twinkle) = star();
            let sparkle = Path::polygon(star_points(4, 5.0 + 6.0 * size, 1.6));
            list.add(
                sparkle.at(position).fill(GOLD.mix(Color::hex(0x9fd4ff), size)).animated(twinkle),
            );
        }
    });
}
