//! The two top corners: the room's code, and the host with the clock.

use super::Layout;
use super::theme::{BODY, HEADING, INK, SOFT_INK, lasting_text};
use crate::draw::{Group, List, Text};
use crate::game::Screen;
use crate::name::Name;
use crate::stratego::sight::Overview;
use crate::stratego::texts;

pub fn draw(overview: &Overview, screen: Screen, layout: &Layout, list: &mut List) {
    let limit = overview.settings.time_limit;
    let inputs = (layout.screen, screen.host, overview.round_time.seconds_passed(), limit);
    list.remember("top bar", Group::new(), inputs, |list| {
        lasting_text(layout.room.inset(4.0, 10.0), list, |area| {
            Text::new(area, texts::room(screen.room_code), HEADING, INK).bold()
        });
        let mut host = layout.host.inset(4.0, 12.0);
        lasting_text(host.cut_right(if limit.is_some() { 120.0 } else { 58.0 }), list, |area| {
            Text::new(area, texts::clock(overview.round_time, limit), HEADING, INK)
                .bold()
                .right_aligned()
        });
        let name = screen.host.map_or(texts::HOST, Name::as_str);
        lasting_text(host, list, |area| Text::new(area, name, BODY, SOFT_INK).right_aligned());
    });
}
