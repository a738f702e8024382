//! The colours and marks of teams and characters, on top of the common theme.

use glam::Vec2;

use crate::draw::{Area, Circle, Color, List, Rect, Text};
use crate::stratego::rules::{Character, Team};
use crate::stratego::texts;
pub use crate::ui::*;
use crate::words::Words;

/// In u: how far off the painter may have a thing in the game area before it is corrected.
pub const TOLERANCE: f32 = 4.0;

pub const FIRE: Color = Color::hex(0xff7a33);

pub fn team_color(team: Team) -> Color {
    match team {
        Team::Purple => Color::hex(0xb983ff),
        Team::Green => Color::hex(0x4fe08b),
    }
}

/// The character's colour, and an ink that reads well on it.
pub fn character_colors(character: Character) -> (Color, Color) {
    let (light, dark) = (Color::WHITE, SPACE);
    let (color, ink) = match character {
        Character::CoreCommander | Character::PowerGlider => (0x7a1fc4, light),
        Character::StarCommander => (0x22e6f0, dark),
        Character::FleetAdmiral => (0xff5cf0, dark),
        Character::ShipCaptain => (0x9dff3a, dark),
        Character::SquadronLeader => (0x087a7a, light),
        Character::LtCommander => (0xdcd0ff, dark),
        Character::ChiefOfficer => (0x8c1428, light),
        Character::NightSniper => (0x6b6b0c, light),
        Character::Engineer => (0xffe83a, dark),
        Character::StealthSquad => (0xff9a26, dark),
        Character::ReconDrone => (0x7d4a24, light),
    };
    (Color::hex(color), ink)
}

/// Purple is round and Green is square, wherever a team's colour stands for it.
pub fn team_mark(team: Team, center: Vec2, radius: f32) -> Rect {
    let (side, corner) = match team {
        Team::Purple => (2.0 * radius, radius),
        Team::Green => (1.86 * radius, 0.2 * radius),
    };
    Rect::new(Area::around(center, Vec2::splat(side))).rounded(corner)
}

/// The character's id on its colour.
pub fn badge(
    character: Option<Character>,
    center: Vec2,
    radius: f32,
    font_size: f32,
    list: &mut List,
) {
    let (color, ink) = character.map_or((RAISED, INK), character_colors);
    list.add(Circle::new(center, radius).fill(color));
    let id = Words::verbatim(character.map_or("?".into(), texts::id));
    list.add(label(Text::new(id, font_size, ink).bold(), center, list));
}

/// Its mark in a box of this width, a gap, and its name.
pub fn team_heading(team: Team, mark_width: f32, gap: f32, area: Area, list: &mut List) {
    let mut row = list.flow(area, gap);
    list.add(team_mark(team, row.cut_left(mark_width).center(), 8.0).fill(team_color(team)));
    list.add(
        Text::new(texts::team_heading(team), HEADING, team_color(team)).bold().within(row.rest),
    );
}
