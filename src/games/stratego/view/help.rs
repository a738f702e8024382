//! How to play, as a heading and a sentence for each thing to know.

use super::theme::*;
use crate::games::stratego::controls::{PlayerAction, Sheet};
use space_stratego::draw::{Area, List, Text};
use space_stratego::words::Words;

const NARROWEST_COLUMN: f32 = 230.0;

/// Spread over all of `area`, in letters up to `largest`.
pub fn draw(lines: Vec<(Words, Words)>, largest: f32, area: Area, list: &mut List) {
    let mut size = largest;
    let (lines, mut headings, mut texts, spare) = loop {
        let lines: Vec<_> = lines.iter().map(|line| in_size(line, size)).collect();
        let widest = lines.iter().map(|(heading, _)| list.width_of(heading)).fold(0.0, f32::max);
        let mut texts = list.flow(area, 0.55 * size);
        let headings = texts.cut_left(widest);
        let used: f32 = lines.iter().map(|(_, text)| texts.height_of(text)).sum();
        let spare = (area.size.y - used) / lines.len() as f32;
        if spare >= 2.0 || size <= SMALL {
            break (lines, headings, texts, spare);
        }
        size = (size - 1.0).max(SMALL);
    };
    for (heading, text) in lines {
        let height = texts.height_of(&text);
        list.add(heading.within(headings.cut_top(height + spare)));
        list.add(text.within(texts.rest.cut_top(height + spare).inset(0.0, spare / 2.0)));
    }
}

/// For a small format: each heading over its sentence, a page at a time.
pub fn sheet(lines: Vec<(Words, Words)>, open: usize, place: Area, list: &mut List) {
    list.add(panel(place));
    let lines: Vec<_> = lines.iter().map(|line| in_size(line, 14.0)).collect();
    let pager = Pager { open, go_to: |page| PlayerAction::Open(Sheet::Help { page }) };
    let room = (place.inset(GAP, 6.0), NARROWEST_COLUMN);
    for (line, area) in paged(&lines, room, stacked_height, pager, list) {
        stacked(line, area, list);
    }
}

/// Draws as many lines from the top as fit.
pub fn first_that_fit(lines: Vec<(Words, Words)>, mut area: Area, list: &mut List) {
    for line in lines.iter().map(|line| in_size(line, 14.0)) {
        let height = stacked_height(&line, area.size.x, list);
        if height > area.size.y {
            break;
        }
        stacked(&line, area.cut_top(height), list);
    }
}

fn in_size((heading, text): &(Words, Words), size: f32) -> (Text, Text) {
    (Text::new(heading, size + 1.0, GOLD).bold(), Text::new(text, size, INK))
}

fn stacked_height((heading, text): &(Text, Text), width: f32, list: &List) -> f32 {
    list.height_of(heading, width) + list.height_of(text, width) + 6.0
}

fn stacked((heading, text): &(Text, Text), area: Area, list: &mut List) {
    let mut column = list.flow(area, 0.0);
    list.add_all([heading, text].map(|part| column.top(part.clone())));
}
