//! What someone sees who is not let in, or not yet.

use glam::vec2;

use crate::draw::{AnyAction, Group, Link, List, Text};
use crate::game::Newcomer;
use crate::room::dashboard::{Answer, SignInAction};
use crate::room::people::{Admission, Door, People, Seat};
use crate::ui::*;
use crate::words::{MESSAGES, words};

/// `front_page` is given while no host is here, as the visitor may be a host who has lost their key.
pub fn draw(
    seat: &Seat,
    people: &People,
    front_page: Option<String>,
    group: Group,
    page: Page,
    list: &mut List,
) {
    let (entry, has_members) = (people.entry(), people.members().next().is_some());
    let (message, button) = match (seat.admission, entry.door, &seat.own_name) {
        (Admission::Removed, ..) => (words!("door-removed"), None),
        _ if has_members && entry.door_in_force() == Door::Locked => (
            words!("door-members-only"),
            Some((words!("sign-in-next"), AnyAction::from(SignInAction::Name))),
        ),
        (_, Door::Locked, _) => (words!("door-locked"), None),
        _ if entry.awaits_host => (words!("door-host-away"), None),
        (_, _, Some(_)) => (words!("door-waiting"), None),
        (_, _, None) => (words!("door-knock"), Some((words!("door-ask"), Answer::Knock.into()))),
    };
    let last_error = seat.last_error.as_ref().filter(|_| button.is_some());
    let newcomer = Newcomer { given_name: None, last_error };
    let front_page = front_page.filter(|_| seat.admission == Admission::Outside);
    list.remember("door", group, (message, newcomer, button, front_page, page), |inputs, list| {
        let (message, newcomer, button, front_page, mut page) = inputs;
        if let Some(address) = front_page {
            for_lost_host(address, &mut page, list);
        }
        name_card(message, newcomer, button, page, list)
    });
}

/// Offers a lost host a new room, in space that is cut from the page's body.
fn for_lost_host(front_page: String, page: &mut Page, list: &mut List) {
    let place = match page.format {
        Format::Sideways => page.body.cut_right(0.36 * page.body.size.x),
        _ => page.body.cut_bottom(0.3 * page.body.size.y),
    };
    let mut column = list.flow(place.at_most(vec2(560.0, 150.0)).inset(GAP, 0.0), NARROW_GAP);
    let link = Link::new(words!("door-new-room"), HEADING, front_page).fill(SOFT_INK);
    let line = column.cut_bottom(TARGET);
    let advice = Text::new(words!("door-for-host"), HEADING, SOFT_INK).centered();
    list.add(fit(advice, column.rest, list));
    list.add(fit(link, line, list));
}
