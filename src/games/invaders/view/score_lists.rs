//! The two lists beside the board: who leads now, and the room's best scores.

use crate::games::invaders::files::MESSAGES;
use crate::games::invaders::scores::{Best, Placing, Scores};
use space_stratego::draw::{Area, Color, Group, List, Text};
use space_stratego::game::SeatId;
use space_stratego::ui::*;
use space_stratego::words::{Words, words};

const ROW: f32 = 34.0;
/// In a panel that is narrower than this, rows and margins are tight.
const ROOMY: f32 = 200.0;
const TIGHT_ROW: f32 = 24.0;

/// Each row on show costs bytes whenever it changes.
const MAX_ROWS: usize = 15;

/// Every score's box is as wide as this number, as resizing it with each score would cost bytes.
pub const WIDEST_SCORE: u32 = 88_880;

/// The leaders, and the viewer in the last row if they are not among them.
pub fn ranking(scores: &Scores, me: Option<SeatId>, area: Area, list: &mut List) {
    list.remember("ranking", Group::new(), (scores.ranking(), me, area), leaders);
}

fn leaders((ranking, me, area): (&[Placing], Option<SeatId>, Area), list: &mut List) {
    let mut rows = frame(words!("invaders-ranking"), ranking.is_empty(), area, list);
    let last = rows.len().saturating_sub(1);
    let my_place = ranking.iter().position(|placing| Some(placing.seat) == me).unwrap_or(0);
    let places = (0..last).chain([my_place.max(last)]);
    let numbered = |place| Some((ranking.get(place)?, number(place, rows.next()?, list)));
    let mut shown: Vec<_> = places.filter_map(numbered).collect();
    // Keyed and listed by seat, a player who moves up costs a position and nothing else.
    shown.sort_by_key(|(placing, _)| placing.seat);
    for (placing, rest) in shown {
        list.group(placing.seat, Group::new().at(rest.corner), |list| {
            let ink = if Some(placing.seat) == me { GOLD } else { INK };
            row(placing.name.marked(placing.is_program), placing.score, ink, rest, list);
        });
    }
}

pub fn best(scores: &Scores, area: Area, list: &mut List) {
    list.remember("best scores", Group::new(), (scores.best(), area), |(best, area), list| {
        let rows = frame(words!("invaders-best-scores"), best.is_empty(), area, list);
        for ((place, Best { name, score, .. }), line) in best.iter().enumerate().zip(rows) {
            let rest = number(place, line, list);
            list.group((name, score), Group::new().at(rest.corner), |list| {
                row(name.into(), *score, INK, rest, list)
            });
        }
    });
}

/// Draws a list's panel and heading, and returns the areas of the rows that fit.
fn frame(heading: Words, is_empty: bool, area: Area, list: &mut List) -> std::vec::IntoIter<Area> {
    list.add(panel(area));
    let (height, margin) = if area.size.x < ROOMY { (TIGHT_ROW, 6.0) } else { (ROW, 12.0) };
    let mut rows = area.inset(margin, 4.0);
    list.add(fit(Text::new(heading, HEADING, GOLD).bold(), rows.cut_top(height), list));
    let count = ((rows.size.y / height) as usize).min(MAX_ROWS);
    let nobody = Text::new(words!("nobody-yet"), BODY, SOFT_INK);
    list.add(nobody.within({ rows }.cut_top(height)).shown(is_empty && count > 0));
    Vec::from_iter((0..count).map(|_| rows.cut_top(height))).into_iter()
}

/// Draws a row's number, and returns the rest of the row.
fn number(place: usize, row: Area, list: &mut List) -> Area {
    let number = |number: usize| Text::new(number, BODY, SOFT_INK);
    let mut row = list.flow(row, 2.0);
    list.add(number(place + 1).within(row.cut_left(list.width_of(&number(40)))));
    row.rest
}

fn row(name: Words, score: u32, ink: Color, place: Area, list: &mut List) {
    let points = |score: u32| Text::new(score, BODY, ink).bold().right_aligned();
    let mut row = list.flow(Area::of_size(place.size), 0.0);
    list.add(row.right(points(score).at_least_wide(list.width_of(&points(WIDEST_SCORE)))));
    list.add(list.shrink(Text::new(name, BODY, ink), row.rest.size.x, SMALL).within(row.rest));
}
