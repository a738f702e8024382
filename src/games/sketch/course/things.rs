//! What a frame has drawn, as things with a place and a size, however the code has put them there.

use std::sync::Arc;

use glam::{Affine2, Vec2, vec2};

use crate::games::sketch::drawing::{FINE, Kind, Layer, UNITS};
use crate::games::sketch::sheet::PICTURES;

/// As a command has it. No colour, and one that is not set, are lower numbers.
pub const BLACK: i64 = 0xff * UNITS as i64;

#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    Picture(&'static str),
    Shape(Kind),
    Text(Arc<str>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drawn {
    pub look: Look,
    /// Its middle, or where a text is put.
    pub place: Vec2,
    pub size: Vec2,
    /// Its fill and stroke, or a picture's tint.
    pub colors: [i64; 2],
}

#[derive(Clone, Copy, Default)]
struct Pen {
    transform: Affine2,
    fill: i64,
    stroke: i64,
    tint: i64,
}

pub fn drawn_in(layer: &Layer) -> Vec<Drawn> {
    let (mut all, mut pen, mut pushed, mut path) = (vec![], Pen::default(), vec![], vec![]);
    for command in &layer.commands {
        let given = &layer.numbers[command.numbers()];
        let number = |at: usize| (given[at] as f64 / UNITS) as f32;
        let point = |at: usize| vec2(number(at), number(at + 1));
        let shape = Look::Shape(command.kind);
        let mut add = |look, corners: &[Vec2]| all.push(pen.draw(look, corners));
        match command.kind {
            Kind::Rect | Kind::Rounded | Kind::Pixels => {
                add(shape, &[point(0), point(0) + point(2)])
            }
            Kind::Ellipse | Kind::Arc => {
                add(shape, &[-0.5, 0.5].map(|it| point(0) + it * point(2)))
            }
            Kind::Line => add(shape, &[point(0), point(2)]),
            Kind::Point => add(shape, &[point(0)]),
            Kind::EndPath => add(shape, &std::mem::take(&mut path)),
            Kind::Text | Kind::TextBox => {
                add(Look::Text(command.text.clone().unwrap_or_default()), &[point(0)])
            }
            Kind::Image => {
                let picture = PICTURES.iter().find(|it| Some(&it.source) == command.text.as_ref());
                add(
                    picture.map_or(shape, |it| Look::Picture(&it.name)),
                    &[point(0), point(0) + point(2)],
                )
            }
            Kind::MoveTo | Kind::LineTo | Kind::CurveTo => path.push(point(given.len() - 2)),
            Kind::Fill => pen.fill = given[0],
            Kind::Stroke => pen.stroke = given[0],
            Kind::Tint => pen.tint = given[0],
            Kind::Push => pushed.push(pen),
            Kind::Pop => pen = pushed.pop().unwrap_or(pen),
            Kind::Reset => pen = Pen::default(),
            Kind::ResetMatrix => pen.transform = Affine2::IDENTITY,
            Kind::Translate => pen.transform *= Affine2::from_translation(point(0)),
            Kind::Rotate => pen.transform *= Affine2::from_angle(number(0) / FINE as f32),
            Kind::Scale => pen.transform *= Affine2::from_scale(point(0) / FINE as f32),
            _ => {}
        }
    }
    all
}

impl Pen {
    fn draw(&self, look: Look, corners: &[Vec2]) -> Drawn {
        let corners = corners.iter().map(|&it| self.transform.transform_point2(it));
        let [least, most] =
            [Vec2::min, Vec2::max].map(|pick| corners.clone().reduce(pick).unwrap_or_default());
        let is_picture = matches!(look, Look::Picture(_));
        let colors = if is_picture { [self.tint, 0] } else { [self.fill, self.stroke] };
        Drawn { look, place: least.midpoint(most), size: most - least, colors }
    }
}

impl Drawn {
    pub fn is(&self, picture: &'static str) -> bool {
        self.look == Look::Picture(picture)
    }

    pub fn is_bug(&self) -> bool {
        ["ladybug", "beetle", "bee", "moth"].into_iter().any(|it| self.is(it))
    }

    /// A small one, or one at the top, stands for a life.
    pub fn is_baby(&self) -> bool {
        self.is("baby") && self.size.x >= 30.0 && self.place.y >= 320.0
    }

    /// Whether it could be a bullet, an explosion or a sign.
    pub fn is_other(&self) -> bool {
        !self.is_bug() && !["baby", "house", "lizard"].into_iter().any(|it| self.is(it))
    }

    /// A text is, until it is given a colour.
    pub fn is_black(&self) -> bool {
        self.colors.iter().all(|&color| color <= BLACK)
    }

    pub fn is_within(&self, reach: Vec2, place: Vec2) -> bool {
        (self.place - place).abs().cmple(reach).all()
    }
}
