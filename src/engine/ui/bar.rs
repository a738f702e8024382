//! What every game has in the top bar: the room's code, a clock and the status line.

use super::page::Page;
use super::parts::{WIDEST_CODE, fit, lasting_text};
use super::theme::*;
use crate::draw::{Color, Group, List, Status, Text};
use crate::game::Screen;
use crate::words::{MESSAGES, Words, words};

/// How large the status line's letters are in the large format.
#[derive(Clone, Copy, Hash)]
pub enum StatusSize {
    /// For a player at their own screen.
    ForPlayer,
    /// Larger, to be read across a classroom.
    ForProjector,
}

impl Page {
    /// Scales the picture to the window, shows the room's code, and has `view` list the rest.
    pub fn draw(screen: Screen, list: &mut List, view: impl FnOnce(Page, &mut List)) {
        let page = Page::new(screen.window);
        list.group("page", Group::new().scaled(page.scale()), |list| {
            room_code(screen.room_code, page, list);
            view(page, list);
        });
    }
}

/// Draws the status line in the middle of the top bar. Screen readers announce it.
pub fn status_line(message: (Words, Color), size: StatusSize, page: Page, list: &mut List) {
    list.remember("status", Group::new(), (message, size, page), |(message, size, page), list| {
        status(message, size, page, list)
    });
}

/// Draws the status line as [`status_line`] does, for a view that remembers it by inputs of its own.
pub fn status((words, ink): (Words, Color), size: StatusSize, page: Page, list: &mut List) {
    let size = match size {
        _ if page.is_small() => BODY,
        StatusSize::ForPlayer => 17.0,
        StatusSize::ForProjector => 19.5,
    };
    list.add(fit(Status::new(words, size).fill(ink), page.top_middle, list));
}

/// How much of [`Page::top_left`] the code may take in the large format.
pub(crate) fn room_code_width(list: &List) -> f32 {
    list.width_of(&named_code(WIDEST_CODE))
}

/// Draws the room's code in the top left corner.
pub fn room_code(code: &str, page: Page, list: &mut List) {
    if page.is_small() {
        return corner_note(Words::verbatim(code), page, list);
    }
    lasting_text(list.flow(page.top_left.inset(4.0, 10.0), 0.0).left(named_code(code)), list);
}

/// Draws a short note over the clock, in the top left corner of a small format.
pub fn corner_note(words: Words, page: Page, list: &mut List) {
    let line = page.top_left.inset(2.0, 4.0).cut_top(20.0);
    lasting_text(fit(Text::new(words, 14.0, SOFT_INK).bold(), line, list), list);
}

/// Draws the clock in the top left corner of a small format.
pub fn corner_clock(time: Words, page: Page, list: &mut List) {
    let line = page.top_left.inset(2.0, 4.0).cut_bottom(21.0);
    lasting_text(fit(Text::new(time, TYPED, INK).bold(), line, list), list);
}

fn named_code(code: &str) -> Text {
    Text::new(words!("room-code", code = Words::verbatim(code)), HEADING, INK).bold()
}
