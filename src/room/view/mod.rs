//! A viewer's whole picture: the game, and over it whatever the room has to say.

mod desk;
mod door;
mod invitation;
mod people;

use glam::vec2;

use super::admission::Door;
use super::desk::{Control, Desk};
use super::host::Authority;
use super::seats::Standing;
use super::viewer::Viewer;
use super::{Room, texts};
use crate::draw::{Area, Button, Color, Group, List, Picture, Status, Text};
use crate::game::{Preferences, Screen};
use crate::theme::*;

impl Room {
    pub(super) fn picture(&self, viewer: &Viewer, spectators: usize) -> Picture {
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
                (None, None) => self.draw_notices(viewer, spectators, page, list),
            });
        })
    }

    fn draw_game(&self, viewer: &Viewer, shown: bool, list: &mut List) {
        let muted = viewer.preferences.muted || self.policy.muted;
        let given_name = viewer
            .seat
            .filter(|&seat| !self.has_joined(seat))
            .and_then(|seat| self.given_name(seat));
        let join_link = (viewer.seat.is_none() && self.policy.door != Door::Locked)
            .then(|| format!("{}/r/{}", viewer.origin, self.code));
        let replay_address = self.address_for(viewer, "replay");
        let screen = Screen {
            choice: viewer.choice,
            join_link: join_link.as_deref(),
            replay_address: replay_address.as_deref(),
            seat: viewer.seat,
            window: viewer.window,
            preferences: Preferences { muted, ..viewer.preferences },
            room_code: self.code.as_str(),
            host: self.host_name(),
            given_name: given_name.as_ref(),
        };
        list.group("game", Group::new().muted(muted).shown(shown), |list| match &viewer.replay {
            Some(replay) => replay.draw(screen, list),
            None if viewer.wants_replay => {}
            None => {
                list.set_pace(if self.policy.paused { 0.0 } else { 1.0 });
                self.game.draw(screen, list);
            }
        });
    }

    fn draw_notices(&self, viewer: &Viewer, spectators: usize, mut page: Page, list: &mut List) {
        let authority = self.authority(viewer);
        // The game shows the room's code there, and WWWWWW is this wide.
        page.top_left.cut_left(162.0);
        if let Some(authority) = authority {
            let waiting = if authority == Authority::Host { self.waiting().count() } else { 0 };
            let (label, color) = match waiting {
                0 => (texts::HOST_TOOLS.into(), SOFT_INK),
                _ => (texts::at_the_door(waiting), GOLD),
            };
            let area = page.top_left.cut_left(96.0).inset(2.0, 9.0);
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
        if let (Some(_), spectators @ 1..) = (viewer.seat, spectators) {
            list.add_keyed(
                "spectators",
                Text::new(
                    page.top_left.inset(4.0, 4.0),
                    texts::watching(spectators),
                    13.0,
                    SOFT_INK,
                ),
            );
        }
        if viewer.wants_replay && viewer.replay.is_none() {
            notice(
                texts::NO_REPLAY,
                Area::around(page.body.center(), vec2(560.0, 110.0)),
                22.0,
                INK,
                list,
            );
        }
        if self.policy.paused && !viewer.wants_replay {
            notice(
                texts::PAUSED,
                Area::around({ page.body }.cut_bottom(110.0).center(), vec2(560.0, 70.0)),
                32.0,
                GOLD,
                list,
            );
        }
        if self.is_unsaved && !viewer.wants_replay {
            let area = page.top_right.cut_left(140.0).inset(0.0, 11.0);
            notice(texts::NOT_SAVED, area, 13.0, GOLD, list);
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
