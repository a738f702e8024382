//! The colours, type sizes and small parts that every screen shares.
//!
//! `static/style/base.css` has the same colours for the pages.

use glam::{Vec2, vec2};

use crate::draw::{Area, Color, Group, List, Rect, Text};

pub const SPACE: Color = Color::hex(0x070917);
pub const PANEL: Color = Color::hex(0x121735);
pub const RAISED: Color = Color::hex(0x222a57);
pub const EDGE: Color = Color::hex(0x2f3970);
pub const INK: Color = Color::hex(0xf1f3ff);
pub const SOFT_INK: Color = Color::hex(0xa9b2de);
pub const GOLD: Color = Color::hex(0xffd45e);
pub const ALARM: Color = Color::hex(0xff8a7a);

/// The smallest size of any text.
pub const SMALL: f32 = 12.5;
pub const BODY: f32 = 15.0;
pub const HEADING: f32 = 18.0;

/// Between panels.
pub const GAP: f32 = 10.0;

/// Wide enough for the room's code, the host's button and the count of spectators.
const CORNER: f32 = 342.0;

/// A Chromebook's window. A larger one gets the same picture, enlarged.
const CHROMEBOOK: Vec2 = vec2(1366.0, 650.0);
/// Down to here the areas shrink and the text keeps its size; below, everything shrinks.
const TIGHTEST: Vec2 = vec2(1200.0, 600.0);

/// A window in layout units, each `scale` CSS pixels long, with a bar along its top.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    pub scale: f32,
    pub whole: Area,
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
        let mut top_middle = body.cut_top(48.0);
        let (top_left, top_right) = (top_middle.cut_left(CORNER), top_middle.cut_right(CORNER));
        body.cut_bottom(GAP);
        Self { scale, whole, top_left, top_middle, top_right, body }
    }
}

pub fn panel(area: Area) -> Rect {
    Rect::new(area.inset(0.5, 0.5)).rounded(12.0).fill(PANEL.alpha(0.86)).stroke(EDGE, 1.0)
}

/// For text that stays while much else moves, as copying it is quicker than painting it.
pub fn lasting_text(area: Area, list: &mut List, text: impl FnOnce(Area) -> Text) {
    list.add_group(Group::new().at(area.center()).cached(area.size + 6.0), |list| {
        list.add(text(Area::around(Vec2::ZERO, area.size)))
    });
}

/// For a screen in motion, as copying a panel is quicker than painting it.
pub fn large_panel(area: Area, list: &mut List, style: impl FnOnce(Rect) -> Rect) {
    list.add_group(Group::new().at(area.center()).cached(area.size), |list| {
        list.add(style(panel(Area::around(Vec2::ZERO, area.size))))
    });
}
