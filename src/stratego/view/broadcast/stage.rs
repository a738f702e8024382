//! The large view: the action with the latest battles, or between rounds the result and how to join.

use glam::{Vec2, vec2};

use super::planets;
use crate::draw::{Area, Button, Group, Link, List, Rect, Text};
use crate::game::Screen;
use crate::qr;
use crate::stratego::rules::{Clash, Phase};
use crate::stratego::sight::{Focus, SpectatorSight};
use crate::stratego::texts;
use crate::stratego::view::game_area;
use crate::stratego::view::status::{self, Message};
use crate::stratego::view::theme::*;
use crate::time::Steps;

const FEED_LINES: usize = 4;
const FEED_TIME: Steps = Steps::seconds(15.0);

pub fn draw(sight: &SpectatorSight, screen: Screen, area: Area, list: &mut List) {
    match (&sight.shot, sight.focus, &sight.overview.phase) {
        (Some((eye, seen)), ..) => list.group("shot", game_area::window(area), |list| {
            game_area::scene(eye, seen, &[], false, list)
        }),
        (_, Focus::Planet(planet), Phase::InGame { .. }) => {
            list.group("planet", Group::new(), |list| planets::large(planet, sight, area, list))
        }
        (.., Phase::Finished { outcome, honours, .. }) => {
            const ZOOM: f32 = 1.4;
            return list.group("result", Group::new().at(area.center()).scaled(ZOOM), |list| {
                status::draw_result(
                    outcome,
                    honours,
                    Area::around(Vec2::ZERO, area.size / ZOOM),
                    list,
                );
            });
        }
        _ => {
            return list.remember("invitation", Group::new(), (area, screen.join_link), |list| {
                invitation(screen, area, list)
            });
        }
    }
    let recent = sight
        .clashes
        .iter()
        .rev()
        .take(FEED_LINES)
        .filter(|clash| clash.time.0 + FEED_TIME.0 > sight.overview.round_time.0);
    let recent: Vec<&Clash> = recent.collect();
    list.remember("feed", Group::new(), (area, &recent), |list| {
        feed(&recent, area.inset(10.0, 8.0), list)
    });
}

pub fn message(sight: &SpectatorSight) -> Message {
    match sight.focus {
        Focus::Player(id)
            if let (Some(name), Some((eye, _))) = (sight.overview.name(id), &sight.shot) =>
        {
            (texts::watch::following(name, eye.pilot.is_some()), GOLD)
        }
        Focus::Planet(planet) if sight.overview.phase.is_in_game() => {
            (texts::watch::following(texts::planet(planet), true), GOLD)
        }
        _ => status::for_anyone(&sight.overview),
    }
}

pub fn notes(
    sight: &SpectatorSight,
    screen: Screen,
    [mut left, mut right]: [Area; 2],
    list: &mut List,
) {
    let replay = screen.replay_address.filter(|_| sight.overview.round > 0);
    list.remember(
        "notes",
        Group::new(),
        (left, sight.focus, sight.overview.score.draws, replay),
        |list| {
            left.cut_top(20.0);
            automatic_camera(sight.focus, left.cut_top(44.0), list);
            list.add(Text::new(left, texts::watch::HINT, SMALL, SOFT_INK).centered());
            right.cut_top(20.0);
            list.add(
                Text::new(
                    right.cut_top(44.0),
                    texts::watch::draws(sight.overview.score.draws),
                    22.0,
                    SOFT_INK,
                )
                .bold()
                .centered(),
            );
            if let Some(address) = replay {
                list.add(
                    Link::new(
                        right.inset(10.0, 8.0),
                        address.into(),
                        texts::watch::LAST_ROUND,
                        BODY,
                    )
                    .fill(SOFT_INK),
                );
            }
        },
    );
}

pub fn automatic_camera(focus: Focus, area: Area, list: &mut List) {
    list.add(
        Button::new(area, Focus::Automatic.id(), texts::watch::AUTOMATIC, BODY)
            .chosen(focus == Focus::Automatic),
    );
}

fn feed(newest_first: &[&Clash], mut area: Area, list: &mut List) {
    for clash in newest_first {
        let (words, line) = (texts::clash(clash), area.cut_bottom(34.0).inset(0.0, 2.0));
        let plate =
            { line }.cut_left((24.0 + 10.6 * words.chars().count() as f32).min(line.size.x));
        let ink =
            if clash.is_draw { INK } else { team_color(clash.fighters[0].team).mix(INK, 0.25) };
        list.group(clash, Group::new(), |list| {
            list.add(Rect::new(plate).rounded(15.0).fill(SPACE.alpha(0.8)));
            list.add(Text::new(plate, words, 20.0, ink).bold().centered());
        });
    }
}

fn invitation(screen: Screen, place: Area, list: &mut List) {
    list.add(panel(place));
    let mut area = place.inset(28.0, 28.0);
    let Some(link) = screen.join_link else {
        return list.add(Text::new(area, texts::TITLE, 72.0, INK).bold().centered());
    };
    qr::draw(link, area.cut_right(0.44 * area.size.x).fit(Vec2::ONE), list);
    let mut words = Area::around(area.center() - vec2(10.0, 0.0), vec2(area.size.x - 20.0, 250.0));
    list.add(Text::new(words.cut_top(46.0), texts::watch::JOIN_WITH, 30.0, SOFT_INK).centered());
    list.add(
        Text::new(words.cut_top(120.0), screen.room_code, words.size.x / 5.8, GOLD)
            .bold()
            .centered(),
    );
    let site = link.split('/').nth(2).unwrap_or_default();
    list.add(
        Text::new(words, site, (1.6 * words.size.x / site.len().max(1) as f32).min(30.0), INK)
            .bold()
            .centered(),
    );
}
