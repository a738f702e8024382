//! The one form that every shape takes on its way out: numbered fields with whole-number values.
//!
//! `static/painter/scene.js` lists the same kinds, fields and flags in the same order.

use std::iter::zip;
use std::num::{NonZeroU32, NonZeroU64};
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

/// Lengths travel in quarters of a unit, and shares in 256ths. The numbers that most shapes have come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Kind,
    /// A share of a full turn, clockwise.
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
    /// The id of a control or a stencil, or of the stencil that a stamp shows. On the root it is the sequence
    /// number of the viewer's last change of direction, and on a canvas the number of its latest bytes.
    Id,
    /// The control that must be hovered or focused for this shape to show.
    Hover,
    Position,
    /// The points of a path.
    Points,
    Text,
    Animations,
    /// The address of a link, or of an image within `art/`; or the text of a field to copy from.
    Address,
    /// An image's part of its file, a sound's notes, or the latest bytes for a canvas's script.
    Data,
    /// The codes of the keys that steer or trigger the shape.
    Keys,
    /// How fingers steer or trigger the shape.
    Touch,
    /// The speed of a steered shape.
    Speed,
    /// The circle that a steered shape stays within: x, y and radius.
    Bounds,
    /// The steps between a triggered shape's shots.
    Reload,
    /// The speed that a steered shape has after each shot, and for how many steps.
    Burst,
}

#[derive(Clone, Copy, Debug)]
pub enum Flag {
    Clipped,
    Cached,
    FacesPointer,
    Pane,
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
    Ahead,
    TakesSpace,
    Lively,
    KeepsAwake,
    Steered,
    Triggered,
    Scripted,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value<'a> {
    Number(i64),
    Numbers(&'a [i32]),
    Motion(&'a Motion),
    Text(&'a str),
    Bytes(&'a [u8]),
}

/// One shape of a picture. Building pictures is bound by memory access, so keep this small.
#[derive(Clone, Debug, Default)]
pub struct Node {
    /// Tells siblings apart from one picture to the next. It is never sent, and a collision only makes a frame
    /// larger.
    pub key: u32,
    pub fields: Fields,
    pub children: Children,
    /// A hash of all that the children were made from, if the view named it.
    pub inputs: Option<NonZeroU64>,
    /// The shape's action, if it is a control or a zone. It is never sent.
    pub target: Option<Arc<Target>>,
    pub contents: Contents,
}

/// Where the nodes below a node are.
#[derive(Clone, Debug)]
pub enum Children {
    /// This many nodes after the parent are its descendants, so the rebuilt part of a picture is one allocation.
    Following(usize),
    /// The descendants are in a slice of their own, which pictures can share.
    Apart(Arc<[Node]>),
}

impl Default for Children {
    fn default() -> Self {
        Children::Following(0)
    }
}

/// What a shape and its descendants contain. A search skips the shapes that lack what it looks for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contents {
    pub controls: bool,
    pub zones: bool,
    pub motion: bool,
    /// See [`List::mark_leisurely`](super::List::mark_leisurely).
    pub leisurely_mark: bool,
    pub canvas: bool,
    pub steering: bool,
}

impl Contents {
    pub fn of(target: &Target) -> Self {
        let controls = target.reach == Reach::Control;
        Self { controls, zones: !controls, ..Self::default() }
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            controls: self.controls | other.controls,
            zones: self.zones | other.zones,
            motion: self.motion | other.motion,
            leisurely_mark: self.leisurely_mark | other.leisurely_mark,
            canvas: self.canvas | other.canvas,
            steering: self.steering | other.steering,
        }
    }
}

/// What a shape does, and where.
#[derive(Debug, PartialEq)]
pub struct Target {
    pub action: AnyAction,
    pub reach: Reach,
}

/// The region around a shape's origin in which its action applies, in the shape's own units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    /// The shape is a control, whose presses the painter reports.
    #[doc(hidden)]
    Control,
    /// No region: the shape only marks a place to measure from.
    Point,
    /// A circle around the origin.
    Disc {
        /// The circle's radius.
        radius: f32,
    },
    /// A rectangle around the origin.
    Box {
        /// The rectangle's width and height.
        size: Vec2,
        /// Extra reach on each side. A pointer in this margin counts as on the edge.
        margin: Vec2,
    },
}

impl Reach {
    /// Where `offset` lies in the region, from -1 to 1 on each axis. None if it is outside.
    pub(super) fn share(self, offset: Vec2) -> Option<Vec2> {
        match self {
            Reach::Control | Reach::Point => None,
            Reach::Disc { radius } => (offset.length() <= radius).then(|| offset / radius),
            Reach::Box { size, margin } => (offset.abs().cmple(size / 2.0 + margin).all())
                .then(|| (2.0 * offset / size).clamp(Vec2::NEG_ONE, Vec2::ONE)),
        }
    }
}

/// A shape's fields. One that is absent has the painter's default. Views make millions of these a second, nearly
/// all for groups and stamps, so the fields that those two seldom have are boxed.
#[derive(Clone, Debug, Default)]
pub struct Fields {
    /// A bit for each number that is set.
    present: u32,
    usual: [i32; 8],
    pub position: Option<Position>,
    rare: Option<Box<Rare>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Rare {
    numbers: [i32; 6],
    long: Box<[(Field, Long)]>,
}

/// Where a number is kept.
#[derive(Clone, Copy)]
enum Slot {
    Usual(usize),
    Rare(usize),
}

/// The slot of each numeric field, in the order of [`Field`].
const SLOTS: [Slot; Field::Position as usize] = {
    use Slot::{Rare, Usual};
    let [kind, angle, scale, opacity] = [Usual(0), Usual(1), Usual(2), Usual(3)];
    let [width, height, flags, id] = [Usual(4), Usual(5), Usual(6), Usual(7)];
    let [radius, fill, stroke] = [Rare(0), Rare(1), Rare(2)];
    let [line, font, hover] = [Rare(3), Rare(4), Rare(5)];
    [kind, angle, scale, opacity, width, height, radius, fill, stroke, line, font, flags, id, hover]
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Position {
    Still([i32; 2]),
    Moving(Motion),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Long {
    Number(i32),
    Numbers(Box<[i32]>),
    Text(Box<str>),
    Bytes(Arc<[u8]>),
}

impl Node {
    pub fn children_apart(&self) -> Option<&Arc<[Node]>> {
        if let Children::Apart(nodes) = &self.children { Some(nodes) } else { None }
    }

    /// Merges in the children's contents, and drops the flags that would break them: controls and motion do not
    /// work in a cached group, nor controls in a lively one.
    #[inline]
    pub fn add_contents(&mut self, children: Contents) {
        self.contents = self.contents.and(children);
        if children.controls || children.motion {
            self.fields.clear(Flag::Cached);
        }
        if children.controls {
            self.fields.clear(Flag::Lively);
        }
    }

    pub fn is_control(&self) -> bool {
        self.contents.controls && self.target.as_ref().is_some_and(|it| it.reach == Reach::Control)
    }
}

/// Written by hand, as the derived one calls `memcmp`, which is slow for so frequent and small a comparison.
impl PartialEq for Fields {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let Self { present, usual, position, rare } = self;
        let differences = zip(usual, &other.usual).fold(0, |bits, (a, b)| bits | (a ^ b));
        differences == 0
            && (present, position, rare) == (&other.present, &other.position, &other.rare)
    }
}

impl Fields {
    /// The value of the field with this number on the wire.
    #[inline]
    pub fn get(&self, field: usize) -> Option<Value<'_>> {
        if let Some(&slot) = SLOTS.get(field) {
            let number = self.number_in(slot);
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
        self.long(field).map(|long| match long {
            &Long::Number(number) => Value::Number(number.into()),
            Long::Numbers(numbers) => Value::Numbers(numbers),
            Long::Text(text) => Value::Text(text),
            Long::Bytes(bytes) => Value::Bytes(bytes),
        })
    }

    #[inline]
    pub fn long(&self, field: usize) -> Option<&Long> {
        let mut all = self.rare.as_ref()?.long.iter();
        all.find(|(held, _)| *held as usize == field).map(|(_, long)| long)
    }

    /// The wire numbers of the fields that differ from `other`'s, in order.
    pub fn unlike(&self, other: &Self) -> impl Iterator<Item = usize> {
        let mut bits = self.present ^ other.present;
        for (field, slot) in SLOTS.into_iter().enumerate() {
            bits |= u32::from(self.number_in(slot) != other.number_in(slot)) << field;
        }
        bits |= u32::from(self.position != other.position) << Field::Position as u8;
        for &(field, _) in [self, other].iter().flat_map(|it| &it.rare).flat_map(|it| &it.long) {
            let field = field as usize;
            bits |= u32::from(self.long(field) != other.long(field)) << field;
        }
        std::iter::from_fn(move || {
            let field = NonZeroU32::new(bits)?.trailing_zeros();
            bits ^= 1 << field;
            Some(field as usize)
        })
    }

    /// The value of a numeric field, or 0 if it is not set.
    #[inline]
    pub fn number(&self, field: Field) -> i32 {
        self.number_in(SLOTS[field as usize])
    }

    #[inline]
    pub fn has(&self, flag: Flag) -> bool {
        self.number(Field::Flags) >> flag as u8 & 1 == 1
    }

    #[inline]
    pub fn clear(&mut self, flag: Flag) {
        if self.has(flag) {
            self.set_number(Field::Flags, self.number(Field::Flags) & !(1 << flag as u8));
        }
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

    #[inline(always)]
    pub fn set_number(&mut self, field: Field, number: i32) {
        self.present |= 1 << field as u8;
        match SLOTS[field as usize] {
            Slot::Usual(place) => self.usual[place] = number,
            Slot::Rare(place) => self.rare.get_or_insert_default().numbers[place] = number,
        }
    }

    pub fn set_long(&mut self, field: Field, long: Long) {
        self.set_longs([(field, long)]);
    }

    /// Each call takes new memory, so set together what is known together.
    pub fn set_longs<const COUNT: usize>(&mut self, longs: [(Field, Long); COUNT]) {
        let held = &mut self.rare.get_or_insert_default().long;
        let mut all = Vec::with_capacity(held.len() + COUNT);
        let is_kept = |(field, _): &(Field, Long)| longs.iter().all(|(new, _)| new != field);
        all.extend(std::mem::take(held).into_iter().filter(is_kept));
        all.extend(longs);
        *held = all.into();
    }

    #[inline]
    fn number_in(&self, slot: Slot) -> i32 {
        match slot {
            Slot::Usual(place) => self.usual[place],
            Slot::Rare(place) => self.rare.as_ref().map_or(0, |rare| rare.numbers[place]),
        }
    }
}
