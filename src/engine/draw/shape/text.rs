//! Text in a box.

use super::shape_kind;
use super::worded::Worded;
use crate::draw::color::Color;
use crate::draw::node::Flag;
use crate::words::Words;

shape_kind! {
    /// Text that wraps onto as many lines as its box has room for, and ends in "…" if that is too few.
    Text, TextKind
}

impl Worded for TextKind {}

impl Text {
    /// Text in this font size and colour, left-aligned and halfway down its box.
    pub fn new(words: impl Into<Words>, size: f32, color: Color) -> Self {
        Self::saying(words, size).fill(color)
    }

    /// Sets the text in bold.
    pub fn bold(self) -> Self {
        self.flag(Flag::Bold)
    }

    /// Aligns the text with the right edge of its box.
    pub fn right_aligned(self) -> Self {
        self.flag(Flag::RightAligned)
    }

    /// Centres each line in the box.
    pub fn centered(self) -> Self {
        self.flag(Flag::Centered)
    }

    /// Starts the text at the top of its box.
    pub fn top_aligned(self) -> Self {
        self.flag(Flag::TopAligned)
    }
}
