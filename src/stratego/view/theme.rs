//! The colours and marks of teams and characters, on top of the common theme.

use glam::Vec2;

use crate::draw::{Area, Circle, Color, List, Rect, Text};
use crate::stratego::rules::{Character, Team};
use crate::stratego::texts;
pub use crate::theme::*;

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
    let id = Area::around(center, Vec2::splat(2.0 * font_size));
    list.add(
        Text::new(id, character.map_or(texts::VEILED.into(), texts::id), font_size, ink)
            .bold()
            .centered(),
    );
}
