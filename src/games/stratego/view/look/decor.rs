//! The looks that recur on the start screen, which is sent none of a round's stencils.

use glam::Vec2;

use super::ground::glint;
use super::{Brush, Look, planet_color, star_points};
use crate::games::stratego::rules::Planet;
use crate::games::stratego::view::art::{Postcard, Sprite};
use crate::games::stratego::view::theme::{GOLD, INK, SPACE};
use space_stratego::draw::{
    Animation, Area, Channel, Circle, Color, Group, List, Path, Rect, Stamp, Stencil, StencilId,
};

const SILVER: Color = Color::hex(0xc4cef0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Decor {
    /// The thumbnail of the picture with this index, as wide as [`Postcard::THUMBNAIL_SIZE`].
    Medallion(usize),
    /// A large picture's border, and the strip for its caption.
    Frame,
    /// With one of [`Decor::RHYTHMS`].
    Glint(usize),
    /// A far star, in one of [`Decor::STAR_COLORS`].
    Star(usize),
    GlowingStar(usize),
}

impl Decor {
    pub const RHYTHMS: usize = 11;
    pub const STAR_COLORS: usize = 2;

    pub fn stencils(brush: Brush, list: &mut List) {
        for decor in Decor::all() {
            let stencil = Stencil::new(decor.id());
            let view = |list: &mut List| decor.draw(brush, list);
            match decor {
                Decor::Medallion(_) => {
                    list.group(decor, stencil.cached(Vec2::splat(Postcard::THUMBNAIL_SIZE)), view)
                }
                _ => list.group(decor, stencil, view),
            }
        }
    }

    pub fn stamp(self) -> Stamp {
        Stamp::new(self.id())
    }

    /// Where in a large picture its caption goes.
    pub fn caption_strip() -> Area {
        Postcard::whole().cut_bottom(64.0)
    }

    fn all() -> impl Iterator<Item = Decor> {
        (0..Postcard::COUNT)
            .map(Decor::Medallion)
            .chain([Decor::Frame])
            .chain((0..Self::RHYTHMS).map(Decor::Glint))
            .chain((0..Self::STAR_COLORS).map(Decor::Star))
            .chain((0..Self::STAR_COLORS).map(Decor::GlowingStar))
    }

    /// These stencils are numbered after those of a round's looks.
    fn id(self) -> StencilId {
        let index = Decor::all().position(|decor| decor == self).expect("there is such a decor");
        StencilId((Look::count() + index) as u16)
    }

    fn draw(self, brush: Brush, list: &mut List) {
        match self {
            Decor::Medallion(index) => medallion(index, brush, list),
            Decor::Frame => {
                list.add(Rect::new(Self::caption_strip()).fill(SPACE.alpha(0.7)));
                list.add(Rect::new(Postcard::whole()).stroke(GOLD, 5.0));
            }
            Decor::Glint(_) if brush == Brush::Plain => {}
            Decor::Glint(rhythm) => {
                let share = rhythm as f32 / Self::RHYTHMS as f32;
                list.add(glint(share, (4.0 * share).fract()));
            }
            Decor::Star(color) => star(color, brush, list),
            Decor::GlowingStar(color) => glowing_star(color, brush, list),
        }
    }
}

/// The rim is a shape, because a thin bright line is what costs an image most.
fn medallion(index: usize, brush: Brush, list: &mut List) {
    let rim = Circle::new(Vec2::ZERO, Postcard::THUMBNAIL_SIZE / 2.0 - 2.5);
    let color = planet_color(Planet::ALL[index % Planet::ALL.len()]);
    let (_, postcard) = Postcard::all()[index];
    brush.image(postcard.thumbnail(), list, |list| list.add(rim.clone().fill(color)));
    list.add(match brush {
        Brush::Painted => rim.stroke(SILVER, 2.2),
        Brush::Plain => rim.stroke(color.mix(INK, 0.45), 3.0),
    });
}

fn star(color: usize, brush: Brush, list: &mut List) {
    let (name, color) = [("sparkle-gold", GOLD), ("sparkle-blue", Color::hex(0x9fd4ff))][color];
    brush.image(Sprite::named(name).image(), list, |list| {
        list.add(Path::polygon(star_points(4, 20.0, 4.0)).fill(color))
    });
}

fn glowing_star(color: usize, brush: Brush, list: &mut List) {
    // The burst's picture is fetched here, as a star glows before it is set off.
    brush.fetch(&Sprite::named("supernova").file, list);
    let pulse = Animation::wave(Channel::Scale, 0.8, 1.15, 1.2);
    list.add_group(Group::new().animated(pulse), |list| {
        brush.image(Sprite::named("halo").image(), list, |list| {
            list.add(Circle::new(Vec2::ZERO, 30.0).fill(GOLD.alpha(0.4)))
        });
        list.add(Decor::Star(color).stamp());
    });
}
