//! The colours and marks of teams and characters, on top of the common theme.

use glam::Vec2;

use crate::games::stratego::rules::{Character, Clash, Team};
use crate::games::stratego::texts;
use space_stratego::draw::{Area, Circle, Color, List, Rect, Text};
pub use space_stratego::ui::*;
use space_stratego::words::Words;

/// In u: how far off the painter may have a thing in the game area before it is corrected.
pub const TOLERANCE: f32 = 4.0;

pub const FIRE: Color = Color::hex(0xff7a33);
pub const BURST: Color = Color::hex(0x8fe9ff);
pub const DANGER: Color = Color::hex(0xe5202e);

pub fn team_color(team: Team) -> Color {
    match team {
        Team::Purple => Color::hex(0xb983ff),
        Team::Green => Color::hex(0x4fe08b),
    }
}

/// No rank has a colour that could be taken for a team's.
pub fn badge_color(character: Option<Character>) -> Color {
    match character {
        Some(Character::CoreCommander) => GOLD,
        Some(_) => INK,
        None => Color::hex(0xb4b7c2),
    }
}

/// Purple is round and Green is square, wherever a team's colour stands for it.
pub fn team_mark(team: Team, center: Vec2, radius: f32) -> Rect {
    let (side, corner) = match team {
        Team::Purple => (2.0 * radius, radius),
        Team::Green => (1.86 * radius, 0.2 * radius),
    };
    Rect::new(Area::around(center, Vec2::splat(side))).rounded(corner)
}

/// The character's id on a disc.
pub fn badge(
    character: Option<Character>,
    center: Vec2,
    radius: f32,
    font_size: f32,
    list: &mut List,
) {
    list.add(Circle::new(center, radius).fill(badge_color(character)));
    rank(character, center, font_size, list);
}

pub fn rank(character: Option<Character>, center: Vec2, font_size: f32, list: &mut List) {
    let id = Words::verbatim(character.map_or("?".into(), texts::id));
    list.add(label(Text::new(id, font_size, SPACE).bold(), center, list));
}

/// A team's mark in a box of this width, a gap, and the team's name.
pub fn team_heading(team: Team, mark_width: f32, gap: f32, area: Area, list: &mut List) {
    let mut row = list.flow(area, gap);
    list.add(team_mark(team, row.cut_left(mark_width).center(), 8.0).fill(team_color(team)));
    let name = Text::new(texts::team_heading(team), HEADING, team_color(team)).bold();
    list.add(fit(name, row.rest, list));
}

/// For words about something that went this team's way.
pub fn winners_color(team: Team) -> Color {
    team_color(team).mix(INK, 0.25)
}

pub fn clash_color(clash: &Clash) -> Color {
    if clash.is_draw { INK } else { winners_color(clash.fighters[0].team) }
}
