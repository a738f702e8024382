//! A viewer's whole picture: the game, and over it whatever the room has to say.

mod desk;
mod door;
mod invitation;
mod people;

use glam::vec2;

use super::desk::{Control, Desk};
use super::host::Authority;
use super::seats::Standing;
use super::viewer::Viewer;
use super::{Room, texts};
use crate::draw::{Area, Button, Color, Group, List, Picture, Status};
use crate::game::{Preferences, Screen};
use crate::theme::*;

impl Room {
    pub(super) fn picture(&self, viewer: &Viewer) -> Picture {
        let page = Page::new(viewer.window);
        let seat = viewer.seat.and_then(|seat| self.seats.get(seat));
        let barred = seat.filter(|seat| seat.standing != Standing::Inside);
        let authority = self.authority(viewer);
        let at_desk = authority.filter(|_| viewer.desk != Desk::Closed);
        viewer.picture.next(self.now, |list| {
            if barred.is_none() {
                self.draw_game(viewer, at_desk.is_none(), list);
            }
            list.group("room", Group::new().scaled(page.scale), |list| match (barred, at_desk) {
                (Some(seat), _) => {
                    door::draw(seat, self.policy.door, viewer.name_error, page, list)
                }
                (None, Some(authority)) => desk::draw(self, viewer, authority, page, list),
                (None, None) => self.draw_notices(viewer, authority, page, list),
            });
        })
    }

    fn draw_game(&self, viewer: &Viewer, shown: bool, list: &mut List) {
        let muted = viewer.preferences.muted || self.policy.muted;
        let given_name = viewer
            .seat
            .filter(|&seat| !self.has_joined(seat))
            .and_then(|seat| self.given_name(seat));
        let screen = Screen {
            seat: viewer.seat,
            window: viewer.window,
            preferences: Preferences { muted, ..viewer.preferences },
            room_code: self.code.as_str(),
            host: self.host_name(),
            given_name: given_name.as_ref(),
        };
        list.group("game", Group::new().muted(muted).shown(shown), |list| {
            list.stand_still(self.policy.paused);
            self.game.draw(screen, list);
        });
    }

    fn draw_notices(
        &self,
        viewer: &Viewer,
        authority: Option<Authority>,
        mut page: Page,
        list: &mut List,
    ) {
        if let Some(authority) = authority {
            let waiting = if authority == Authority::Host { self.waiting().count() } else { 0 };
            let (label, color) = match waiting {
                0 => (texts::HOST_TOOLS.into(), SOFT_INK),
                _ => (texts::at_the_door(waiting), GOLD),
            };
            let area = page.top_left.cut_right(104.0).inset(2.0, 9.0);
            list.add_keyed(
                "tools",
                Button::new(area, Control::Open(Desk::Tools).id(), label, BODY).fill(color),
            );
        }
        if authority == Some(Authority::Host)
            && !self.host.has_seen_link
            && !viewer.seat.is_some_and(|seat| self.has_joined(seat))
        {
            let area = Area::around(page.top_middle.center(), vec2(330.0, 30.0));
            list.add_keyed(
                "link",
                Button::new(area, Control::Open(Desk::PrivateLink).id(), texts::SAVE_LINK, BODY)
                    .fill(GOLD),
            );
        }
        if self.policy.paused {
            notice(
                texts::PAUSED,
                Area::around(page.body.center(), vec2(560.0, 90.0)),
                32.0,
                GOLD,
                list,
            );
        }
        if viewer.has_poor_connection() {
            let area = Area::around(page.body.cut_top(56.0).center(), vec2(170.0, 32.0));
            notice(texts::POOR_CONNECTION, area, BODY, ALARM, list);
        }
    }
}

fn notice(text: &str, area: Area, size: f32, color: Color, list: &mut List) {
    list.group(text, Group::new(), |list| {
        list.add(panel(area).fill(PANEL).stroke(color, 2.0));
        list.add(Status::new(area, text, size).fill(color));
    });
}
