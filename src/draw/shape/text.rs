//! Text in a box.

use super::{Area, Color, Field, Flag, shape_kind};

shape_kind! {
    /// Wraps onto as many lines as its box has room for, and ends in "…" if that is too few.
    Text, TextKind
}

impl Text {
    /// Left-aligned, and halfway down the box.
    pub fn new(area: Area, text: impl Into<String>, size: f32, color: Color) -> Self {
        Self::filling(area).words(text).length(Field::FontSize, size).fill(color)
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
