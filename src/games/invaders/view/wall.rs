//! The spectator's wall of all boards, leader first.

use glam::{Vec2, vec2};

use super::board;
use super::score_lists::WIDEST_SCORE;
use crate::games::invaders::files::MESSAGES;
use crate::games::invaders::rules::FIELD;
use crate::games::invaders::sight::BoardSight;
use space_stratego::draw::{Area, Group, List, Pane, Rect, Text};
use space_stratego::ui::*;
use space_stratego::words::{Words, words};

/// The strip above each board, for its player's name and score.
const LABEL: f32 = 22.0;
/// A small format shows only the leaders, so that each gets this much.
const SMALLEST_CELL: Vec2 = vec2(168.0, 120.0);

pub fn draw(players: &[BoardSight], area: Area, page: Page, list: &mut List) {
    let fitting = (area.size / SMALLEST_CELL).floor().element_product() as usize;
    let players = &players[..players.len().min(page.large_or_small(usize::MAX, fitting))];
    if players.is_empty() {
        list.add(panel(area));
        let note = Text::new(words!("invaders-no-boards"), 28.0, SOFT_INK).centered();
        return list.add(fit(note, area.inset(GAP, GAP), list));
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

    list.add_keyed("pane", Pane::new(area));
    list.add_group(Group::new().lively(), |list| list.add(Rect::new(area).fill(SPACE)));
    for (place, player) in players.iter().enumerate() {
        let origin = corner + cell * vec2((place % columns) as f32, (place / columns) as f32);
        list.group(player.seat, Group::new().at(origin), |list| {
            let strip = Area::of_size(size.with_y(LABEL));
            list.remember(
                "label",
                Group::new(),
                (place, player.name.marked(player.is_program), player.board.score, strip),
                caption,
            );
            board::draw(
                *player,
                Area { corner: Vec2::Y * LABEL, size },
                board::Size::Small,
                None,
                list,
            );
        });
    }
}

fn caption((place, name, score, strip): (usize, Words, u32, Area), list: &mut List) {
    let ink = if place == 0 { GOLD } else { INK };
    let size = (strip.size.x / 16.0).clamp(SMALL, HEADING);
    let number = |number: usize| Text::new(number, size, SOFT_INK);
    let points = |score: u32| Text::new(score, size, ink).bold().right_aligned();
    let mut row = list.flow(strip, 0.0);
    let score = row.right(points(score).at_least_wide(list.width_of(&points(WIDEST_SCORE))));
    list.add(row.left(number(place + 1).at_least_wide(list.width_of(&number(40)))));
    list.add(Text::new(name, size, ink).bold().within(row.rest));
    list.add(score);
}
