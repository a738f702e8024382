//! How the round stands: how many characters each team has left, and the latest losses.

use glam::{Vec2, vec2};

use super::layout::Layout;
use super::theme::*;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::{PerTeam, Team};
use crate::games::stratego::sight::{FeedLine, Sight, Surroundings, View};
use crate::games::stratego::texts;
use space_stratego::draw::{Area, Color, Group, List, Text};
use space_stratego::words::{Words, words};

const LINE: f32 = 24.0;
const WIDEST: f32 = 420.0;
/// Under the planet's name.
const CORNER_OFFSET: Vec2 = vec2(10.0, 44.0);

pub fn draw(sight: &Sight, around: &Surroundings, layout: &Layout, list: &mut List) {
    let corner = Group::new().at(layout.areas.game_area.corner + CORNER_OFFSET);
    list.group("tally", corner.sent_unpainted(!matches!(around.view, View::GameArea(_))), |list| {
        list.share("left", Group::new(), sight.characters_left, left_pills);
        for (number, line) in (1_u8..).zip(sight.feed.iter()) {
            let place = Group::new().at(vec2(0.0, f32::from(number) * (LINE + 3.0)));
            list.share(line, place, line, feed_pill);
        }
    });
}

pub fn left(team: Team, left: PerTeam<usize>) -> (Words, Color) {
    (words!("stratego-left", team = texts::team(team), count = left[team]), team_color(team))
}

pub fn feed_line(line: &FeedLine) -> (Words, Color) {
    match line {
        FeedLine::Battle(clash) => (texts::clash(clash), clash_color(clash)),
        FeedLine::Downing(downing) => {
            (texts::downing(downing), winners_color(downing.team.other()))
        }
    }
}

fn left_pills(counts: PerTeam<usize>, list: &mut List) {
    let mut row = list.flow(Area::of_size(vec2(WIDEST, LINE)), 4.0);
    for (words, ink) in Team::BOTH.map(|team| left(team, counts)) {
        pill(Text::new(words, 14.0, ink).bold(), list, |width| row.cut_left(width));
    }
}

fn feed_pill(line: &FeedLine, list: &mut List) {
    let (words, ink) = feed_line(line);
    pill(Text::new(words, 14.0, ink), list, |width| Area::of_size(vec2(width, LINE)));
}
