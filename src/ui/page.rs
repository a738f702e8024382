//! How a window is scaled and divided.

use glam::{Vec2, vec2};

use super::theme::GAP;
use crate::draw::Area;

const BAR_HEIGHT: f32 = 48.0;
/// Wide enough for the room's code, the host's button and the count of spectators.
const CORNER: f32 = 342.0;

/// A Chromebook's window. A larger one gets the same picture, enlarged.
const CHROMEBOOK: Vec2 = vec2(1366.0, 650.0);
/// Down to here the areas shrink and the text keeps its size; below, everything shrinks.
const TIGHTEST: Vec2 = vec2(1200.0, 600.0);

/// A window in layout units, each [`Page::scale`] CSS pixels long, with a bar along its top.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Page {
    window: Area,
    pub whole: Area,
    pub bar: Area,
    pub top_left: Area,
    pub top_middle: Area,
    pub top_right: Area,
    /// All that is under the bar.
    pub body: Area,
}

impl Page {
    pub fn new(window: Vec2) -> Self {
        let scale =
            (window / CHROMEBOOK).min_element().max((window / TIGHTEST).min_element().min(1.0));
        let whole = Area::of_size(window / scale);
        let mut body = whole.inset(GAP, 0.0);
        let bar = body.cut_top(BAR_HEIGHT);
        let mut top_middle = bar;
        let (top_left, top_right) = (top_middle.cut_left(CORNER), top_middle.cut_right(CORNER));
        body.cut_bottom(GAP);
        Self { window: Area::of_size(window), whole, bar, top_left, top_middle, top_right, body }
    }

    pub fn scale(self) -> f32 {
        self.window.size.x / self.whole.size.x
    }
}
