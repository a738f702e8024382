//! Asks for a newcomer's name, in a game that has no start screen of its own.

use crate::draw::List;
use crate::game::{Join, Newcomer, Screen};
use crate::ui::{BODY, Page, TARGET, name_card, watch_link};
use crate::words::{MESSAGES, Words, words};

pub fn draw(title: &Words, newcomer: Newcomer, screen: Screen, list: &mut List) {
    Page::draw(screen, list, |mut page, list| {
        watch_link(screen.watch_address, BODY, page.body.cut_bottom(TARGET), list);
        let button = Some((words!("room-join"), Join(None)));
        name_card(words!("room-type-name", game = title), newcomer, button, page, list);
    });
}
