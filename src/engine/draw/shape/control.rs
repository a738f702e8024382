//! Controls, which the painter keeps as real HTML elements over the canvas.

use glam::{Vec2, vec2};

use super::worded::Worded;
use super::{Shape, ShapeKind, shape_kind};
use crate::draw::action::AnyAction;
use crate::draw::area::Area;
use crate::draw::node::{Field, Flag, Reach};
use crate::words::Words;

shape_kind!(Button, ButtonKind);
shape_kind!(Link, LinkKind);

shape_kind! {
    /// Takes the focus when it appears. Enter presses it.
    TextField, TextFieldKind
}

shape_kind! {
    /// A line that screen readers announce when it changes.
    Status, StatusKind
}

impl Worded for ButtonKind {
    const PADDING: Vec2 = vec2(0.6, 0.575);
    const IS_BOLD: bool = true;
}

impl Worded for TextFieldKind {
    const PADDING: Vec2 = ButtonKind::PADDING;
}

impl Worded for LinkKind {
    const PADDING: Vec2 = vec2(1.0, 0.4);
}

impl Worded for StatusKind {
    const PADDING: Vec2 = vec2(0.5, 0.4);
    const IS_BOLD: bool = true;
}

impl Button {
    pub fn new(label: impl Into<Words>, size: f32, action: impl Into<AnyAction>) -> Self {
        Self::saying(label, size).doing(action.into())
    }

    /// An invisible button over shapes that the view draws itself. The label is for screen readers.
    pub fn bare(area: Area, label: impl Into<Words>, action: impl Into<AnyAction>) -> Self {
        Self::filling(area).with_words(label).flag(Flag::Bare).doing(action.into())
    }

    /// One of several that show a choice. Screen readers hear it as pressed or not.
    pub fn chosen(self, is_chosen: bool) -> Self {
        self.flag(if is_chosen { Flag::Chosen } else { Flag::Unchosen })
    }

    pub fn enabled(self, enabled: bool) -> Self {
        if enabled { self } else { self.flag(Flag::Disabled) }
    }
}

impl Link {
    /// Opens in a new tab, so that the viewer keeps their seat.
    pub fn new(label: impl Into<Words>, size: f32, address: impl Into<String>) -> Self {
        Self::saying(label, size).text(Field::Address, address.into())
    }
}

impl TextField {
    pub fn new(label: impl Into<Words>, size: f32, action: impl Into<AnyAction>) -> Self {
        Self::saying(label, size).doing(action.into())
    }

    /// Holds this text, selected, and cannot be typed in.
    pub(crate) fn to_copy(label: impl Into<Words>, size: f32, text: String) -> Self {
        Self::saying(label, size).text(Field::Address, text).unfocused()
    }

    /// Leaves the focus where it is.
    pub(crate) fn unfocused(self) -> Self {
        self.flag(Flag::Unchosen)
    }
}

impl Status {
    pub fn new(words: impl Into<Words>, size: f32) -> Self {
        Self::saying(words, size)
    }
}

impl<K: ShapeKind> Shape<K> {
    fn doing(self, action: AnyAction) -> Self {
        self.number(Field::Id, action.id().0.cast_signed()).zone(action, Reach::Control)
    }
}
