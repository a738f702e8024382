//! Controls, which the painter keeps as real HTML elements over the canvas.

use super::{Area, Field, Flag, shape_kind};

/// What a view calls a control. It comes back with each press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
pub struct ControlId(pub u16);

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

impl Button {
    pub fn new(area: Area, id: ControlId, label: impl Into<String>, size: f32) -> Self {
        Self::filling(area).number(Field::Id, id.0).words(label).length(Field::FontSize, size)
    }

    /// An invisible button over shapes that the view draws itself. The label is for screen readers.
    pub fn bare(area: Area, id: ControlId, label: impl Into<String>) -> Self {
        Self::filling(area).number(Field::Id, id.0).words(label).flag(Flag::Bare)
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
    pub fn new(area: Area, address: String, label: impl Into<String>, size: f32) -> Self {
        let link = Self::filling(area).text(Field::Address, address);
        link.words(label).length(Field::FontSize, size)
    }
}

impl TextField {
    pub fn new(area: Area, id: ControlId, label: impl Into<String>, size: f32) -> Self {
        Self::filling(area).number(Field::Id, id.0).words(label).length(Field::FontSize, size)
    }

    /// Leaves the focus where it is.
    pub fn unfocused(self) -> Self {
        self.flag(Flag::Unchosen)
    }

    /// Holds this text, selected, and cannot be typed in.
    pub fn holding(self, text: String) -> Self {
        self.text(Field::Address, text)
    }
}

impl Status {
    pub fn new(area: Area, text: impl Into<String>, size: f32) -> Self {
        Self::filling(area).words(text).length(Field::FontSize, size)
    }
}
