//! What all shapes with words share: they can be measured, and are then placed in a box.

use glam::Vec2;

use super::{Shape, ShapeKind};
use crate::draw::area::Area;
use crate::draw::font::Font;
use crate::draw::node::{Field, Flag};
use crate::draw::units::QUARTERS;
use crate::words::{Language, Words};

/// The least padding that a control keeps before its letters shrink.
const TIGHTEST_PADDING: Vec2 = Vec2::new(4.0, 2.0);

/// The kinds of shape that have words, and so can be measured.
pub trait Worded: ShapeKind {
    /// The space on each side of the words, in ems.
    const PADDING: Vec2 = Vec2::ZERO;
    /// Whether the page's style always sets this kind in bold.
    const IS_BOLD: bool = false;
}

impl<K: Worded> Shape<K> {
    pub(super) fn saying(words: impl Into<Words>, font_size: f32) -> Self {
        Self::blank().with_words(words).length(Field::FontSize, font_size)
    }

    /// Makes the area the shape's box.
    pub fn within(self, area: Area) -> Self {
        self.at(area.center()).sized(area.size)
    }

    /// Makes the shape measure at least this wide, however short its words are.
    pub fn at_least_wide(self, width: f32) -> Self {
        self.length(Field::Width, width)
    }

    /// Makes the shape measure at least this high, however few lines it has.
    pub fn at_least_high(self, height: f32) -> Self {
        self.length(Field::Height, height)
    }

    /// The box that the shape has been placed in.
    pub fn area(&self) -> Area {
        Area::around(self.fields.position_at(Default::default()), self.fields.size())
    }

    pub(in crate::draw) fn width(&self, language: Language) -> f32 {
        let width = self.font().width(&self.said(language)) + 2.0 * self.padding().x;
        width.max(self.fields.size().x)
    }

    pub(in crate::draw) fn height(&self, language: Language, width: f32) -> f32 {
        let padding = 2.0 * self.padding();
        let height = self.font().height(&self.said(language), width - padding.x) + padding.y;
        height.max(self.fields.size().y)
    }

    /// Picks the largest font size, from the shape's own down to `smallest`, at which it fits on one line.
    pub(in crate::draw) fn shrunk(self, language: Language, width: f32, smallest: f32) -> Self {
        let (text, mut font) = (self.said(language), self.font());
        while font.size > smallest && font.width(&text) + 2.0 * K::PADDING.x * font.size > width {
            font.size = (font.size - 0.5).max(smallest);
        }
        self.length(Field::FontSize, font.size)
    }

    /// Places the shape in the area, with the largest font size from its own down to `smallest` at which it fits
    /// there.
    pub(in crate::draw) fn fitted(self, language: Language, area: Area, smallest: f32) -> Self {
        let (text, mut font) = (self.said(language), self.font());
        let room = area.size - 2.0 * self.padding().min(TIGHTEST_PADDING);
        while font.size > smallest && !font.fits(&text, room) {
            font.size = (font.size - 0.5).max(smallest);
        }
        self.length(Field::FontSize, font.size).within(area)
    }

    fn said(&self, language: Language) -> String {
        self.words.as_ref().map(|words| language.say(words)).unwrap_or_default()
    }

    fn font(&self) -> Font {
        let size = self.fields.number(Field::FontSize) as f32 / QUARTERS;
        Font { size, is_bold: K::IS_BOLD || self.fields.has(Flag::Bold) }
    }

    fn padding(&self) -> Vec2 {
        K::PADDING * self.font().size
    }
}
