//! Text in a box.

use super::shape_kind;
use super::worded::Worded;
use crate::draw::color::Color;
use crate::draw::node::Flag;
use crate::words::Words;

shape_kind! {
    /// Wraps onto as many lines as its box has room for, and ends in "…" if that is too few.
    Text, TextKind
}

impl Worded for TextKind {}

impl Text {
    /// Left-aligned, and halfway down the box.
    pub fn new(words: impl Into<Words>, size: f32, color: Color) -> Self {
        Self::saying(words, size).fill(color)
    }

    pub fn bold(self) -> Self {
        self.flag(Flag::Bold)
    }

    pub fn right_aligned(self) -> Self {
        self.flag(Flag::RightAligned)
    }

    pub fn centered(self) -> Self {
        self.flag(Flag::Centered)
    }

    pub fn top_aligned(self) -> Self {
        self.flag(Flag::TopAligned)
    }
}
