//! The colours and type sizes.
//!
//! `static/style/base.css` has the same colours for the pages.

use crate::draw::Color;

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

/// Safari on a phone zooms in on a field with smaller letters.
pub const TYPED: f32 = 16.0;

/// Between panels.
pub const GAP: f32 = 10.0;
/// Between panels and buttons in a small format.
pub const NARROW_GAP: f32 = 4.0;
/// The side of a control that a finger can hit.
pub const TARGET: f32 = 42.0;
