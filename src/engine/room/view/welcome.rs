//! Asks a browser that has been here before who is at it now.

use glam::vec2;

use crate::draw::{Button, List, Status};
use crate::room::dashboard::Claim;
use crate::room::returning::FormerSeat;
use crate::ui::*;
use crate::words::{MESSAGES, words};

const ROW_HEIGHT: f32 = 60.0;
const MARGIN: f32 = 30.0;

pub fn draw((former, page): (&[FormerSeat], Page), list: &mut List) {
    let buttons = former.iter().map(|seat| button(seat, 24.0)).chain([someone_else(HEADING)]);
    let buttons: Vec<Button> = buttons.collect();

    let height = (buttons.len() + 1) as f32 * (ROW_HEIGHT + GAP) + 2.0 * MARGIN;
    let card = page.body.at_most(vec2(620.0, height));
    list.add(panel(card));
    let inside = page.large_or_small(card.inset(2.0 * MARGIN, MARGIN), card.inset(GAP, NARROW_GAP));
    let mut rows = list.flow(inside, page.large_or_small(GAP, NARROW_GAP)).rows(buttons.len() + 1);
    let heading = Status::new(words!("welcome-back"), 28.0).fill(INK);
    list.add_all(rows.next().map(|row| fit(heading, row, list)));
    for (button, row) in buttons.into_iter().zip(rows) {
        list.add(fit(button, row, list));
    }
}

pub fn someone_else(size: f32) -> Button {
    Button::new(words!("welcome-someone-else"), size, Claim::SomeoneElse).fill(SOFT_INK)
}

pub fn button(seat: &FormerSeat, size: f32) -> Button {
    let label = match (&seat.name, seat.is_hosts) {
        _ if seat.is_alone => words!("welcome-continue-alone"),
        (Some(name), false) => words!("welcome-continue", name = name),
        (Some(name), true) => words!("welcome-continue-and-host", name = name),
        (None, _) => words!("welcome-continue-as-host"),
    };
    Button::new(label, size, Claim::ContinueAs(seat.id)).fill(GOLD)
}
