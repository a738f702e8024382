//! The colours and type sizes.
//!
//! `static/style/base.css` has the same colours for the pages.

use crate::draw::Color;

/// The near-black blue of the background.
pub const SPACE: Color = Color::hex(0x070917);
/// The dark blue of a panel.
pub const PANEL: Color = Color::hex(0x121735);
/// The lighter blue of something that lies on a panel.
pub const RAISED: Color = Color::hex(0x222a57);
/// The blue of a panel's outline.
pub const EDGE: Color = Color::hex(0x2f3970);
/// The near-white of ordinary text.
pub const INK: Color = Color::hex(0xf1f3ff);
/// The grey-blue of less important text.
pub const SOFT_INK: Color = Color::hex(0xa9b2de);
/// The yellow of highlights and main buttons.
pub const GOLD: Color = Color::hex(0xffd45e);
/// The red of errors and warnings.
pub const ALARM: Color = Color::hex(0xff8a7a);
/// Gold, silver and bronze.
pub const MEDALS: [Color; 3] = [GOLD, Color::hex(0xcfd6ee), Color::hex(0xe0975a)];

/// The smallest size of any text.
pub const SMALL: f32 = 12.5;
/// The font size of ordinary text.
pub const BODY: f32 = 15.0;
/// The font size of a heading.
pub const HEADING: f32 = 18.0;

/// The font size of a text field. Safari on a phone zooms in on a field with smaller letters.
pub const TYPED: f32 = 16.0;

/// The space between panels.
pub const GAP: f32 = 10.0;
/// The space between panels and buttons in a small format.
pub const NARROW_GAP: f32 = 4.0;
/// The side of a control that a finger can hit.
pub const TARGET: f32 = 42.0;
