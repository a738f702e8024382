//! The links that give rights. They are written out only on request, as this screen may be on a projector.

use glam::vec2;

use super::buttons;
use super::dashboard_view::DashboardView;
use crate::draw::{Area, Button, List, Text, TextField};
use crate::room::dashboard::{Claim, DashboardAction, SharedLink, Tab};
use crate::room::secret::Secret;
use crate::ui::*;
use crate::words::{MESSAGES, Words, words};

pub fn draw(view: &DashboardView, key: &Secret, page: Page, list: &mut List) {
    let (site, code) = (view.site, view.code);
    let mut body = list
        .flow(page.body.at_most(vec2(900.0, 480.0)), page.large_or_small(2.0 * GAP, NARROW_GAP));
    let foot = body.cut_bottom(52.0);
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
    let words = [words!("dashboard-host-link"), words!("dashboard-copy-host-link"), explanation];
    card(view, words, (SharedLink::Host, link), cards[0], page, list);
    if view.watch_address.is_some() {
        let link = format!("{}/watch?key={}", site.link_to(code), key.for_spectators().reveal());
        let words = [
            words!("dashboard-spectator-link"),
            words!("dashboard-copy-spectator-link"),
            words!("dashboard-spectator-link-explained"),
        ];
        card(view, words, (SharedLink::Spectators, link), cards[1], page, list);
    }

    let is_shown = view.dashboard.tab == Tab::PrivateLinkShown;
    let other_tab = if is_shown { Tab::PrivateLink } else { Tab::PrivateLinkShown };
    let show = Button::new(words!("dashboard-show-links"), BODY, DashboardAction::Open(other_tab));
    let remember = view.is_remembered.map(|is_remembered| {
        Button::new(words!("dashboard-remember"), BODY, Claim::BeRemembered(!is_remembered))
            .chosen(is_remembered)
    });
    let sign_out = Button::new(words!("dashboard-sign-out"), BODY, Claim::SignOut).chosen(false);
    let all = [Some(show.chosen(is_shown)), remember, Some(sign_out)];
    buttons::side_by_side(all.into_iter().flatten().collect(), foot, list);
}

fn card(
    view: &DashboardView,
    [name, copy, explanation]: [Words; 3],
    (kind, link): (SharedLink, String),
    card: Area,
    page: Page,
    list: &mut List,
) {
    list.add(panel(card));
    let margin = page.large_or_small(24.0, 8.0);
    let mut card = list.flow(card.inset(margin, margin), NARROW_GAP);
    let place = card.cut_bottom(page.large_or_small(52.0, TARGET));
    if view.dashboard.tab == Tab::PrivateLinkShown {
        list.add_keyed(link.clone(), TextField::to_copy(name, HEADING, link).within(place));
    } else {
        let button = buttons::copy(copy, HEADING, (kind, link), view.dashboard).fill(GOLD);
        list.add_keyed(kind, fit(button, place, list));
    }
    let explanation = Text::new(explanation, page.large_or_small(22.0, HEADING), INK);
    list.add(fit(explanation.centered(), card.rest, list));
}
