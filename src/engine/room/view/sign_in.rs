//! Asks someone who has been here before for their name and their three pictures.

use glam::vec2;

use super::passcode::draw_symbol;
use crate::draw::{Area, Button, Group, List, Rect, Status};
use crate::game::{Newcomer, SeatId};
use crate::name::Name;
use crate::room::dashboard::SignInAction;
use crate::room::people::{PASSCODE_LENGTH, SignIn, Symbol};
use crate::ui::*;
use crate::words::{MESSAGES, Words, words};

const BACK_WIDTH: f32 = 100.0;

pub fn draw((sign_in, seat, has_host, mut page): (&SignIn, SeatId, bool, Page), list: &mut List) {
    let back = button(words!("sign-in-back"), SignInAction::Cancel);
    let place = { page.top_left }.cut_left(BACK_WIDTH).inset(0.0, 3.0);
    list.add_keyed("back", fit(back, place, list));
    let newcomer = Newcomer { given_name: None, last_error: sign_in.last_error.as_ref() };
    let (text, form) = match &sign_in.name {
        None => (words!("sign-in-name"), Some((words!("sign-in-next"), SignInAction::Name))),
        Some(_) if sign_in.asks_host => (words!("sign-in-waiting", number = seat.0), None),
        Some(name) => {
            page.body = page.body.at_most(vec2(900.0, 760.0));
            return list.group("pictures", Group::new(), |list| {
                pictures(sign_in, name, has_host, page, list)
            });
        }
    };
    list.group(form.is_some(), Group::new(), |list| name_card(text, newcomer, form, page, list));
}

fn pictures(sign_in: &SignIn, name: &Name, has_host: bool, page: Page, list: &mut List) {
    let gap = page.large_or_small(GAP, NARROW_GAP);
    let mut body = list.flow(page.body, gap);
    let (question, ink) = match (&sign_in.last_error, sign_in.picked.len()) {
        (Some(cause), _) => (cause.clone(), ALARM),
        (None, 0) => (words!("sign-in-pictures", name = name), INK),
        (None, count) => (words!("sign-in-more", count = PASSCODE_LENGTH - count), GOLD),
    };
    let line = match page.format {
        Format::Sideways => page.top_middle.joined(page.sound_button),
        _ => body.cut_top(60.0),
    };
    list.add(fit(Status::new(question, page.large_or_small(26.0, HEADING)).fill(ink), line, list));

    let namesake =
        sign_in.join.map(|_| button(words!("sign-in-namesake"), SignInAction::BeNamesake));
    let clear =
        button(words!("sign-in-clear"), SignInAction::Clear).enabled(!sign_in.picked.is_empty());
    let ask_host = has_host.then(|| button(words!("sign-in-forgotten"), SignInAction::AskHost));
    let buttons = Vec::from_iter([clear].into_iter().chain(ask_host).chain(namesake));
    let foot = body.cut_bottom(if page.format == Format::Sideways { TARGET } else { 52.0 });
    let columns = if page.format == Format::Upright { 6 } else { 9 };
    let rows = list.flow(body.rest, gap).rows(Symbol::all().count() / columns);
    let cells = Vec::from_iter(rows.flat_map(|row| list.flow(row, gap).columns(columns)));
    for (symbol, cell) in Symbol::all().zip(cells) {
        choice(symbol, sign_in.picked.contains(&symbol), cell, list);
    }
    let places = list.flow(foot, gap).columns(buttons.len());
    buttons.into_iter().zip(places).for_each(|(button, place)| list.add(fit(button, place, list)));
}

fn choice(symbol: Symbol, is_picked: bool, cell: Area, list: &mut List) {
    let plate = Rect::new(cell).rounded(9.0).fill(RAISED);
    list.add(if is_picked { plate.stroke(GOLD, 3.0) } else { plate });
    draw_symbol(symbol, cell.inset(0.0, 0.04 * cell.size.y), list);
    list.add(Button::bare(cell, symbol.look().1, SignInAction::Pick(symbol)).chosen(is_picked));
}

fn button(label: Words, action: SignInAction) -> Button {
    Button::new(label, BODY, action).fill(SOFT_INK)
}
