//! What the room puts over a game that is on show.

use glam::{Vec2, vec2};

use crate::draw::{Area, Button, Color, Group, List, Status, Text};
use crate::room::desk::{DeskAction, Tab};
use crate::ui::*;
use crate::words::{Words, words};

const WIDE_NOTICE: f32 = 560.0;

#[derive(Clone, Copy, Hash)]
pub struct Notices {
    pub has_desk: bool,
    pub knocking: usize,
    pub should_save_link: bool,
    pub spectators: usize,
    pub awaits_replay: bool,
    pub is_paused: bool,
    pub is_unsaved: bool,
    pub has_poor_connection: bool,
}

pub fn draw((notices, page): (Notices, Page), list: &mut List) {
    top_bar(notices, page, list);
    let middle = page.body.center();
    if notices.awaits_replay {
        let area = Area::around(middle, vec2(WIDE_NOTICE, 110.0));
        notice(words!("room-no-replay"), 22.0, INK, list, |_| area);
    }
    if notices.is_paused {
        let center = page.body.corner + page.body.size * vec2(0.5, 1.0) - 55.0 * Vec2::Y;
        let around = |width: f32| Area::around(center, vec2(width.max(WIDE_NOTICE), 70.0));
        notice(words!("room-paused"), 32.0, GOLD, list, around);
    }
    if notices.is_unsaved {
        let mut corner = page.top_right.inset(0.0, 11.0);
        notice(words!("room-not-saved"), 13.0, GOLD, list, |width| corner.cut_left(width));
    }
    if notices.has_poor_connection {
        let center = middle.with_y(page.body.corner.y + 28.0);
        let around = |width| Area::around(center, vec2(width + 2.0 * BODY, 32.0));
        notice(words!("room-poor-connection"), BODY, ALARM, list, around);
    }
}

fn top_bar(notices: Notices, page: Page, list: &mut List) {
    let mut corner = list.flow(page.top_left.inset(0.0, 9.0), 6.0);
    corner.cut_left(list.width_of(&room_code(WIDEST_CODE)));
    if notices.has_desk {
        let (label, color) = match notices.knocking {
            0 => (words!("desk-tools"), SOFT_INK),
            count => (words!("room-at-the-door", count = count), GOLD),
        };
        let button = Button::new(label, BODY, DeskAction::Open(Tab::Tools));
        list.add_keyed("tools", corner.left(button.fill(color)));
    }
    if notices.spectators > 0 {
        let count = words!("room-spectators", count = notices.spectators);
        let count = Text::new(count, 13.0, SOFT_INK).within(corner.rest.inset(0.0, -5.0));
        list.add_keyed("spectators", count);
    }
    if notices.should_save_link {
        let button =
            Button::new(words!("room-save-link"), BODY, DeskAction::Open(Tab::PrivateLink));
        let area = Area::around(page.top_middle.center(), vec2(list.width_of(&button), 30.0));
        list.add_keyed("link", button.fill(GOLD).within(area));
    }
}

/// `place` gets the width that the words take on one line.
fn notice(words: Words, size: f32, color: Color, list: &mut List, place: impl FnOnce(f32) -> Area) {
    let status = Status::new(&words, size).fill(color);
    let area = place(list.width_of(&status));
    list.group(words, Group::new(), |list| {
        list.add(panel(area).fill(PANEL).stroke(color, 2.0));
        list.add(status.within(area));
    });
}
