//! The desk's tab with the links that are not for the projector.

use glam::vec2;

use super::invitation::Invitation;
use crate::draw::{Area, Button, List, Text, TextField};
use crate::room::desk::Claim;
use crate::room::secret::Secret;
use crate::ui::*;
use crate::words::{Words, words};

pub fn draw(
    &Invitation { site, code, .. }: &Invitation,
    key: &Secret,
    watch_address: Option<&str>,
    page: Page,
    list: &mut List,
) {
    let mut body = list.flow(page.body.at_most(vec2(900.0, 460.0)), NARROW_GAP);
    let sign_out = Button::new(words!("desk-sign-out"), BODY, Claim::SignOut).fill(SOFT_INK);
    let place = body.cut_bottom(TARGET).at_most(vec2(list.width_of(&sign_out), TARGET));
    let sign_out = fit(sign_out, place, list);
    let cards = list.flow(body.rest, GAP);
    let cards: Vec<Area> = match page.format {
        Format::Sideways => cards.columns(2).collect(),
        _ => cards.rows(2).collect(),
    };
    let link = format!("{}#host={}", site.link_to(code), key.reveal());
    let explanation = match site.keeps_rooms() {
        true => words!("desk-host-link-explained"),
        false => words!("desk-host-link-not-kept"),
    };
    card([words!("desk-host-link"), explanation], link, cards[0], page, list);
    if let Some(address) = watch_address {
        let words = [words!("desk-spectator-link"), words!("desk-spectator-link-explained")];
        card(words, format!("{}{address}", site.origin), cards[1], page, list);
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
