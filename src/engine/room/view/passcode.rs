//! A member's three pictures, as they are shown to that member or to the host.

use glam::vec2;

use crate::draw::{Area, Button, List, Status, Text};
use crate::name::Name;
use crate::room::code::Code;
use crate::room::dashboard::Answer;
use crate::room::people::{PASSCODE_LENGTH, Passcode, Seat, Symbol};
use crate::room::state::RoomState;
use crate::room::viewers::Browser;
use crate::ui::*;
use crate::words::{MESSAGES, Words, words};

/// What a new member is told.
#[derive(Hash)]
pub struct PasscodeView<'a> {
    pub name: &'a Name,
    pub passcode: Passcode,
    pub code: Code,
    pub is_kept: bool,
}

/// A member's pictures, until they have noted them. That waits while they have a game to look at.
pub fn view<'a>(
    room: &'a RoomState,
    seat: &'a Seat,
    browser: &Browser,
) -> Option<PasscodeView<'a>> {
    let (people, runner) = (&room.people, &room.people.runner);
    let member = seat.member.as_ref().filter(|member| !member.has_seen_passcode)?;
    let is_trying = seat.pupil.as_ref().is_some_and(|status| status.is_trying);
    let is_due = !is_trying && !runner.game().expects_input(runner.roster());
    let (name, is_kept) = (people.name(seat.id).filter(|_| is_due)?, browser.site.keeps_rooms());
    Some(PasscodeView { name, passcode: member.passcode, code: room.code, is_kept })
}

pub fn draw((view, page): (PasscodeView, Page), list: &mut List) {
    let PasscodeView { name, passcode, code, is_kept } = view;
    let explanation = match is_kept {
        true => words!("passcode-explained", name = name, code = code.as_str()),
        false => words!("passcode-explained-not-kept", name = name),
    };
    let noted = Button::new(words!("passcode-noted"), HEADING, Answer::PasscodeNoted).fill(GOLD);
    card(explanation, passcode, vec![noted], page, list);
}

pub fn card(text: Words, passcode: Passcode, buttons: Vec<Button>, page: Page, list: &mut List) {
    let card = page.body.at_most(vec2(620.0, 400.0));
    list.add(panel(card).fill(PANEL).stroke(GOLD, 2.0));
    let margin = page.large_or_small(24.0, GAP);
    let mut column = list.flow(card.inset(margin, margin), page.large_or_small(GAP, NARROW_GAP));
    let places = list.flow(column.cut_bottom(48.0), GAP).columns(buttons.len());
    let row = column.cut_bottom(0.48 * column.rest.size.y);
    list.add(fit(Status::new(text, 22.0).fill(INK), column.rest, list));
    for (symbol, cell) in passcode.0.into_iter().zip(list.flow(row, GAP).columns(PASSCODE_LENGTH)) {
        list.add(panel(cell).fill(RAISED));
        draw_symbol(symbol, cell.inset(2.0, 4.0), list);
    }
    buttons.into_iter().zip(places).for_each(|(button, place)| list.add(fit(button, place, list)));
}

/// The picture over its word.
pub fn draw_symbol(symbol: Symbol, mut area: Area, list: &mut List) {
    let (emoji, word) = symbol.look();
    let line = area.cut_bottom((0.26 * area.size.y).max(16.0));
    list.add(fit(Text::new(emoji, 0.78 * area.size.min_element(), INK).centered(), area, list));
    list.add(fit(Text::new(word, (0.75 * line.size.y).max(SMALL), INK).centered(), line, list));
}
