//! Panels, labels and forms.

use glam::{Vec2, vec2};

use super::page::Page;
use super::theme::*;
use crate::draw::{
    AnyAction, Area, Button, Color, Group, Link, List, Rect, Shape, Status, Text, TextField, Worded,
};
use crate::game::Newcomer;
use crate::words::{MESSAGES, Words, words};

pub(crate) const WIDEST_CODE: &str = "WWWWWW";

/// A dark rounded rectangle with an outline, to put text and controls on.
pub fn panel(area: Area) -> Rect {
    Rect::new(area.inset(0.5, 0.5)).rounded(12.0).fill(PANEL.alpha(0.86)).stroke(EDGE, 1.0)
}

/// Draws a cached panel for a screen in motion, as copying a panel is quicker than painting it.
pub fn large_panel(area: Area, list: &mut List, style: impl FnOnce(Rect) -> Rect) {
    list.add_group(Group::new().at(area.center()).cached(area.size), |list| {
        list.add(style(panel(area.around_origin())))
    });
}

/// Draws cached text that stays while much else moves, as copying it is quicker than painting it.
pub fn lasting_text(text: Text, list: &mut List) {
    let area = text.area();
    list.add_group(Group::new().at(area.center()).cached(area.size + 6.0), |list| {
        list.add(text.at(Vec2::ZERO))
    });
}

/// The shape on one line around this point.
pub fn around<K: Worded>(shape: Shape<K>, center: Vec2, list: &List) -> Shape<K> {
    let size = vec2(list.width_of(&shape), list.flow(Area::default(), 0.0).line_of(&shape));
    shape.within(Area::around(center, size))
}

/// The text on one line, centred on this point.
pub fn label(text: Text, center: Vec2, list: &List) -> Text {
    around(text.centered(), center, list)
}

/// The shape within the area, in smaller letters if it needs them there.
pub fn fit<K: Worded>(shape: Shape<K>, area: Area, list: &List) -> Shape<K> {
    list.fit(shape, area, SMALL)
}

/// Draws the text on a dark plate with round ends. `place` gets the plate's width, and returns its area.
pub fn pill(text: Text, list: &mut List, place: impl FnOnce(f32) -> Area) {
    const ENDS: f32 = 24.0;
    let plate = place(list.width_of(&text) + ENDS);
    list.add_group(Group::new().at(plate.center()).cached(plate.size), |list| {
        let plate = plate.around_origin();
        list.add(Rect::new(plate).rounded(plate.size.y / 2.0).fill(SPACE.alpha(0.8)));
        list.add(text.centered().within(plate));
    });
}

/// Draws a [`pill`] whose text wraps where it would be wider than `widest`. `place` gets the plate's size.
pub fn plaque(text: Text, widest: f32, list: &mut List, place: impl FnOnce(Vec2) -> Area) {
    const MARGIN: Vec2 = vec2(7.0, 2.0);
    let width = list.width_of(&text).min(widest - 2.0 * MARGIN.x);
    let plate = place(vec2(width, list.height_of(&text, width)) + 2.0 * MARGIN);
    list.add_group(Group::new().at(plate.center()).cached(plate.size), |list| {
        let plate = plate.around_origin();
        list.add(Rect::new(plate).rounded(10.0).fill(SPACE.alpha(0.8)));
        list.add(text.within(plate.inset(MARGIN.x - 0.5, MARGIN.y - 0.5)));
    });
}

/// Draws bold, centred words as large as fit on one line of `area`, up to the font size `largest`.
pub fn headline(words: Words, largest: f32, color: Color, area: Area, list: &mut List) {
    let text = Text::new(words, largest, color).bold().centered();
    list.add(fit(list.shrink(text, area.size.x, SMALL), area, list));
}

/// A room's code across `area`, in a size at which any code would fit.
pub fn projected_code(code: &str, area: Area, list: &mut List) {
    const LARGEST: f32 = 150.0;
    let text = |code, size| Text::new(Words::verbatim(code), size, GOLD).bold().centered();
    let size = LARGEST * (area.size.x / list.width_of(&text(WIDEST_CODE, LARGEST))).min(1.0);
    list.add(text(code, size.min(0.8 * area.size.y)).within(area));
}

/// Draws the link to the spectators' page, if there is an address to watch at.
pub fn watch_link(address: Option<&str>, size: f32, line: Area, list: &mut List) {
    if let Some(address) = address {
        let link = Link::new(words!("just-watch"), size, address).fill(SOFT_INK);
        let place = line.at_most(line.size.with_x(list.width_of(&link)));
        list.add_keyed("watch", link.within(place));
    }
}

/// A list of the first `most` names, with the rest as a number.
pub fn first_few(names: impl ExactSizeIterator<Item: Into<Words>>, most: usize) -> Words {
    let others = names.len().saturating_sub(most);
    let names = Words::joined(names.take(most), ", ");
    if others == 0 { names } else { words!("and-more", names = names, count = others) }
}

/// All the names, in letters up to `largest`; or else as many as the area has room for.
pub fn names_within(names: &[Words], largest: f32, ink: Color, area: Area, list: &List) -> Text {
    let text = |most, size| Text::new(first_few(names.iter(), most), size, ink);
    let has_room = |most: &usize| list.height_of(&text(*most, SMALL), area.size.x) <= area.size.y;
    let most = (1..=names.len()).rev().find(has_room);
    fit(text(most.unwrap_or(1), largest), area, list).shown(most.is_some())
}

/// The field for a newcomer's name, or the name that they are given.
pub fn name_field(
    newcomer: Newcomer,
    size: f32,
    action: impl Into<AnyAction>,
    area: Area,
    list: &mut List,
) {
    match newcomer.given_name {
        Some(name) => headline(name.into(), 1.5 * size, GOLD, area, list),
        None => list.add(TextField::new(words!("name-field"), size, action).within(area)),
    }
}

/// A card with a message, and under it, if there is a `button`, a form for a name.
pub fn name_card<A: Into<AnyAction> + Clone>(
    message: Words,
    newcomer: Newcomer,
    button: Option<(Words, A)>,
    page: Page,
    list: &mut List,
) {
    const FORM_WIDTH: f32 = 324.0;
    let card = page.body.at_most(vec2(560.0, if button.is_some() { 260.0 } else { 140.0 }));
    list.add(panel(card));
    let mut column = list.flow(card.inset(20.0, 20.0), GAP);
    if let Some((label, action)) = button {
        let mut line = |height| column.cut_bottom(height).at_most(vec2(FORM_WIDTH, height));
        let button = fit(Button::new(label, HEADING, action.clone()), line(52.0), list);
        name_field(newcomer, 20.0, action, line(48.0), list);
        list.add(button.fill(GOLD));
    }
    let (message, ink) = newcomer.last_error.map_or((message, INK), |why| (why.clone(), ALARM));
    list.add_keyed("message", fit(Status::new(message, 22.0).fill(ink), column.rest, list));
}
