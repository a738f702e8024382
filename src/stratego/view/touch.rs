//! For a touch screen: the two thumbs' sticks, and buttons for what has no thumb.

use glam::{Vec2, vec2};

use super::Layout;
use super::theme::*;
use crate::draw::{Area, Button, Circle, Group, List, Text};
use crate::stratego::controls::{Control, Thumbs};
use crate::stratego::sight::{Activity, Sight};
use crate::stratego::texts;

const STICK_RADIUS: f32 = 52.0;

pub fn draw(sight: &Sight, thumbs: Thumbs, layout: &Layout, list: &mut List) {
    let mut area = layout.game_area.inset(14.0, 14.0);
    let homes = [-0.38, 0.38].map(|side| area.center() + area.size * vec2(side, 0.33));
    let Activity::Flying { character, cloaked } = sight.activity else {
        return minimap_button(area.cut_right(110.0).cut_top(60.0), list);
    };
    for ((thumb, home), label) in thumbs.into_iter().zip(homes).zip(texts::THUMBS) {
        let place = thumb.map_or(home, |thumb| thumb.origin / layout.scale);
        list.group(label, Group::new().at(place), |list| {
            list.add(
                Circle::new(Vec2::ZERO, STICK_RADIUS)
                    .fill(SPACE.alpha(0.3))
                    .stroke(INK.alpha(0.6), 2.0),
            );
            let pushed = thumb.and_then(|thumb| thumb.way).unwrap_or_default() * 0.7 * STICK_RADIUS;
            list.add(Circle::new(pushed.round(), 24.0).fill(INK.alpha(0.5)).shown(thumb.is_some()));
            list.add(
                Text::new(Area::around(Vec2::ZERO, vec2(80.0, 44.0)), label, BODY, INK)
                    .bold()
                    .centered()
                    .shown(thumb.is_none()),
            );
        });
    }
    let mut column = area.cut_right(110.0);
    minimap_button(column.cut_top(60.0), list);
    column.cut_top(GAP);
    if character.cloaks() {
        list.add_keyed(
            "cloak",
            Button::new(column.cut_top(60.0), Control::Cloak.id(), texts::CLOAK, HEADING)
                .chosen(cloaked),
        );
    }
}

fn minimap_button(area: Area, list: &mut List) {
    list.add_keyed(
        "minimap",
        Button::new(area, Control::Minimap.id(), texts::MINIMAP, HEADING).fill(INK),
    );
}
