//! The dashboard's tab with the links that are not for the projector.

use glam::vec2;

use super::invitation::Invitation;
use crate::draw::{Area, Button, List, Text, TextField};
use crate::room::dashboard::Claim;
use crate::room::secret::Secret;
use crate::ui::*;
use crate::words::{MESSAGES, Words, words};

pub fn draw(
    &Invitation { site, code, .. }: &Invitation,
    key: &Secret,
    takes_spectators: bool,
    page: Page,
    list: &mut List,
) {
    let mut body = list
        .flow(page.body.at_most(vec2(900.0, 480.0)), page.large_or_small(2.0 * GAP, NARROW_GAP));
    let sign_out = Button::new(words!("dashboard-sign-out"), BODY, Claim::SignOut).fill(SOFT_INK);
    let place = body.cut_bottom(TARGET).at_most(vec2(list.width_of(&sign_out), TARGET));
    let sign_out = fit(sign_out, place, list);
    let cards = list.flow(body.rest, GAP);
    let cards: Vec<Area> = match page.format {
        Format::Sideways => cards.columns(2).collect(),
        _ => cards.rows(2).collect(),
    };
    let link = format!("{}#host={}", site.link_to(code), key.reveal());
    let explanation = match site.keeps_rooms() {
        true => words!("dashboard-host-link-explained"),
        false => words!("dashboard-host-link-not-kept"),
    };
    card([words!("dashboard-host-link"), explanation], link, cards[0], page, list);
    if takes_spectators {
        let link = format!("{}/watch?key={}", site.link_to(code), key.for_spectators().reveal());
        let words =
            [words!("dashboard-spectator-link"), words!("dashboard-spectator-link-explained")];
        card(words, link, cards[1], page, list);
    }
    list.add_keyed("sign out", sign_out);
}

fn card([label, explanation]: [Words; 2], link: String, card: Area, page: Page, list: &mut List) {
    list.add(panel(card));
    let margin = page.large_or_small(24.0, GAP);
    let mut card = list.flow(card.inset(margin, margin), NARROW_GAP);
    let field = TextField::to_copy(label, HEADING, link.clone()).within(card.cut_bottom(52.0));
    list.add_keyed(link, field);
    let explanation = Text::new(explanation, page.large_or_small(22.0, HEADING), INK);
    list.add(fit(explanation.centered(), card.rest, list));
}
