//! The one form that every shape takes on its way out: numbered fields with whole-number values.
//!
//! `static/painter/scene.js` lists the same kinds, fields and flags in the same order.

use std::iter::zip;
use std::num::NonZeroU64;
use std::sync::Arc;

use glam::Vec2;

use super::action::AnyAction;
use super::motion::Motion;
use super::units::{SCALE_STEPS, from_point};
use crate::time::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Group,
    Rect,
    Circle,
    Path,
    Text,
    Image,
    Sound,
    Stencil,
    Stamp,
    Button,
    TextField,
    Status,
    Link,
}

/// Lengths travel in quarters of a unit, and shares in 256ths. Single numbers come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Kind,
    /// A share of a turn, clockwise.
    Angle,
    /// In 4096ths, as an error here grows with the distance from the origin.
    Scale,
    Opacity,
    Width,
    Height,
    Radius,
    Fill,
    Stroke,
    LineWidth,
    FontSize,
    Flags,
    /// Of a control or a stencil, or of the stencil that a stamp shows. The root's is the last
    /// turn that the viewer has made.
    Id,
    /// The control that must be hovered or focused for this shape to show.
    Hover,
    Position,
    /// A path's, or the figures of a shape that answers keys.
    Points,
    Text,
    Animations,
    /// Of a link, or of an image within `static/art`; the text of a field to copy from; or the keys
    /// that a shape answers.
    Address,
    /// An image's part of its file, a sound's notes, or the fingers that a shape answers.
    Data,
}

#[derive(Clone, Copy, Debug)]
pub enum Flag {
    Clipped,
    Cached,
    FacesPointer,
    Closed,
    Bold,
    Centered,
    RightAligned,
    TopAligned,
    Disabled,
    Bare,
    Muted,
    Ambient,
    Chosen,
    Unchosen,
    Backdrop,
    TakesSpace,
    Lively,
    KeepsAwake,
    Steered,
    Triggered,
    Ahead,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value<'a> {
    Number(i64),
    Numbers(&'a [i32]),
    Motion(&'a Motion),
    Text(&'a str),
}

/// Building pictures waits mostly for memory, so every byte of this counts.
#[derive(Clone, Debug, Default)]
pub struct Node {
    /// Tells siblings apart from one picture to the next. It never travels, and a clash costs only bytes.
    pub key: u32,
    pub fields: Fields,
    /// Shared between pictures for as long as they stay the same.
    pub children: Option<Arc<[Node]>>,
    /// A hash of all that the children were made from, if the view named it.
    pub inputs: Option<NonZeroU64>,
    /// It never travels either.
    pub target: Option<Arc<Target>>,
    pub holds: Holds,
}

/// Which targets a shape may have, of its own or below it. A search skips the others.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Holds {
    pub controls: bool,
    pub zones: bool,
}

impl Holds {
    pub fn of(target: &Target) -> Self {
        let controls = target.reach == Reach::Control;
        Self { controls, zones: !controls }
    }

    pub fn and(self, other: Self) -> Self {
        Self { controls: self.controls || other.controls, zones: self.zones || other.zones }
    }
}

/// What a shape does, and where.
#[derive(Debug, PartialEq)]
pub struct Target {
    pub action: AnyAction,
    pub reach: Reach,
}

/// Around a shape's origin, in its own units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    /// The painter tells when it is pressed.
    Control,
    /// It only marks a place, to measure from.
    Point,
    Disc {
        radius: f32,
    },
    /// A pointer in the margin counts as on the edge.
    Box {
        size: Vec2,
        margin: Vec2,
    },
}

impl Reach {
    /// From -1 to 1 on each axis, if it is within reach.
    pub(super) fn share(self, offset: Vec2) -> Option<Vec2> {
        match self {
            Reach::Control | Reach::Point => None,
            Reach::Disc { radius } => (offset.length() <= radius).then(|| offset / radius),
            Reach::Box { size, margin } => (offset.abs().cmple(size / 2.0 + margin).all())
                .then(|| (2.0 * offset / size).clamp(Vec2::NEG_ONE, Vec2::ONE)),
        }
    }
}

/// A field that is absent has the painter's default. Views make millions of these a second, so only
/// text and lists take memory of their own.
#[derive(Clone, Debug, Default)]
pub struct Fields {
    /// A bit for each number that is set.
    present: u32,
    numbers: [i32; Field::Position as usize],
    pub position: Option<Position>,
    long: Box<[(Field, Long)]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Position {
    Still([i32; 2]),
    Moving(Motion),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Long {
    Numbers(Box<[i32]>),
    Text(Box<str>),
}

impl Node {
    pub fn children(&self) -> &[Node] {
        self.children.as_deref().unwrap_or_default()
    }

    pub fn is_control(&self) -> bool {
        self.holds.controls && self.target.as_ref().is_some_and(|it| it.reach == Reach::Control)
    }

    /// Children count as the same only if they are shared, so this never looks into them.
    pub fn is_same_as(&self, other: &Node) -> bool {
        (self.key, self.inputs) == (other.key, other.inputs)
            && self.shares_children_with(other)
            && self.fields == other.fields
            && self.target == other.target
    }

    pub fn shares_children_with(&self, other: &Node) -> bool {
        self.children.as_ref().map(Arc::as_ptr) == other.children.as_ref().map(Arc::as_ptr)
    }
}

/// By hand, as the derived one calls the C library for the numbers, and is slow for being so frequent.
impl PartialEq for Fields {
    fn eq(&self, other: &Self) -> bool {
        let Self { present, numbers, position, long } = self;
        let differences = zip(numbers, &other.numbers).fold(0, |bits, (a, b)| bits | (a ^ b));
        differences == 0
            && (present, position, long) == (&other.present, &other.position, &other.long)
    }
}

impl Fields {
    /// By its number on the wire, which is under [`FIELD_COUNT`].
    pub fn get(&self, field: usize) -> Option<Value<'_>> {
        if let Some(&number) = self.numbers.get(field) {
            let is_color = field == Field::Fill as usize || field == Field::Stroke as usize;
            let number = if is_color { number.cast_unsigned().into() } else { number.into() };
            return (self.present >> field & 1 == 1).then_some(Value::Number(number));
        }
        if field == Field::Position as usize {
            return self.position.as_ref().map(|position| match position {
                Position::Still(point) => Value::Numbers(point),
                Position::Moving(motion) => Value::Motion(motion),
            });
        }
        self.long.iter().find(|(held, _)| *held as usize == field).map(|(_, long)| match long {
            Long::Numbers(numbers) => Value::Numbers(numbers),
            Long::Text(text) => Value::Text(text),
        })
    }

    /// 0 if it is not set.
    pub fn number(&self, field: Field) -> i32 {
        self.numbers[field as usize]
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.number(Field::Flags) >> flag as u8 & 1 == 1
    }

    pub fn clear(&mut self, flag: Flag) {
        self.numbers[Field::Flags as usize] &= !(1 << flag as u8);
    }

    pub fn is_shown(&self) -> bool {
        self.get(Field::Opacity as usize) != Some(Value::Number(0))
    }

    pub fn scale(&self) -> f32 {
        match self.get(Field::Scale as usize) {
            Some(Value::Number(steps)) => steps as f32 / SCALE_STEPS,
            _ => 1.0,
        }
    }

    pub fn size(&self) -> Vec2 {
        from_point([self.number(Field::Width), self.number(Field::Height)])
    }

    pub fn position_at(&self, now: Step) -> Vec2 {
        match self.position {
            None => Vec2::ZERO,
            Some(Position::Still(point)) => from_point(point),
            Some(Position::Moving(motion)) => motion.position_at(now),
        }
    }

    pub fn set_number(&mut self, field: Field, number: i32) {
        self.present |= 1 << field as u8;
        self.numbers[field as usize] = number;
    }

    pub fn set_long(&mut self, field: Field, long: Long) {
        let mut all = std::mem::take(&mut self.long).into_vec();
        all.retain(|(held, _)| *held != field);
        all.reserve_exact(1);
        all.push((field, long));
        self.long = all.into();
    }
}

pub const FIELD_COUNT: usize = Field::Data as usize + 1;
