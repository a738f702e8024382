//! The one form that every shape takes on its way out: numbered fields with whole-number values.
//!
//! `static/painter/scene.js` lists the same kinds, fields and flags in the same order.

use std::sync::Arc;

use glam::Vec2;

use super::motion::Motion;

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

/// Lengths travel in quarters of a unit, and shares in 256ths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Kind,
    Position,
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
    Points,
    Text,
    FontSize,
    Flags,
    Animations,
    /// Of a control or a stencil, or of the stencil that a stamp shows.
    Id,
    /// The control that must be hovered or focused for this shape to show.
    Hover,
    /// Of a link, or of an image within `static/art`; or the text of a field to copy from.
    Address,
    /// An image's part of its file, or a sound's notes.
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
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i64),
    Numbers(Vec<i32>),
    Point([i32; 2]),
    Motion(Motion),
    Text(String),
}

#[derive(Clone, Debug, Default)]
pub struct Node {
    /// Tells siblings apart from one picture to the next. It never travels.
    pub key: u64,
    /// A field that is absent has the painter's default.
    pub fields: Vec<(Field, Value)>,
    /// Shared between pictures for as long as they stay the same.
    pub children: Option<Arc<Vec<Node>>>,
    /// A hash of all that the children were made from, if the view named it.
    pub inputs: Option<u64>,
}

impl Node {
    pub fn get(&self, field: Field) -> Option<&Value> {
        self.fields.iter().find(|(held, _)| *held == field).map(|(_, value)| value)
    }

    pub fn set(&mut self, field: Field, value: Value) {
        match self.fields.iter_mut().find(|(held, _)| *held == field) {
            Some((_, held)) => *held = value,
            None => self.fields.push((field, value)),
        }
    }

    pub fn children(&self) -> &[Node] {
        self.children.as_deref().map_or(&[], Vec::as_slice)
    }
}

pub const QUARTERS: f32 = 4.0;
pub const SHARES: f32 = 256.0;
pub const SCALE_STEPS: f32 = 4096.0;

pub fn quarters(length: f32) -> i32 {
    (length * QUARTERS).round() as i32
}

pub fn point(position: Vec2) -> [i32; 2] {
    position.to_array().map(quarters)
}

pub fn shares(share: f32) -> i32 {
    (share * SHARES).round() as i32
}
