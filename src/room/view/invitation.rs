//! The code, the link and its QR code, large enough for a projector.

use glam::Vec2;

use crate::draw::{Area, Group, List, Text};
use crate::qr;
use crate::room::tools::Person;
use crate::room::{Code, texts};
use crate::theme::*;

pub fn draw(origin: &str, code: Code, people: &[Person], place: Area, list: &mut List) {
    let link = format!("{origin}/r/{code}");
    list.add(panel(place));
    let mut area = place.inset(24.0, 18.0);
    let mut right = area.cut_right(area.size.y.min(480.0) - 36.0);
    list.add(Text::new(right.cut_top(36.0), texts::OR_SCAN, 24.0, SOFT_INK).centered());
    list.remember("qr", Group::new(), right, |list| qr::draw(&link, right.fit(Vec2::ONE), list));

    area.cut_right(24.0);
    let address = texts::go_to(origin);
    let size = (1.7 * area.size.x / address.len() as f32).min(48.0);
    list.add(Text::new(area.cut_top(70.0), address, size, INK).bold().centered());
    list.add(Text::new(area.cut_top(36.0), texts::AND_TYPE, 24.0, SOFT_INK).centered());
    list.add(
        Text::new(area.cut_top(190.0), code.as_str(), (area.size.x / 6.0).min(150.0), GOLD)
            .bold()
            .centered(),
    );
    list.add(Text::new(area.cut_top(34.0), &link, 22.0, SOFT_INK).centered());

    let names: Vec<&str> = people
        .iter()
        .filter(|person| person.has_joined())
        .map(|person| person.name.as_str())
        .collect();
    area.cut_top(14.0);
    list.add(
        Text::new(area.cut_top(36.0), texts::people(names.len()), 24.0, INK).bold().centered(),
    );
    list.add(Text::new(area, names.join("  ·  "), HEADING, SOFT_INK).centered().top_aligned());
}
