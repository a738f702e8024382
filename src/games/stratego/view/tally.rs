//! How the round stands: how many characters each team has left, its twist, the tiebreak, and the latest losses.

use std::mem::discriminant;

use glam::{Vec2, vec2};

use super::layout::Layout;
use super::theme::*;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::{PerTeam, Team, Twist};
use crate::games::stratego::sight::{FeedLine, Sight, Surroundings, View};
use crate::games::stratego::texts;
use space_stratego::draw::{Area, Color, Group, List, Text};
use space_stratego::words::{Words, words};

const LINE: f32 = 24.0;
const WIDEST: f32 = 420.0;
const WIDEST_COUNTS: f32 = 270.0;
/// Under the planet's name.
const CORNER_OFFSET: Vec2 = vec2(10.0, 44.0);

pub fn draw(sight: &Sight, around: &Surroundings, layout: &Layout, list: &mut List) {
    let corner = Group::new().at(layout.areas.game_area.corner + CORNER_OFFSET);
    list.group("tally", corner.sent_unpainted(!matches!(around.view, View::GameArea(_))), |list| {
        list.share("left", Group::new(), sight.characters_left, left_pills);
        let mut rows = (1..).map(|number| Group::new().at(Vec2::Y * row_top(number)));
        for (standing, place) in Standing::all(sight).zip(&mut rows) {
            list.share(discriminant(&standing), place, standing, |it, list| {
                line(it.in_words(), list)
            });
        }
        for (news, place) in sight.feed.iter().zip(rows) {
            list.share(news, place, news, |news, list| line(feed_line(news), list));
        }
    });
}

/// What [`draw`] covers, a row at a time.
pub fn room(sight: &Sight, layout: &Layout) -> impl Iterator<Item = Area> {
    let corner = layout.areas.game_area.corner + CORNER_OFFSET;
    let short = std::iter::repeat_n(WIDEST_COUNTS, 1 + Standing::all(sight).count());
    let widths = short.chain(sight.feed.iter().map(|_| WIDEST));
    (0..).zip(widths).map(move |(number, width)| Area {
        corner: corner + Vec2::Y * row_top(number),
        size: vec2(width, LINE),
    })
}

fn row_top(number: u8) -> f32 {
    f32::from(number) * (LINE + 3.0)
}

/// What only some rounds have to show.
#[derive(Clone, Copy, Hash)]
pub enum Standing {
    Twist(Twist),
    Hits(PerTeam<u32>),
}

impl Standing {
    /// The hits show only where they could decide the round.
    pub fn all(sight: &Sight) -> impl Iterator<Item = Self> + use<> {
        let has_tiebreak = sight.overview.goal.is_match() && sight.overview.round_limit.is_some();
        let hits = sight.hits_on_commander.filter(|hits| has_tiebreak && hits.0 != [0; 2]);
        sight.overview.twist.map(Self::Twist).into_iter().chain(hits.map(Self::Hits))
    }

    pub fn in_words(self) -> (Words, Color) {
        match self {
            Self::Twist(twist) => (texts::twist(twist), GOLD),
            Self::Hits(PerTeam([purple, green])) => {
                (words!("stratego-hits-on-commander", purple = purple, green = green), INK)
            }
        }
    }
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

fn line((words, ink): (Words, Color), list: &mut List) {
    pill(Text::new(words, 14.0, ink), list, |width| Area::of_size(vec2(width, LINE)));
}
