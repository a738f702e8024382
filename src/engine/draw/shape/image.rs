//! Pictures from `static/art`.

use glam::Vec2;

use super::{Container, Field, shape_kind};

shape_kind! {
    /// Its file is fetched when it is first painted. Until that is there, its children stand in.
    Image, ImageKind
}

impl Container for ImageKind {}

impl Image {
    /// Fills a box of this size around the origin.
    pub fn new(file: impl Into<String>, size: Vec2) -> Self {
        Self::blank().text(Field::Address, file.into()).sized(size)
    }

    /// Shows only `[x, y, width, height]` of the file, in its pixels. Any further frames follow
    /// directly to the right.
    pub fn part(self, rectangle: [i32; 4]) -> Self {
        self.numbers(Field::Data, rectangle.into())
    }
}
