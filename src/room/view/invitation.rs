//! The code, the link and its QR code, large enough for a projector.

use glam::{Vec2, vec2};
use qrcode::QrCode;

use crate::draw::{Area, Color, Group, List, Path, Rect, Text};
use crate::room::tools::Person;
use crate::room::{Code, texts};
use crate::theme::*;

/// In modules: the white border that a scanner needs.
const QUIET_ZONE: f32 = 3.0;

pub fn draw(origin: &str, code: Code, people: &[Person], place: Area, list: &mut List) {
    let link = format!("{origin}/r/{code}");
    list.add(panel(place));
    let mut area = place.inset(24.0, 18.0);
    let mut right = area.cut_right(area.size.y.min(480.0) - 36.0);
    list.add(Text::new(right.cut_top(36.0), texts::OR_SCAN, 24.0, SOFT_INK).centered());
    list.remember("qr", Group::new(), right, |list| qr_code(&link, right.fit(Vec2::ONE), list));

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

pub fn qr_code(link: &str, area: Area, list: &mut List) {
    let Ok(code) = QrCode::new(link) else { return };
    let side = code.width();
    list.add(Rect::new(area).rounded(12.0).fill(Color::WHITE));
    // One outline for all the modules, so that no seams show between them.
    let mut outline = Vec::new();
    for (y, row) in code.to_colors().chunks(side).enumerate() {
        let (y, mut x) = (y as f32, 0.0);
        outline.push(vec2(0.0, y));
        for run in row.chunk_by(|a, b| a == b) {
            let end = x + run.len() as f32;
            if run[0] == qrcode::Color::Dark {
                outline.extend([vec2(x, y), vec2(x, y + 1.0), vec2(end, y + 1.0), vec2(end, y)]);
            }
            x = end;
        }
        outline.push(vec2(0.0, y));
    }
    let module = area.size.x / (side as f32 + 2.0 * QUIET_ZONE);
    list.add(
        Path::polygon(outline)
            .at(area.corner + QUIET_ZONE * module)
            .scaled(module)
            .fill(Color::BLACK),
    );
}
