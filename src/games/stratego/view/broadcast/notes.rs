//! What a live spectator has under the two teams.

use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::sight::{Focus, SpectatorSight};
use crate::games::stratego::texts;
use crate::games::stratego::view::theme::*;
use space_stratego::draw::{Area, Button, Group, Link, List, Text};
use space_stratego::game::Screen;
use space_stratego::words::{Words, words};

const FIRST_LINE: f32 = 44.0;

pub fn draw(sight: &SpectatorSight, screen: Screen, corners: [Area; 2], list: &mut List) {
    let inputs = (corners, sight.focus, standing(sight), replay_address(sight, screen));
    list.remember("notes", Group::new(), inputs, notes);
}

/// A small format has room for one note: the replay's link if there is one, or else how the match stands.
pub fn small(sight: &SpectatorSight, screen: Screen, place: Area, list: &mut List) {
    let inputs = (standing(sight), replay_address(sight, screen), place);
    list.remember("notes", Group::new(), inputs, |(standing, replay, place), list| match replay {
        Some(address) => list.add(fit(replay_link(address), place, list)),
        None => headline(standing, BODY, SOFT_INK, place, list),
    });
}

pub fn automatic_camera(focus: Focus, is_brief: bool) -> Button {
    let label = words!("watch-automatic");
    let label = if is_brief { label } else { words!("watch-or-escape", label = label) };
    Button::new(label, BODY, Focus::Automatic).chosen(focus == Focus::Automatic)
}

fn standing(sight: &SpectatorSight) -> Words {
    match (sight.overview.goal, sight.overview.score.draws) {
        (goal, _) if goal.is_match() => texts::goal(goal),
        (_, draws) => words!("watch-draws", count = draws),
    }
}

fn replay_address<'a>(sight: &SpectatorSight, screen: Screen<'a>) -> Option<&'a str> {
    screen.replay_address.filter(|_| sight.overview.round > 0)
}

fn replay_link(address: &str) -> Link {
    Link::new(words!("replay-last-round"), BODY, address).fill(SOFT_INK)
}

fn notes(
    (corners, focus, standing, replay): ([Area; 2], Focus, Words, Option<&str>),
    list: &mut List,
) {
    let [mut left, mut right] = corners.map(|corner| list.flow(corner, 0.0));
    left.cut_top(2.0 * GAP);
    list.add(fit(automatic_camera(focus, false), left.cut_top(FIRST_LINE), list));
    list.add(Text::new(words!("watch-hint"), SMALL, SOFT_INK).centered().within(left.rest));

    right.cut_top(2.0 * GAP);
    headline(standing, 22.0, SOFT_INK, right.cut_top(FIRST_LINE), list);
    if let Some(address) = replay {
        list.add(fit(replay_link(address), right.rest.inset(GAP, 4.0), list));
    }
}
