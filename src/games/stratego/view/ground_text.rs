//! Text that lies over a planet's ground.

use glam::{Vec2, vec2};

use crate::games::stratego::rules::tuning::GATE_RADIUS;
use space_stratego::draw::{Area, Color, List, Text};
use space_stratego::ui::{label, lasting_text};
use space_stratego::words::Words;

/// In u. It stays above 12 px in the tightest layout.
pub const LABEL_SIZE: f32 = 18.5;

/// In u: where a gate's sign is from its middle, and about how large.
pub const GATE_SIGN: Vec2 = vec2(0.0, -GATE_RADIUS - 40.0);
pub const GATE_SIGN_SIZE: Vec2 = vec2(150.0, 22.0);

/// In u. A longer name is cut, as it would cover the names of the ships beside it.
const WIDEST_LABEL: f32 = 300.0;

/// Readable on any ground.
pub fn outlined(words: Words, size: f32, ink: Color) -> Text {
    Text::new(words, size, ink).bold().stroke(Color::BLACK.alpha(0.7), 4.0)
}

pub fn ground_label(words: Words, ink: Color, center: Vec2, list: &mut List) {
    let text = label(outlined(words, LABEL_SIZE, ink), center, list);
    let size = text.area().size.min(Vec2::splat(WIDEST_LABEL));
    lasting_text(text.within(Area::around(center, size)), list);
}
