//! A link as a QR code.

use glam::vec2;
use qrcode::QrCode;

use crate::draw::{Area, Color, Group, List, Path, Rect};

/// In modules: the white border that the standard asks for.
const QUIET_ZONE: f32 = 4.0;

const SIDE: f32 = 320.0;

/// Draws a link as a QR code in a square area. A link that is too long for one draws nothing.
pub fn draw(link: &str, area: Area, list: &mut List) {
    // The code is drawn in units of its own, so that a new size does not encode it again.
    list.remember("qr", Group::new().at(area.corner).scaled(area.size.x / SIDE), link, modules);
}

fn modules(link: &str, list: &mut List) {
    let area = Area::new(0.0, 0.0, SIDE, SIDE);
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
