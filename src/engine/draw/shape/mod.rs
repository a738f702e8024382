//! The shapes that a view can list, and what they all share: position, angle, size, look and motion.
//!
//! Lengths are in the units of the enclosing group; at the top those are CSS pixels.

mod control;
mod figure;
mod group;
mod image;
mod sound;
mod steering;
mod text;
mod worded;

use std::f32::consts::TAU;
use std::marker::PhantomData;
use std::sync::Arc;

use glam::Vec2;

pub use self::control::{Button, Link, Status, TextField};
pub use self::figure::{Circle, Path, Rect};
pub use self::group::{
    CachedGroup, CachedStencil, ClippedGroup, Container, Group, Layer, Pane, Stamp, SteeredGroup,
    Stencil, StencilId,
};
pub use self::image::{Canvas, Image};
pub use self::sound::{Note, Sound, Wave};
pub use self::steering::{KeyList, MOUSE_BUTTON, Steering, Touch, Trigger};
pub use self::text::Text;
pub use self::worded::Worded;
use super::action::{Action, AnyAction};
use super::motion::Course;
use super::node::{Field, Fields, Flag, Kind, Long, Position, Reach, Target, Value};
use super::units::{SCALE_STEPS, SHARES, point, quarters, shares};
use super::{Animation, Area, Color};
use crate::words::Words;

/// Something to add to a [`List`](crate::draw::List). `K` decides which methods it has beyond the common ones.
#[derive(Clone, Debug)]
#[must_use = "a shape shows only once it is added to a list"]
pub struct Shape<K> {
    pub(super) fields: Fields,
    pub(super) course: Option<Course>,
    /// The shape's words, which the list translates into its viewer's language.
    pub(super) words: Option<Box<Words>>,
    pub(super) target: Option<Arc<Target>>,
    pub(super) is_shown: bool,
    kind: PhantomData<K>,
}

/// The type parameter of a [`Shape`], which says what kind of shape it is.
pub trait ShapeKind {
    /// The kind as the painter knows it.
    const KIND: Kind;
}

/// Declares `$name` as the shape of that [`Kind`], and `$marker` as its type parameter.
macro_rules! shape_kind {
    ($(#[$doc:meta])* $name:ident, $marker:ident) => {
        shape_kind!($(#[$doc])* $name, $marker, $name);
    };
    ($(#[$doc:meta])* $name:ident, $marker:ident, $kind:ident) => {
        #[derive(Clone, Debug)]
        pub struct $marker;

        impl super::ShapeKind for $marker {
            const KIND: super::Kind = super::Kind::$kind;
        }

        $(#[$doc])*
        pub type $name = super::Shape<$marker>;
    };
}
use shape_kind;

impl<K: ShapeKind> Shape<K> {
    /// Puts the shape's origin, the point that it turns and scales about, at `position`.
    #[inline]
    pub fn at(mut self, position: Vec2) -> Self {
        self.fields.position = Some(Position::Still(point(position)));
        self
    }

    /// Puts the shape at `position`, moving at `velocity` in units a second. The painter continues the motion, and
    /// is corrected only once it is more than `tolerance` units off.
    #[inline]
    pub fn moving(self, position: Vec2, velocity: Vec2, tolerance: f32) -> Self {
        Self { course: Some(Course { position, velocity, tolerance }), ..self }
    }

    /// Turns the shape clockwise by `angle` radians. The painter eases from one angle to the next.
    #[inline]
    pub fn turned(self, angle: f32) -> Self {
        self.number(Field::Angle, shares(angle / TAU).rem_euclid(SHARES as i32))
    }

    /// Turns its x axis toward the viewer's pointer, with no round trip.
    pub fn facing_pointer(self) -> Self {
        self.flag(Flag::FacesPointer)
    }

    /// Scales the shape and its children about its origin.
    #[inline]
    pub fn scaled(self, factor: f32) -> Self {
        self.number(Field::Scale, (factor * SCALE_STEPS).round() as i32)
    }

    /// Sets the opacity of the shape and its children, from 0 (clear) to 1 (opaque).
    #[inline]
    pub fn opacity(self, opacity: f32) -> Self {
        self.number(Field::Opacity, shares(opacity))
    }

    /// If false, the shape is left out with all its children, so the viewer's browser gets nothing of it.
    pub fn shown(self, is_shown: bool) -> Self {
        Self { is_shown, ..self }
    }

    /// If true, the browser gets the shape but does not paint it, so that it costs few bytes to bring back. Never
    /// use this to hide a secret.
    #[inline]
    pub fn sent_unpainted(self, is_unpainted: bool) -> Self {
        if is_unpainted { self.opacity(0.0) } else { self }
    }

    /// Marks the shape as decoration, which is left out on a slow device and for a viewer who asks for less motion.
    /// An image shows its children instead.
    pub fn ambient(self) -> Self {
        self.flag(Flag::Ambient)
    }

    /// If true, no sound within the shape is played.
    #[inline]
    pub fn muted(self, muted: bool) -> Self {
        if muted { self.flag(Flag::Muted) } else { self }
    }

    /// Shows the shape only while the control with this action is hovered, focused or tapped, with no round trip.
    pub fn while_hovered(self, action: impl Action) -> Self {
        self.number(Field::Hover, action.id().0.cast_signed())
    }

    /// Makes the shape a zone: [`Targets::zone_at`](crate::draw::Targets::zone_at) finds `action` for a pointer
    /// within `reach` of its origin. Nothing is sent for a zone.
    pub fn zone(self, action: impl Into<AnyAction>, reach: Reach) -> Self {
        Self { target: Some(Arc::new(Target { action: action.into(), reach })), ..self }
    }

    /// Adds an animation. A shape can have several.
    pub fn animated(self, animation: Animation) -> Self {
        let earlier = match self.fields.get(Field::Animations as usize) {
            Some(Value::Numbers(numbers)) => numbers,
            _ => &[],
        };
        let numbers = [earlier, &animation.numbers()].concat();
        self.numbers(Field::Animations, numbers)
    }

    /// Sets the colour of a figure's inside, of text, or of a control.
    pub fn fill(self, color: Color) -> Self {
        self.number(Field::Fill, color.0.cast_signed())
    }

    /// Adds an outline, centred on the edge.
    pub fn stroke(self, color: Color, width: f32) -> Self {
        self.number(Field::Stroke, color.0.cast_signed()).length(Field::LineWidth, width)
    }

    #[inline]
    fn blank() -> Self {
        let fields = Fields::default();
        let blank = Self {
            fields,
            course: None,
            words: None,
            target: None,
            is_shown: true,
            kind: PhantomData,
        };
        // The painter's default kind is a group, so that kind need not be sent.
        if K::KIND == Kind::Group { blank } else { blank.number(Field::Kind, K::KIND as u8) }
    }

    #[inline]
    fn into_kind<Other>(self) -> Shape<Other> {
        let Self { fields, course, words, target, is_shown, .. } = self;
        Shape { fields, course, words, target, is_shown, kind: PhantomData }
    }

    /// A shape with a box has its origin in the middle of it.
    fn filling(area: Area) -> Self {
        Self::blank().at(area.center()).sized(area.size)
    }

    #[inline]
    fn sized(self, size: Vec2) -> Self {
        self.length(Field::Width, size.x).length(Field::Height, size.y)
    }

    #[inline(always)]
    fn number(mut self, field: Field, number: impl Into<i32>) -> Self {
        self.fields.set_number(field, number.into());
        self
    }

    #[inline]
    fn length(self, field: Field, length: f32) -> Self {
        self.number(field, quarters(length))
    }

    fn longs<const COUNT: usize>(mut self, longs: [(Field, Long); COUNT]) -> Self {
        self.fields.set_longs(longs);
        self
    }

    fn numbers(mut self, field: Field, numbers: Vec<i32>) -> Self {
        self.fields.set_long(field, Long::Numbers(numbers.into()));
        self
    }

    fn text(mut self, field: Field, text: String) -> Self {
        self.fields.set_long(field, Long::Text(text.into()));
        self
    }

    fn with_words(self, words: impl Into<Words>) -> Self {
        Self { words: Some(Box::new(words.into())), ..self }
    }

    #[inline(always)]
    fn flag(self, flag: Flag) -> Self {
        let flags = self.fields.number(Field::Flags) | 1 << flag as u8;
        self.number(Field::Flags, flags)
    }
}
