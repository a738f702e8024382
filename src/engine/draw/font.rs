//! How wide and how high text is, by the metrics of the font that the painter uses.

use std::sync::LazyLock;

use glam::Vec2;
use rustc_hash::FxHashMap;
use skrifa::instance::Size;
use skrifa::{FontRef, MetadataProvider};
use unicode_segmentation::UnicodeSegmentation;

/// This and the two weights must match `static/painter/text.js`.
const LINE_HEIGHT: f32 = 1.25;
const WEIGHTS: [f32; 2] = [500.0, 700.0];

/// The width in ems of a character that the font lacks. It allows for an emoji, which is the widest.
const OTHER_ADVANCE: f32 = 1.25;

/// A browser may round each letter to whole pixels, so the sum of the advances is not quite enough.
const SLACK_SHARE: f32 = 0.03;
const SLACK: f32 = 2.0;

const FILES: [&[u8]; 2] = [
    include_bytes!("../../../static/style/exo-2-latin-ext.woff2"),
    include_bytes!("../../../static/style/exo-2-latin.woff2"),
];

/// Each character's width in ems, for each of the weights.
static ADVANCES: LazyLock<FxHashMap<char, [f32; 2]>> =
    LazyLock::new(|| FILES.into_iter().flat_map(read_advances).collect());

#[derive(Clone, Copy, Debug)]
pub struct Font {
    pub size: f32,
    pub is_bold: bool,
}

impl Font {
    /// The width of a box that holds the text on one line.
    pub fn width(self, text: &str) -> f32 {
        let advance = |letter: &str| {
            let advances = letter.chars().next().and_then(|base| ADVANCES.get(&base));
            advances.map_or(OTHER_ADVANCE, |advances| advances[usize::from(self.is_bold)])
        };
        let ems: f32 = text.graphemes(true).map(advance).sum();
        (ems * self.size * (1.0 + SLACK_SHARE) + SLACK).ceil()
    }

    /// Whether a box of this size holds all of the text, with no word broken.
    pub fn fits(self, text: &str, size: Vec2) -> bool {
        text.split(' ').all(|word| self.width(word) <= size.x)
            && self.height(text, size.x) <= size.y
    }

    /// The height of a box of this width that holds the text, wrapped as the painter wraps it.
    pub fn height(self, text: &str, width: f32) -> f32 {
        (self.lines(text, width).len() as f32 * LINE_HEIGHT * self.size).ceil()
    }

    pub fn lines(self, text: &str, width: f32) -> Vec<&str> {
        let (mut lines, mut line_start, mut word_start) = (Vec::new(), 0, 0);
        for word in text.split(' ') {
            let word_end = word_start + word.len();
            if word_start > line_start && self.width(&text[line_start..word_end]) > width {
                lines.push(&text[line_start..word_start - 1]);
                line_start = word_start;
            }
            word_start = word_end + 1;
        }
        lines.push(&text[line_start..]);
        lines
    }
}

fn read_advances(woff2: &[u8]) -> Vec<(char, [f32; 2])> {
    let bytes = wuff::decompress_woff2(woff2).expect("the font is WOFF2");
    let font = FontRef::new(&bytes).expect("the font is valid");
    let locations = WEIGHTS.map(|weight| font.axes().location([("wght", weight)]));
    let metrics = locations.each_ref().map(|at| font.glyph_metrics(Size::new(1.0), at));
    let advances = |(code, glyph)| {
        let advances = metrics.each_ref().map(|of_weight| of_weight.advance_width(glyph));
        Some((char::from_u32(code)?, [advances[0]?, advances[1]?]))
    };
    font.charmap().mappings().filter_map(advances).collect()
}
