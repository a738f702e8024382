//! The code, the link and its QR code, large enough for a projector.

use glam::Vec2;

use crate::draw::{Area, List, Text};
use crate::room::code::Code;
use crate::room::tools::Listing;
use crate::ui::*;
use crate::words::{Words, words};

const LARGEST_QR: f32 = 444.0;

pub fn draw(origin: &str, code: Code, listings: &[Listing], place: Area, list: &mut List) {
    let link = format!("{origin}/r/{code}");
    let note = |words, size| Text::new(words, size, SOFT_INK).centered();
    list.add(panel(place));
    let mut whole = list.flow(place.inset(24.0, 18.0), 24.0);
    let caption = note(words!("desk-or-scan"), 24.0);
    let side = (whole.rest.size.y - whole.height_of(&caption) - 6.0).min(LARGEST_QR);
    let mut right = list.flow(whole.cut_right(side), 6.0);
    list.add(right.top(caption));
    qr::draw(&link, right.rest.fit(Vec2::ONE), list);

    let mut left = list.flow(whole.rest, 6.0);
    let site = Words::verbatim(origin.split_once("//").map_or(origin, |(_, site)| site));
    headline(words!("desk-go-to", site = site), 48.0, INK, left.cut_top(67.0), list);
    list.add(left.top(note(words!("desk-and-type"), 24.0)));
    projected_code(code.as_str(), left.cut_top(184.0), list);
    list.add(left.top(note(Words::verbatim(link), 22.0)));
    left.cut_top(GAP);

    let names: Vec<_> = listings.iter().filter(|it| it.is_inside()).map(|it| &it.name).collect();
    let count = Text::new(words!("desk-joined", count = names.len()), 24.0, INK);
    list.add(left.top(count.bold().centered()));
    list.add(note(Words::joined(names, "  ·  "), HEADING).top_aligned().within(left.rest));
}
