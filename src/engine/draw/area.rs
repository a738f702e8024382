//! Rectangles to lay a screen out with.

use std::hash::{Hash, Hasher};

use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    /// The top left corner; y grows downward.
    pub corner: Vec2,
    pub size: Vec2,
}

impl Area {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { corner: vec2(x, y), size: vec2(width, height) }
    }

    pub const fn of_size(size: Vec2) -> Self {
        Self { corner: Vec2::ZERO, size }
    }

    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self { corner: center - size / 2.0, size }
    }

    pub fn center(self) -> Vec2 {
        self.corner + self.size / 2.0
    }

    /// The bottom right corner.
    pub(crate) fn far_corner(self) -> Vec2 {
        self.corner + self.size
    }

    pub fn is_upright(self) -> bool {
        self.size.y > self.size.x
    }

    /// An area in the middle of this one: of that size, as far as there is room.
    pub fn at_most(self, size: Vec2) -> Self {
        Self::around(self.center(), self.size.min(size))
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.corner).all() && point.cmple(self.far_corner()).all()
    }

    pub fn inset(self, x: f32, y: f32) -> Self {
        Self::around(self.center(), self.size - 2.0 * vec2(x, y))
    }

    /// The largest area with the proportions of `shape` that fits in the middle of this one.
    pub fn fit(self, shape: Vec2) -> Self {
        Self::around(self.center(), shape * (self.size / shape).min_element())
    }

    /// The smallest area that holds both.
    pub fn joined(self, other: Self) -> Self {
        let corner = self.corner.min(other.corner);
        Self { corner, size: self.far_corner().max(other.far_corner()) - corner }
    }

    /// An area of the same size around the origin, as a group at its centre sees it.
    pub fn around_origin(self) -> Self {
        Self::around(Vec2::ZERO, self.size)
    }

    /// Takes a strip off the top and returns it. The other `cut`s do likewise.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { size: self.size.with_y(height), ..*self };
        self.corner.y += height;
        self.size.y -= height;
        strip
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { size: self.size.with_x(width), ..*self };
        self.corner.x += width;
        self.size.x -= width;
        strip
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        self.size.y -= height;
        Self::new(self.corner.x, self.corner.y + self.size.y, self.size.x, height)
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        self.size.x -= width;
        Self::new(self.corner.x + self.size.x, self.corner.y, width, self.size.y)
    }

    /// `count` equal strips, from the top.
    pub fn rows(mut self, count: usize) -> impl Iterator<Item = Self> {
        let height = self.size.y / count as f32;
        (0..count).map(move |_| self.cut_top(height))
    }

    /// `count` equal strips, from the left.
    pub fn columns(mut self, count: usize) -> impl Iterator<Item = Self> {
        let width = self.size.x / count as f32;
        (0..count).map(move |_| self.cut_left(width))
    }
}

/// So that an area can be among the inputs of a remembered group.
impl Hash for Area {
    fn hash<H: Hasher>(&self, state: &mut H) {
        [self.corner.x, self.corner.y, self.size.x, self.size.y].map(f32::to_bits).hash(state);
    }
}
