//! The two lists beside the board: who leads now, and the room's best scores.

use glam::vec2;

use crate::draw::{Area, Color, Group, List, Text};
use crate::game::SeatId;
use crate::invaders::scores::Scores;
use crate::invaders::texts;
use crate::name::Name;
use crate::theme::*;

const ROW: f32 = 34.0;

/// Each row on show costs bytes whenever it changes.
const MAX_ROWS: usize = 15;

/// The leaders, and the viewer in the last row if they are not among them.
pub fn ranking(scores: &Scores, me: Option<SeatId>, area: Area, list: &mut List) {
    let ranking = scores.ranking();
    list.remember("ranking", Group::new(), (area, ranking), |list| {
        let rows = frame(texts::RANKING, ranking.is_empty(), area, list);
        let my_place = ranking.iter().position(|standing| Some(standing.seat) == me).unwrap_or(0);
        let places = (0..MAX_ROWS - 1).chain([my_place.max(MAX_ROWS - 1)]);
        for (index, place) in places.filter(|&place| place < ranking.len()).enumerate() {
            let (standing, origin) = (&ranking[place], rows.corner + vec2(0.0, index as f32 * ROW));
            number(place, origin, list);
            // Keyed by seat, a player who moves up costs a position and not a name.
            list.group(standing.seat, Group::new().at(origin), |list| {
                let ink = if Some(standing.seat) == me { GOLD } else { INK };
                row(&standing.name, standing.score, ink, rows.size.x, list);
            });
        }
    });
}

pub fn best(scores: &Scores, area: Area, list: &mut List) {
    list.remember("best scores", Group::new(), (area, scores.best()), |list| {
        let mut rows = frame(texts::BEST_SCORES, scores.best().is_empty(), area, list);
        for (place, (name, score)) in scores.best().iter().enumerate() {
            let origin = rows.cut_top(ROW).corner;
            number(place, origin, list);
            list.group((name, score), Group::new().at(origin), |list| {
                row(name, *score, INK, rows.size.x, list)
            });
        }
    });
}

/// Gives the room that is left for rows.
fn frame(heading: &str, is_empty: bool, area: Area, list: &mut List) -> Area {
    list.add(panel(area));
    let mut rows = area.inset(12.0, 4.0);
    list.add(Text::new(rows.cut_top(ROW), heading, HEADING, GOLD).bold());
    list.add(
        Text::new(Area { size: rows.size.with_y(ROW), ..rows }, texts::NOBODY_YET, BODY, SOFT_INK)
            .shown(is_empty),
    );
    rows
}

fn number(place: usize, origin: glam::Vec2, list: &mut List) {
    list.add(Text::new(
        Area { corner: origin, size: vec2(22.0, ROW) },
        (place + 1).to_string(),
        BODY,
        SOFT_INK,
    ));
}

fn row(name: &Name, score: u32, ink: Color, width: f32, list: &mut List) {
    let mut area = Area::new(24.0, 0.0, width - 24.0, ROW);
    list.add(Text::new(area.cut_right(48.0), score.to_string(), BODY, ink).bold().right_aligned());
    list.add(Text::new(area, name.as_str(), BODY, ink));
}
