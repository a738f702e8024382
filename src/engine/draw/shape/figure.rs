//! Rectangles, circles and paths. Each shows once it has a fill or a stroke.

use glam::Vec2;

use super::{Area, Field, point, shape_kind};

shape_kind!(
    /// A rectangle, which shows once it has a fill or a stroke.
    Rect, RectKind
);
shape_kind!(
    /// A circle, which shows once it has a fill or a stroke.
    Circle, CircleKind
);
shape_kind!(
    /// A line or a polygon, which shows once it has a fill or a stroke.
    Path, PathKind
);

impl Rect {
    /// A rectangle that covers the area.
    pub fn new(area: Area) -> Self {
        Self::filling(area)
    }

    /// Rounds the corners to this radius.
    pub fn rounded(self, radius: f32) -> Self {
        self.length(Field::Radius, radius)
    }
}

impl Circle {
    /// A circle around `center`.
    pub fn new(center: Vec2, radius: f32) -> Self {
        Self::blank().at(center).length(Field::Radius, radius)
    }
}

impl Path {
    /// An open line through the points.
    pub fn line(points: impl IntoIterator<Item = Vec2>) -> Self {
        let numbers = points.into_iter().flat_map(point).collect();
        Self::blank().numbers(Field::Points, numbers)
    }

    /// A closed outline through the corners.
    pub fn polygon(corners: impl IntoIterator<Item = Vec2>) -> Self {
        let mut corners = corners.into_iter().peekable();
        let first = corners.peek().copied();
        Self::line(corners.chain(first))
    }
}
