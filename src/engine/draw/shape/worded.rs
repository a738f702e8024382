//! What all shapes with words share: they can be measured, and are then placed in a box.

use glam::Vec2;

use super::{Shape, ShapeKind};
use crate::draw::area::Area;
use crate::draw::font::Font;
use crate::draw::node::{Field, Flag};
use crate::draw::units::QUARTERS;
use crate::words::{Language, Words};

/// What a control keeps of its padding before its letters shrink.
const TIGHTEST_PADDING: Vec2 = Vec2::new(4.0, 2.0);

pub trait Worded: ShapeKind {
    /// In ems, on each side of the words.
    const PADDING: Vec2 = Vec2::ZERO;
    /// The page's style sets some controls in bold.
    const IS_BOLD: bool = false;
}

impl<K: Worded> Shape<K> {
    pub(super) fn saying(words: impl Into<Words>, font_size: f32) -> Self {
        Self::blank().with_words(words).length(Field::FontSize, font_size)
    }

    pub fn within(self, area: Area) -> Self {
        self.at(area.center()).sized(area.size)
    }

    /// However short its words are.
    pub fn at_least_wide(self, width: f32) -> Self {
        self.length(Field::Width, width)
    }

    pub fn at_least_high(self, height: f32) -> Self {
        self.length(Field::Height, height)
    }

    /// Where it has been placed.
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

    /// With the largest font size, from its own down to `smallest`, at which it fits on one line.
    pub(in crate::draw) fn shrunk(self, language: Language, width: f32, smallest: f32) -> Self {
        let (text, mut font) = (self.said(language), self.font());
        while font.size > smallest && font.width(&text) + 2.0 * K::PADDING.x * font.size > width {
            font.size = (font.size - 0.5).max(smallest);
        }
        self.length(Field::FontSize, font.size)
    }

    /// Within the area, and with the largest font size, from its own down to `smallest`, at which it
    /// wraps to fit there.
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
