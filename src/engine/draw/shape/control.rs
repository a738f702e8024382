//! Controls, which the painter keeps as real HTML elements over the canvas.

use glam::{Vec2, vec2};

use super::worded::Worded;
use super::{Shape, ShapeKind, shape_kind};
use crate::draw::action::AnyAction;
use crate::draw::area::Area;
use crate::draw::node::{Field, Flag, Reach};
use crate::words::Words;

shape_kind!(
    /// A button, which sends its action to the game when it is pressed.
    ///
    /// ```
    /// use space_stratego::prelude::*;
    ///
    /// #[derive(Debug, Hash)]
    /// struct Jump;
    /// impl Action for Jump {}
    ///
    /// fn view(list: &mut List) {
    ///     list.add(Button::new("Jump", 24.0, Jump).within(Area::new(20.0, 20.0, 160.0, 60.0)));
    /// }
    /// ```
    Button, ButtonKind
);
shape_kind!(
    /// A link to another page.
    Link, LinkKind
);

shape_kind! {
    /// A field for one line of text. It takes the focus when it appears, and Enter counts as a press.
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
    /// A button with its label in this font size. The game gets `action` when the button is pressed.
    pub fn new(label: impl Into<Words>, size: f32, action: impl Into<AnyAction>) -> Self {
        Self::saying(label, size).doing(action.into())
    }

    /// An invisible button over shapes that the view draws itself. The label is for screen readers.
    pub fn bare(area: Area, label: impl Into<Words>, action: impl Into<AnyAction>) -> Self {
        Self::filling(area).with_words(label).flag(Flag::Bare).doing(action.into())
    }

    /// Marks the button as one of a set of choices. Screen readers announce it as pressed or not.
    pub fn chosen(self, is_chosen: bool) -> Self {
        self.flag(if is_chosen { Flag::Chosen } else { Flag::Unchosen })
    }

    /// Makes a press also put this text on the clipboard, without showing it.
    pub(crate) fn copying(self, text: String) -> Self {
        self.text(Field::Address, text)
    }

    /// Sets whether the button can be pressed.
    pub fn enabled(self, enabled: bool) -> Self {
        if enabled { self } else { self.flag(Flag::Disabled) }
    }
}

impl Link {
    /// A link with its label in this font size. It opens in a new tab, so that the viewer keeps their seat.
    pub fn new(label: impl Into<Words>, size: f32, address: impl Into<String>) -> Self {
        Self::saying(label, size).text(Field::Address, address.into())
    }
}

impl TextField {
    /// An empty field with this label and font size. Enter sends `action`.
    pub fn new(label: impl Into<Words>, size: f32, action: impl Into<AnyAction>) -> Self {
        Self::saying(label, size).doing(action.into())
    }

    /// A read-only field that holds this text, selected for copying.
    pub(crate) fn to_copy(label: impl Into<Words>, size: f32, text: String) -> Self {
        Self::saying(label, size).text(Field::Address, text).unfocused()
    }

    /// Keeps the field from taking the focus when it appears.
    pub(crate) fn unfocused(self) -> Self {
        self.flag(Flag::Unchosen)
    }
}

impl Status {
    /// A status line in this font size.
    pub fn new(words: impl Into<Words>, size: f32) -> Self {
        Self::saying(words, size)
    }
}

impl<K: ShapeKind> Shape<K> {
    fn doing(self, action: AnyAction) -> Self {
        self.number(Field::Id, action.id().0.cast_signed()).zone(action, Reach::Control)
    }
}
