//! What someone sees who would play by hand where only code may.

use glam::vec2;

use crate::draw::{Link, List, Status};
use crate::ui::*;
use crate::words::{MESSAGES, words};

pub fn draw((editor_address, page): (&str, Page), list: &mut List) {
    let card = page.body.at_most(vec2(560.0, 220.0));
    list.add(panel(card));
    let mut column = list.flow(card.inset(20.0, 20.0), GAP);
    let place = column.cut_bottom(64.0);
    list.add(fit(Status::new(words!("room-only-code"), 22.0).fill(INK), column.rest, list));
    list.add(panel(place).stroke(GOLD, 2.0));
    list.add(fit(
        Link::new(words!("room-open-editor"), 28.0, editor_address).fill(GOLD),
        place,
        list,
    ));
}
