//! The sky behind everything.

use glam::{Vec2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::look::Brush;
use super::theme::{INK, SPACE};
use space_stratego::draw::{Animation, Area, Channel, Group, Image, List, Pane, Rect};

const NEBULA_SHAPE: Vec2 = vec2(2.0, 1.0);
/// How many stars are drawn, besides those in the nebula's picture.
const STARS: usize = 45;

/// `pane` is the part of the screen that has a scene in motion.
pub fn draw(screen: Area, pane: Option<Area>, brush: Brush, list: &mut List) {
    list.share("nebula", Group::new(), (screen, brush), |(screen, brush), list| {
        let copy = Group::new().at(screen.center()).cached(screen.size);
        list.add_group(copy, |list| nebula(screen.around_origin(), brush, list));
    });
    list.share("stars", Group::new(), (screen, pane, brush), |(screen, pane, brush), list| {
        match pane {
            Some(pane) => sky_in_pane(screen, pane, brush, list),
            None => twinkling_stars(screen, STARS, list),
        }
    });
}

fn nebula(screen: Area, brush: Brush, list: &mut List) {
    let covering = NEBULA_SHAPE * (screen.size / NEBULA_SHAPE).max_element();
    brush.image(Image::new("nebula.webp", covering).at(screen.center()), list, |_| {});
}

/// A pane hides the sky, so that part is drawn again inside it. These stars do not twinkle, as the ground covers most.
fn sky_in_pane(screen: Area, pane: Area, brush: Brush, list: &mut List) {
    list.add(Pane::new(pane));
    // Rounding must leave no edge of the pane bare.
    let sky = pane.around_origin().inset(-2.0, -2.0);
    list.add_group(Group::new().at(pane.center()).cached(sky.size).lively(), |list| {
        list.add(Rect::new(sky).fill(SPACE));
        nebula(Area::around(screen.center() - pane.center(), screen.size), brush, list);
        list.add_all(stars(sky, STARS).map(|(star, _)| star.opacity(0.6)));
    });
}

pub fn twinkling_stars(sky: Area, count: usize, list: &mut List) {
    list.add_group(Group::new().ambient(), |list| {
        list.add_all(stars(sky, count).map(|(star, twinkle)| star.animated(twinkle)));
    });
}

fn stars(sky: Area, count: usize) -> impl Iterator<Item = (Rect, Animation)> {
    // The same sky for everyone, from a stream that nothing else draws on.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    (0..count).map(move |_| {
        let position = (sky.corner + vec2(rng.random(), rng.random()) * sky.size).round();
        let star = Rect::new(Area::around(position, Vec2::splat(rng.random_range(1.0..2.5))));
        let twinkle = Animation::wave(Channel::Opacity, 0.15, 1.0, rng.random_range(2.0..6.0));
        (star.fill(INK), twinkle.ahead_by(rng.random()))
    })
}
