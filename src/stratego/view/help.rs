//! How to play, as a heading and a sentence for each thing to know.

use super::theme::*;
use crate::draw::{Area, List, Text};
use crate::stratego::rules::Extras;
use crate::stratego::texts;

/// Spread over all of `area`.
pub fn draw(extras: Extras, area: Area, list: &mut List) {
    let line =
        |(heading, text)| (Text::new(heading, 16.0, GOLD).bold(), Text::new(text, BODY, INK));
    let lines: Vec<_> = texts::how_to_play(extras).into_iter().map(line).collect();
    let widest = lines.iter().map(|(heading, _)| list.width_of(heading)).fold(0.0, f32::max);
    let mut columns = list.flow(area, 8.0);
    let mut headings = columns.cut_left(widest);
    let used: f32 = lines.iter().map(|(_, text)| columns.height_of(text)).sum();
    let spare = (area.size.y - used) / lines.len() as f32;
    for (heading, text) in lines {
        let height = columns.height_of(&text);
        list.add(heading.within(headings.cut_top(height + spare)));
        list.add(text.within(columns.rest.cut_top(height + spare).inset(0.0, spare / 2.0)));
    }
}
