//! Pictures from `static/art`, and those that a game's own script paints.

use glam::Vec2;

use super::{Container, Field, Flag, shape_kind};

shape_kind! {
    /// An image file. It is fetched when it is first painted, and its children are shown until it has loaded.
    Image, ImageKind
}

shape_kind! {
    /// An image that a script of the game's paints from a stream of bytes. See [`List::canvas`](crate::draw::List::canvas).
    Canvas, CanvasKind, Image
}

impl Container for ImageKind {}

impl Canvas {
    /// A canvas of this size around the origin. `script` is one of the game's files in `canvas/`, and
    /// `static/painter/canvases.js` says what it must export.
    pub fn new(script: impl Into<String>, size: Vec2) -> Self {
        Self::blank().text(Field::Address, script.into()).sized(size).flag(Flag::Scripted)
    }
}

impl Image {
    /// An image from `art/` that fills a box of this size around the origin.
    pub fn new(file: impl Into<String>, size: Vec2) -> Self {
        Self::blank().text(Field::Address, file.into()).sized(size)
    }

    /// Shows only `[x, y, width, height]` of the file, in its pixels. Any further frames follow
    /// directly to the right.
    pub fn part(self, rectangle: [i32; 4]) -> Self {
        self.numbers(Field::Data, rectangle.into())
    }
}
