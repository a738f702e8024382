//! Rectangles, circles and paths. Each shows once it has a fill or a stroke.

use glam::Vec2;

use super::{Area, Field, point, shape_kind};

shape_kind!(Rect, RectKind);
shape_kind!(Circle, CircleKind);
shape_kind!(Path, PathKind);

impl Rect {
    pub fn new(area: Area) -> Self {
        Self::filling(area)
    }

    pub fn rounded(self, radius: f32) -> Self {
        self.length(Field::Radius, radius)
    }
}

impl Circle {
    pub fn new(center: Vec2, radius: f32) -> Self {
        Self::blank().at(center).length(Field::Radius, radius)
    }
}

impl Path {
    pub fn line(points: impl IntoIterator<Item = Vec2>) -> Self {
        let numbers = points.into_iter().flat_map(point).collect();
        Self::blank().numbers(Field::Points, numbers)
    }

    pub fn polygon(corners: impl IntoIterator<Item = Vec2>) -> Self {
        let mut corners = corners.into_iter().peekable();
        let first = corners.peek().copied();
        Self::line(corners.chain(first))
    }
}
