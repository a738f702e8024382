//! The host's screens, which take the place of the game while they are open.

use glam::vec2;

use super::{invitation, people};
use crate::draw::{Area, Button, Group, Link, List, Status, Text, TextField};
use crate::room::desk::{Control, Desk};
use crate::room::host::Authority;
use crate::room::tools::Action;
use crate::room::viewer::Viewer;
use crate::room::{Room, texts};
use crate::theme::*;
use crate::tool::{Tool, ToolRow};

pub fn draw(room: &Room, viewer: &Viewer, authority: Authority, page: Page, list: &mut List) {
    let (rows, people, situation) =
        (room.tool_rows(authority), room.people(), room.game.situation());
    let open = (viewer.desk, viewer.selected, viewer.people_page, viewer.name_error);
    list.remember(
        "desk",
        Group::new(),
        (page.whole, open, &rows, &people, &situation, room.host.has_seen_link, room.policy),
        |list| {
            tabs(room, viewer, authority, page, list);
            let mut body = page.body;
            list.group(viewer.desk, Group::new(), |list| match (viewer.desk, &viewer.host_key) {
                (Desk::PrivateLink, Some(key)) => {
                    let mut cards = Area::around(body.center(), vec2(900.0, 400.0));
                    let link = format!("{}/r/{}#host={}", viewer.origin, room.code, key.reveal());
                    link_card(
                        texts::YOUR_PRIVATE_LINK,
                        texts::LINK_EXPLAINED,
                        link,
                        cards.cut_top(210.0),
                        list,
                    );
                    if let Some(address) = room.address_for(viewer, "watch") {
                        link_card(
                            texts::SPECTATOR_LINK,
                            texts::SPECTATOR_LINK_EXPLAINED,
                            viewer.origin.clone() + &address,
                            cards.cut_bottom(170.0),
                            list,
                        );
                    }
                }
                (Desk::Invitation, _) => {
                    let mut foot = body.cut_bottom(56.0);
                    body.cut_bottom(GAP);
                    invitation::draw(&viewer.origin, room.code, &people, body, list);
                    list.add(panel(foot));
                    tool_row(&rows[0], foot.cut_left(590.0).inset(14.0, 10.0), list);
                    list.add(Status::new(foot, &situation, HEADING).fill(GOLD));
                }
                _ => {
                    settings(&rows, body.cut_left(590.0), list);
                    body.cut_left(GAP);
                    let head = body.cut_top(44.0);
                    body.cut_top(GAP);
                    list.add(panel(head));
                    list.add(Status::new(head, &situation, 16.0).fill(GOLD));
                    list.add(panel(body));
                    match authority {
                        Authority::Host => {
                            people::draw(&people, viewer, body.inset(14.0, 10.0), list)
                        }
                        Authority::StandIn => list.add(
                            Text::new(body.inset(60.0, 60.0), texts::STANDING_IN, 22.0, INK)
                                .centered(),
                        ),
                    }
                }
            });
        },
    );
}

fn tabs(room: &Room, viewer: &Viewer, authority: Authority, page: Page, list: &mut List) {
    let mut bar = page.whole.inset(GAP, 0.0).cut_top(48.0).inset(0.0, 7.0);
    let link = if room.host.has_seen_link { texts::PRIVATE_LINK } else { texts::SAVE_LINK_BRIEFLY };
    let tabs = [
        (Desk::Tools, texts::HOST_TOOLS),
        (Desk::Invitation, texts::INVITATION),
        (Desk::PrivateLink, link),
    ];
    for (desk, label) in tabs
        .into_iter()
        .filter(|(desk, _)| *desk != Desk::PrivateLink || authority == Authority::Host)
    {
        let label = match room.waiting().count() {
            waiting @ 1.. if desk == Desk::Tools => {
                format!("{label}: {}", texts::at_the_door(waiting))
            }
            _ => label.into(),
        };
        let tab = Button::new(bar.cut_left(190.0), Control::Open(desk).id(), label, BODY);
        list.add(tab.chosen(desk == viewer.desk));
        bar.cut_left(6.0);
    }
    list.add(
        Button::new(
            bar.cut_right(150.0),
            Control::Open(Desk::Closed).id(),
            texts::BACK_TO_GAME,
            BODY,
        )
        .fill(INK),
    );
    if let Some(address) = room.address_for(viewer, "watch") {
        list.add(Link::new(bar.cut_right(230.0), address, texts::WATCH, BODY).fill(SOFT_INK));
    }
}

fn settings(rows: &[ToolRow<Action>], place: Area, list: &mut List) {
    list.add(panel(place));
    let mut area = place.inset(14.0, 8.0);
    let height = (area.size.y / rows.len() as f32).min(52.0);
    for row in rows {
        tool_row(row, area.cut_top(height).inset(0.0, 0.12 * height), list);
    }
}

fn tool_row(row: &ToolRow<Action>, mut area: Area, list: &mut List) {
    list.group(row.label, Group::new(), |list| {
        list.add(
            Text::new(area.cut_left(118.0).inset(0.0, -4.0), row.label, 14.0, SOFT_INK).bold(),
        );
        buttons(&row.tools, area, list);
    });
}

/// Side by side, with the longer labels given more room.
pub fn buttons(tools: &[Tool<Action>], mut area: Area, list: &mut List) {
    let weight = |tool: &Tool<Action>| 6.0 + tool.label.len() as f32;
    let unit = area.size.x / tools.iter().map(weight).sum::<f32>();
    for tool in tools {
        let place = area.cut_left(unit * weight(tool)).inset(2.0, 0.0);
        let button = Button::new(place, Control::Use(tool.id).id(), &tool.label, 14.0);
        list.add_keyed(tool.id, button.chosen(tool.is_lit).enabled(tool.is_available));
    }
}

fn link_card(label: &str, explanation: &str, link: String, card: Area, list: &mut List) {
    list.add(panel(card));
    let mut area = card.inset(30.0, 24.0);
    let field = TextField::new(
        area.cut_bottom(52.0),
        Control::Open(Desk::PrivateLink).id(),
        label,
        HEADING,
    );
    list.add_keyed(link.clone(), field.holding(link).unfocused());
    list.add(Text::new(area, explanation, 22.0, INK).centered());
}
