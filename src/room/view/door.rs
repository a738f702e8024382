//! What someone sees who is not let in, or not yet.

use glam::vec2;

use crate::draw::{Area, Button, Group, List, Status, TextField};
use crate::name::NameError;
use crate::room::admission::Door;
use crate::room::desk::Control;
use crate::room::seats::{Seat, Standing};
use crate::room::texts;
use crate::theme::*;

pub fn draw(seat: &Seat, door: Door, name_error: Option<NameError>, page: Page, list: &mut List) {
    let (message, must_knock) = match (seat.standing, door, &seat.own_name) {
        (Standing::Removed, ..) => (texts::REMOVED, false),
        (_, Door::Locked, _) => (texts::LOCKED, false),
        (_, _, Some(_)) => (texts::WAITING, false),
        (_, _, None) => (texts::KNOCK, true),
    };
    list.group("door", Group::new(), |list| {
        let card =
            Area::around(page.whole.center(), vec2(560.0, if must_knock { 260.0 } else { 140.0 }));
        list.add(panel(card));
        let mut area = card.inset(28.0, 25.0);
        let (message, ink) =
            name_error.map_or((message.into(), INK), |error| (error.to_string(), ALARM));
        list.add(Status::new(area.cut_top(90.0), message, 22.0).fill(ink));
        if must_knock {
            let mut form = area.inset(90.0, 0.0);
            list.add(TextField::new(
                form.cut_top(48.0),
                Control::Knock.id(),
                texts::YOUR_NAME,
                20.0,
            ));
            list.add(
                Button::new(
                    form.cut_bottom(52.0),
                    Control::Knock.id(),
                    texts::ASK_TO_JOIN,
                    HEADING,
                )
                .fill(GOLD),
            );
        }
    });
}
