//! The shapes that a view can list, and what they all share: place, turn, size, look and motion.
//!
//! Lengths are in the units of the enclosing group; at the top those are CSS pixels.

mod control;
mod figure;
mod group;
mod image;
mod sound;
mod text;

use std::f32::consts::TAU;
use std::marker::PhantomData;

use glam::Vec2;

pub use self::control::{Button, ControlId, Link, Status, TextField};
pub use self::figure::{Circle, Path, Rect};
pub use self::group::{Container, Group, Stamp, Stencil, StencilId};
pub use self::image::Image;
pub use self::sound::{Note, Sound, Wave};
pub use self::text::Text;
use super::motion::Course;
use super::node::{Field, Fields, Flag, Kind, Long, Position, Value};
use super::node::{SCALE_STEPS, SHARES, point, quarters, shares};
use super::{Animation, Area, Color};

/// `K` decides which methods a shape has beyond the common ones.
#[derive(Clone, Debug)]
#[must_use = "a shape shows only once it is added to a list"]
pub struct Shape<K> {
    fields: Fields,
    course: Option<Course>,
    kind: PhantomData<K>,
}

pub trait ShapeKind {
    const KIND: Kind;
}

/// Declares `$name` as the shape of that [`Kind`], and `$marker` as its type parameter.
macro_rules! shape_kind {
    ($(#[$doc:meta])* $name:ident, $marker:ident) => {
        #[derive(Clone, Debug)]
        pub struct $marker;

        impl super::ShapeKind for $marker {
            const KIND: super::Kind = super::Kind::$name;
        }

        $(#[$doc])*
        pub type $name = super::Shape<$marker>;
    };
}
use shape_kind;

impl<K: ShapeKind> Shape<K> {
    /// Where the shape's origin is: the point that it turns and scales about.
    pub fn at(mut self, position: Vec2) -> Self {
        self.fields.position = Some(Position::Still(point(position)));
        self
    }

    /// At `position` now, and going on at `velocity` a second. The painter is corrected only once
    /// it is more than `tolerance` off.
    pub fn moving(self, position: Vec2, velocity: Vec2, tolerance: f32) -> Self {
        Self { course: Some(Course { position, velocity, tolerance }), ..self }
    }

    /// Clockwise, in radians. The painter eases from one angle to the next.
    pub fn turned(self, angle: f32) -> Self {
        self.number(Field::Angle, shares(angle / TAU).rem_euclid(SHARES as i32))
    }

    /// Turns its x axis toward the viewer's pointer, with no round trip.
    pub fn facing_pointer(self) -> Self {
        self.flag(Flag::FacesPointer)
    }

    pub fn scaled(self, factor: f32) -> Self {
        self.number(Field::Scale, (factor * SCALE_STEPS).round() as i32)
    }

    pub fn opacity(self, opacity: f32) -> Self {
        self.number(Field::Opacity, shares(opacity))
    }

    /// A hidden shape stays with the painter, so showing it again costs next to nothing.
    /// Hide nothing secret this way.
    pub fn shown(self, shown: bool) -> Self {
        if shown { self } else { self.opacity(0.0) }
    }

    /// Left out on a slow device, and for a viewer who asks for less motion.
    /// For an image, its stand-in shows.
    pub fn ambient(self) -> Self {
        self.flag(Flag::Ambient)
    }

    /// Shows only while that control is hovered, focused or tapped, with no round trip.
    pub fn while_hovered(self, control: ControlId) -> Self {
        self.number(Field::Hover, control.0)
    }

    pub fn animated(self, animation: Animation) -> Self {
        let earlier = match self.fields.get(Field::Animations as usize) {
            Some(Value::Numbers(numbers)) => numbers,
            _ => &[],
        };
        let numbers = [earlier, &animation.numbers()].concat();
        self.numbers(Field::Animations, numbers)
    }

    /// The colour of a figure's inside, of text, or of a control.
    pub fn fill(self, color: Color) -> Self {
        self.number(Field::Fill, color.0.cast_signed())
    }

    /// An outline, centred on the edge.
    pub fn stroke(self, color: Color, width: f32) -> Self {
        self.number(Field::Stroke, color.0.cast_signed()).length(Field::LineWidth, width)
    }

    pub(super) fn into_parts(self) -> (Fields, Option<Course>) {
        (self.fields, self.course)
    }

    fn blank() -> Self {
        Self { fields: Fields::default(), course: None, kind: PhantomData }
            .number(Field::Kind, K::KIND as u8)
    }

    /// A shape with a box has its origin in the middle of it.
    fn filling(area: Area) -> Self {
        Self::blank().at(area.center()).sized(area.size)
    }

    fn sized(self, size: Vec2) -> Self {
        self.length(Field::Width, size.x).length(Field::Height, size.y)
    }

    fn number(mut self, field: Field, number: impl Into<i32>) -> Self {
        self.fields.set_number(field, number.into());
        self
    }

    fn length(self, field: Field, length: f32) -> Self {
        self.number(field, quarters(length))
    }

    fn numbers(mut self, field: Field, numbers: Vec<i32>) -> Self {
        self.fields.set_long(field, Long::Numbers(numbers.into()));
        self
    }

    fn text(mut self, field: Field, text: String) -> Self {
        self.fields.set_long(field, Long::Text(text.into()));
        self
    }

    fn words(self, text: impl Into<String>) -> Self {
        self.text(Field::Text, text.into())
    }

    fn flag(self, flag: Flag) -> Self {
        let flags = self.fields.number(Field::Flags) | 1 << flag as u8;
        self.number(Field::Flags, flags)
    }
}
