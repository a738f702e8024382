//! How a window is scaled and divided.

use glam::{Vec2, Vec2Swizzles, vec2};

use super::theme::{GAP, NARROW_GAP, TARGET};
use crate::draw::Area;
use crate::game::Viewport;

const BAR_HEIGHT: f32 = 48.0;
/// Wide enough for the room's code, the host's button and the count of spectators.
const CORNER: f32 = 342.0;
/// Wide enough for the code over the clock.
const SMALL_CORNER: f32 = 106.0;

/// A Chromebook's window. A larger one gets the same picture, enlarged.
const CHROMEBOOK: Vec2 = vec2(1366.0, 650.0);
/// Down to this size the areas shrink and the text keeps its size; below it, everything shrinks.
const TIGHTEST: Vec2 = vec2(1200.0, 600.0);
/// The least scale of the large format. Any less would bring the smallest text under 12 px.
const LEAST_LARGE_SCALE: f32 = 0.96;

// The usual and the tightest sizes for the small formats: a large phone, and what a small one's browser leaves
// free.
const LARGE_PHONE: Vec2 = vec2(430.0, 800.0);
const TIGHTEST_UPRIGHT: Vec2 = vec2(350.0, 540.0);
const TIGHTEST_SIDEWAYS: Vec2 = vec2(620.0, 300.0);
/// The greatest scale of a small format, so that a tablet gets more room and not only larger letters.
const MOST_SMALL_SCALE: f32 = 1.4;

/// Which layout a window gets. The two small formats show one thing at a time, large enough for a finger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// For a mouse and keys, with everything side by side.
    Large,
    /// The small format for a phone, tablet or small window that is higher than it is wide.
    Upright,
    /// The small format for a phone, tablet or small window that is at least as wide as it is high.
    Sideways,
}

/// A window in layout units, each [`Page::scale`] CSS pixels long, with a bar along its top.
///
/// ```
/// use space_stratego::prelude::*;
///
/// fn draw(screen: Screen, list: &mut List) {
///     Page::draw(screen, list, |page, list| {
///         let size = page.large_or_small(40.0, 24.0);
///         list.add(Text::new("Ready?", size, GOLD).centered().within(page.body));
///     });
/// }
/// ```
#[derive(Clone, Copy, Debug, Hash)]
pub struct Page {
    window: Area,
    /// The layout that suits the window.
    pub format: Format,
    /// The whole window.
    pub whole: Area,
    /// The top bar, up to the HTML page's own buttons in the top right corner.
    pub bar: Area,
    /// The bar's left end, for the room's code. In a small format it holds the clock too.
    pub top_left: Area,
    /// The place for the status line. In the upright format it is a row of its own under the bar.
    pub top_middle: Area,
    /// The bar's right end. In a small format it is one button wide, and is kept for the host's button.
    pub top_right: Area,
    /// The place for the room's sound button.
    pub sound_button: Area,
    /// All that is under the bar.
    pub body: Area,
}

impl Page {
    /// Chooses the format and the scale for a window, and divides it up.
    pub fn new(Viewport { size, is_handheld }: Viewport) -> Self {
        let window = size.as_vec2();
        let scale_between = |usual: Vec2, tightest: Vec2| {
            (window / usual).min_element().max((window / tightest).min_element().min(1.0))
        };
        let (format, scale) = match scale_between(CHROMEBOOK, TIGHTEST) {
            scale if scale >= LEAST_LARGE_SCALE && !is_handheld => {
                return Self::large(window, scale);
            }
            _ if size.y > size.x => (Format::Upright, scale_between(LARGE_PHONE, TIGHTEST_UPRIGHT)),
            _ => (Format::Sideways, scale_between(LARGE_PHONE.yx(), TIGHTEST_SIDEWAYS)),
        };
        Self::small(window, format, scale.min(MOST_SMALL_SCALE))
    }

    /// The CSS pixels in one layout unit.
    pub fn scale(self) -> f32 {
        self.window.size.x / self.whole.size.x
    }

    /// Whether the format is one of the two small ones.
    pub fn is_small(self) -> bool {
        self.format != Format::Large
    }

    /// Whichever of the two is for this page's format.
    pub fn large_or_small<T>(self, large: T, small: T) -> T {
        if self.is_small() { small } else { large }
    }

    fn large(window: Vec2, scale: f32) -> Self {
        let (window, whole) = (Area::of_size(window), Area::of_size(window / scale));
        let mut body = whole.inset(GAP, 0.0);
        let mut bar = body.cut_top(BAR_HEIGHT);
        body.cut_bottom(GAP);
        bar.cut_right(TARGET);
        let mut top_middle = bar;
        let top_left = top_middle.cut_left(CORNER);
        let top_right = top_middle.cut_right(CORNER - 2.0 * TARGET);
        let (format, sound_button) = (Format::Large, top_middle.cut_right(TARGET));
        Self { window, format, whole, bar, top_left, top_middle, top_right, sound_button, body }
    }

    fn small(window: Vec2, format: Format, scale: f32) -> Self {
        let (window, whole) = (Area::of_size(window), Area::of_size(window / scale));
        let mut body = whole.inset(NARROW_GAP, 0.0);
        let mut bar = body.cut_top(BAR_HEIGHT);
        body.cut_bottom(NARROW_GAP);
        bar.cut_right(2.0 * TARGET / scale);
        let mut rest = bar;
        let (sound_button, top_right) = (rest.cut_right(TARGET), rest.cut_right(TARGET));
        let (top_left, top_middle) = match format {
            Format::Upright => (rest, body.cut_top(BAR_HEIGHT)),
            _ => (rest.cut_left(SMALL_CORNER), rest.inset(NARROW_GAP, 0.0)),
        };
        body.cut_top(NARROW_GAP);
        Self { window, format, whole, bar, top_left, top_middle, top_right, sound_button, body }
    }
}
