//! The large view: the action with the latest battles, or between rounds the result and how to join.

use glam::{Vec2, vec2};

use super::planets;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::{Clash, Phase};
use crate::games::stratego::sight::{Focus, SpectatorSight};
use crate::games::stratego::texts;
use crate::games::stratego::view::letterbox::Letterbox;
use crate::games::stratego::view::status::{self, Message};
use crate::games::stratego::view::theme::*;
use crate::games::stratego::view::{finale, game_area, result};
use space_stratego::draw::{Area, Group, List, Text};
use space_stratego::game::Screen;
use space_stratego::time::Steps;
use space_stratego::words::{Words, words};

const FEED_LINES: usize = 3;
/// About what one line of the feed takes in the large format.
const FEED_LINE: Vec2 = vec2(380.0, 30.0);
const FEED_TIME: Steps = Steps::seconds(15.0);

pub fn draw(sight: &SpectatorSight, screen: Screen, area: Area, page: Page, list: &mut List) {
    let letterbox = Letterbox::within(area, page);
    if let Some(moment) = &sight.finale {
        return finale::draw(moment, letterbox, list);
    }
    let is_recent = |clash: &&Clash| clash.time.0 + FEED_TIME.0 > sight.overview.round_time.0;
    let recent =
        sight.clashes.iter().rev().take(page.large_or_small(FEED_LINES, 1)).filter(is_recent);
    let feed_size =
        page.large_or_small(1.0, 0.7) * FEED_LINE * vec2(1.0, recent.clone().count() as f32);
    let covered = (feed_size.y > 0.0)
        .then(|| { letterbox.place }.cut_bottom(feed_size.y + GAP).cut_left(feed_size.x));
    match (&sight.shot, sight.focus, &sight.overview.phase) {
        (Some((eye, seen)), ..) => list.group("shot", letterbox.group(), |list| {
            game_area::for_camera((eye, seen), covered, letterbox, list)
        }),
        (_, Focus::Planet(planet), Phase::InGame { .. }) => {
            list.group("planet", Group::new(), |list| planets::large(planet, sight, area, list))
        }
        (.., Phase::Finished { outcome, honours, .. }) => {
            let zoom = page.large_or_small(1.4, 1.0);
            return list.group("result", Group::new().at(area.center()).scaled(zoom), |list| {
                result::draw(outcome, honours, Area::around(Vec2::ZERO, area.size / zoom), list)
            });
        }
        _ => {
            let inputs = (screen.join_link, screen.room_code, area, page);
            return list.remember("invitation", Group::new(), inputs, invitation);
        }
    }
    list.remember(
        "feed",
        Group::new(),
        (recent.collect(), letterbox.place.inset(10.0, 8.0), page),
        feed,
    );
}

pub fn message(sight: &SpectatorSight) -> Message {
    let following = |name: Words| (words!("watch-following", name = name), GOLD);
    match sight.focus {
        _ if let Some(wait) = sight.goes_on_in => {
            (words!("watch-after-restart", seconds = wait.seconds_left()), GOLD)
        }
        Focus::Player(id)
            if let (Some(name), Some((eye, _))) = (sight.overview.name(id), &sight.shot) =>
        {
            match eye.pilot {
                Some(_) => following(name.into()),
                None => (words!("watch-out-of-sight", name = name), GOLD),
            }
        }
        Focus::Planet(planet) if sight.overview.phase.is_in_game() => {
            following(texts::planet(planet))
        }
        _ => status::for_anyone(&sight.overview).message(),
    }
}

fn feed((newest_first, area, page): (Vec<&Clash>, Area, Page), list: &mut List) {
    let mut lines = list.flow(area.inset(0.0, 2.0), 4.0);
    for clash in newest_first {
        let text =
            Text::new(texts::clash(clash), page.large_or_small(18.0, SMALL), clash_color(clash));
        list.group(clash, Group::new(), |list| {
            plaque(text.bold(), area.size.x, list, |size| lines.cut_bottom(size.y).cut_left(size.x))
        });
    }
}

fn invitation((link, code, place, page): (Option<&str>, &str, Area, Page), list: &mut List) {
    list.add(panel(place));
    let margin = page.large_or_small(28.0, GAP);
    let mut rest = list.flow(place.inset(margin, margin), margin);
    let Some(link) = link else {
        return headline(words!("stratego-title"), 72.0, INK, rest.rest, list);
    };
    let square = match page.format {
        Format::Upright => rest.cut_bottom(0.6 * rest.rest.size.y),
        _ => rest.cut_right(0.44 * rest.rest.size.x),
    };
    qr::draw(link, square.fit(Vec2::ONE), list);
    let mut column = rest.rest.at_most(rest.rest.size.with_y(250.0));
    let (height, size) = (column.size.y, page.large_or_small(30.0, HEADING));
    let call = Text::new(words!("watch-join-with"), size, SOFT_INK).centered();
    list.add(fit(call, column.cut_top(0.24 * height), list));
    projected_code(code, column.cut_top(0.48 * height), list);
    let site =
        link.split_once("//").and_then(|(_, rest)| rest.rsplit_once("/r/")).unwrap_or_default().0;
    headline(Words::verbatim(site), size, INK, column, list);
}
