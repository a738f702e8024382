//! Rows and columns, in which words get as much room as they measure.

use super::area::Area;
use super::shape::{Shape, Worded};
use crate::words::Language;

/// An area that is filled from its edges inward. Each method places a shape, or gives room for one,
/// and then leaves a gap.
#[derive(Clone, Copy)]
pub struct Flow {
    /// The area that is still free.
    pub rest: Area,
    gap: f32,
    language: Language,
}

impl Flow {
    pub(super) fn new(area: Area, gap: f32, language: Language) -> Self {
        Self { rest: area, gap, language }
    }

    /// Places the shape at the left, on one line and as high as the flow.
    pub fn left<K: Worded>(&mut self, shape: Shape<K>) -> Shape<K> {
        let place = self.cut_left(shape.width(self.language));
        shape.within(place)
    }

    /// Places the shape at the right, on one line and as high as the flow.
    pub fn right<K: Worded>(&mut self, shape: Shape<K>) -> Shape<K> {
        let place = self.cut_right(shape.width(self.language));
        shape.within(place)
    }

    /// Places the shape at the top, as wide as the flow and on as many lines as it needs.
    pub fn top<K: Worded>(&mut self, shape: Shape<K>) -> Shape<K> {
        let place = self.cut_top(self.height_of(&shape));
        shape.within(place)
    }

    /// Places the shape at the bottom, as wide as the flow and on as many lines as it needs.
    pub fn bottom<K: Worded>(&mut self, shape: Shape<K>) -> Shape<K> {
        let place = self.cut_bottom(self.height_of(&shape));
        shape.within(place)
    }

    /// Takes a strip off the left and returns it. It is no wider than what is free.
    pub fn cut_left(&mut self, width: f32) -> Area {
        self.cut(Area::cut_left, width, self.rest.size.x)
    }

    /// Takes a strip off the right and returns it. It is no wider than what is free.
    pub fn cut_right(&mut self, width: f32) -> Area {
        self.cut(Area::cut_right, width, self.rest.size.x)
    }

    /// Takes a strip off the top and returns it. It is no higher than what is free.
    pub fn cut_top(&mut self, height: f32) -> Area {
        self.cut(Area::cut_top, height, self.rest.size.y)
    }

    /// Takes a strip off the bottom and returns it. It is no higher than what is free.
    pub fn cut_bottom(&mut self, height: f32) -> Area {
        self.cut(Area::cut_bottom, height, self.rest.size.y)
    }

    /// The shape's height when its words are on one line.
    pub fn line_of<K: Worded>(&self, shape: &Shape<K>) -> f32 {
        shape.height(self.language, f32::INFINITY)
    }

    /// The shape's height when its words wrap to the flow's width.
    pub fn height_of<K: Worded>(&self, shape: &Shape<K>) -> f32 {
        shape.height(self.language, self.rest.size.x)
    }

    /// Places the shapes side by side over the free area, which they share in proportion to their widths.
    pub fn spread<K: Worded>(mut self, shapes: Vec<Shape<K>>) -> impl Iterator<Item = Shape<K>> {
        let widths: Vec<f32> = shapes.iter().map(|shape| shape.width(self.language)).collect();
        let stretch = (self.rest.size.x - self.gaps(widths.len())) / widths.iter().sum::<f32>();
        shapes
            .into_iter()
            .zip(widths)
            .map(move |(shape, width)| shape.within(self.cut_left(stretch * width)))
    }

    /// Divides the free area into `count` equal strips, from the left.
    pub fn columns(mut self, count: usize) -> impl Iterator<Item = Area> {
        let width = (self.rest.size.x - self.gaps(count)) / count as f32;
        (0..count).map(move |_| self.cut_left(width))
    }

    /// Divides the free area into `count` equal strips, from the top.
    pub fn rows(mut self, count: usize) -> impl Iterator<Item = Area> {
        let height = (self.rest.size.y - self.gaps(count)) / count as f32;
        (0..count).map(move |_| self.cut_top(height))
    }

    /// Places the shapes one under the other, halfway down the free area.
    pub fn stack<K: Worded>(mut self, shapes: Vec<Shape<K>>) -> impl Iterator<Item = Shape<K>> {
        let height = shapes.iter().map(|shape| self.height_of(shape)).sum::<f32>();
        self.center_block(height + self.gaps(shapes.len()));
        shapes.into_iter().map(move |shape| self.top(shape))
    }

    /// Strips of these heights, one under the other, halfway down the free area.
    pub fn block<const N: usize>(mut self, heights: [f32; N]) -> [Area; N] {
        self.center_block(heights.iter().sum::<f32>() + self.gaps(N));
        heights.map(|height| self.cut_top(height))
    }

    fn center_block(&mut self, height: f32) {
        let size = self.rest.size.with_y(height.min(self.rest.size.y));
        self.rest = Area::around(self.rest.center(), size);
    }

    fn gaps(&self, shapes: usize) -> f32 {
        self.gap * shapes.saturating_sub(1) as f32
    }

    /// Cuts no more than is free, so that nothing is placed outside the flow.
    fn cut(&mut self, cut: fn(&mut Area, f32) -> Area, length: f32, free: f32) -> Area {
        let length = length.min(free);
        let strip = cut(&mut self.rest, length);
        cut(&mut self.rest, self.gap.min(free - length));
        strip
    }
}
