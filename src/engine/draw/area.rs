//! Rectangles to lay a screen out with.

use std::hash::{Hash, Hasher};

use glam::{Vec2, vec2};

/// A rectangle to lay a screen out with.
///
/// ```
/// use space_stratego::draw::Area;
///
/// let mut window = Area::new(0.0, 0.0, 800.0, 600.0);
/// let bar = window.cut_top(50.0);
/// assert_eq!(bar, Area::new(0.0, 0.0, 800.0, 50.0));
/// assert_eq!(window, Area::new(0.0, 50.0, 800.0, 550.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    /// The top left corner; y grows downward.
    pub corner: Vec2,
    /// The width and the height.
    pub size: Vec2,
}

impl Area {
    /// An area with its top left corner at `x` and `y`.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { corner: vec2(x, y), size: vec2(width, height) }
    }

    /// An area of this size with its top left corner at the origin.
    pub const fn of_size(size: Vec2) -> Self {
        Self { corner: Vec2::ZERO, size }
    }

    /// An area of this size around a point.
    #[inline]
    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self { corner: center - size / 2.0, size }
    }

    /// The point in the middle.
    #[inline]
    pub fn center(self) -> Vec2 {
        self.corner + self.size / 2.0
    }

    /// The bottom right corner.
    #[inline]
    pub fn far_corner(self) -> Vec2 {
        self.corner + self.size
    }

    /// Whether the area is higher than it is wide.
    pub fn is_upright(self) -> bool {
        self.size.y > self.size.x
    }

    /// An area of `size` in the middle of this one, cut down where it would not fit.
    pub fn at_most(self, size: Vec2) -> Self {
        Self::around(self.center(), self.size.min(size))
    }

    /// Whether the point is inside the area or on its edge.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.corner).all() && point.cmple(self.far_corner()).all()
    }

    /// Whether the two have more than an edge in common.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.corner.cmplt(other.far_corner()).all() && other.corner.cmplt(self.far_corner()).all()
    }

    /// The area without a margin of `x` at the left and right, and of `y` at the top and bottom.
    #[inline]
    pub fn inset(self, x: f32, y: f32) -> Self {
        Self::around(self.center(), self.size - 2.0 * vec2(x, y))
    }

    /// The largest area with the proportions of `shape` that fits in the middle of this one.
    pub fn fit(self, shape: Vec2) -> Self {
        Self::around(self.center(), shape * (self.size / shape).min_element())
    }

    /// The smallest area that holds both.
    #[inline]
    pub fn joined(self, other: Self) -> Self {
        let corner = self.corner.min(other.corner);
        Self { corner, size: self.far_corner().max(other.far_corner()) - corner }
    }

    /// An area of the same size around the origin, as a group at its centre sees it.
    #[inline]
    pub fn around_origin(self) -> Self {
        Self::around(Vec2::ZERO, self.size)
    }

    /// Takes a strip off the top and returns it.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { size: self.size.with_y(height), ..*self };
        self.corner.y += height;
        self.size.y -= height;
        strip
    }

    /// Takes a strip off the left and returns it.
    pub fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { size: self.size.with_x(width), ..*self };
        self.corner.x += width;
        self.size.x -= width;
        strip
    }

    /// Takes a strip off the bottom and returns it.
    pub fn cut_bottom(&mut self, height: f32) -> Self {
        self.size.y -= height;
        Self::new(self.corner.x, self.corner.y + self.size.y, self.size.x, height)
    }

    /// Takes a strip off the right and returns it.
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

/// Lets an area be among the inputs of a remembered group.
impl Hash for Area {
    fn hash<H: Hasher>(&self, state: &mut H) {
        [self.corner.x, self.corner.y, self.size.x, self.size.y].map(f32::to_bits).hash(state);
    }
}
