//! The spectator's wall of all boards, leader first.

use glam::{Vec2, vec2};

use super::{Player, board};
use crate::draw::{Area, Group, List, Text};
use crate::invaders::rules::FIELD;
use crate::invaders::texts;
use crate::theme::*;

/// The strip above each board, for its player's name and score.
const LABEL: f32 = 22.0;

pub fn draw(players: &[Player], area: Area, list: &mut List) {
    if players.is_empty() {
        list.add(panel(area));
        return list.add(Text::new(area, texts::WAITING_FOR_PLAYERS, 28.0, SOFT_INK).centered());
    }
    let grid = |columns: usize| vec2(columns as f32, players.len().div_ceil(columns) as f32);
    let board_size = |columns| {
        Area::of_size(area.size / grid(columns) - vec2(GAP, LABEL + 2.0)).fit(FIELD.as_vec2()).size
    };
    let columns =
        (1..=players.len()).max_by_key(|&columns| board_size(columns).x as u32).unwrap_or(1);
    let size = board_size(columns);
    let cell = size + vec2(GAP, LABEL + 2.0);
    let corner = Area::around(area.center(), cell * grid(columns) - vec2(GAP, 0.0)).corner;

    for (place, player) in players.iter().enumerate() {
        let origin = corner + cell * vec2((place % columns) as f32, (place / columns) as f32);
        list.group(player.seat, Group::new().at(origin), |list| {
            let ink = if place == 0 { GOLD } else { INK };
            let font_size = (size.x / 16.0).clamp(SMALL, HEADING);
            let mut label = Area::of_size(size.with_y(LABEL));
            let score = label.cut_right(3.0 * font_size);
            list.add(Text::new(
                label.cut_left(1.5 * font_size),
                (place + 1).to_string(),
                font_size,
                SOFT_INK,
            ));
            list.add(Text::new(label, player.name.as_str(), font_size, ink).bold());
            list.add(
                Text::new(score, player.board.score.to_string(), font_size, ink)
                    .bold()
                    .right_aligned(),
            );
            board::draw(*player, Area { corner: Vec2::Y * LABEL, size }, board::Size::Small, list);
        });
    }
}
