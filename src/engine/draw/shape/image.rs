//! Pictures from `static/art`.

use glam::Vec2;

use super::{Container, Field, shape_kind};

shape_kind! {
    /// An image file. It is fetched when it is first painted, and its children are shown until it has loaded.
    Image, ImageKind
}

impl Container for ImageKind {}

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
