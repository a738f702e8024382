//! What each character looks like, whom it beats, and what it can do.

use super::Layout;
use super::look::Look;
use super::theme::*;
use crate::draw::{Area, Group, List, Text};
use crate::stratego::rules::{Character, Team};
use crate::stratego::texts;

pub fn draw(team: Team, shown: bool, layout: &Layout, list: &mut List) {
    let place = layout.character_details;
    let group = Group::new().at(place.center()).cached(place.size).shown(shown);
    list.share("character details", group, (place, team), |list| {
        let whole = Area::around(glam::Vec2::ZERO, place.size);
        list.add(panel(whole));
        let mut area = whole.inset(9.0, 5.0);
        list.add(Text::new(area.cut_top(30.0), texts::CHARACTERS, HEADING, INK).bold());
        for (character, row) in Character::ALL.into_iter().zip(area.rows(Character::ALL.len())) {
            details(character, team, Area::around(row.center(), row.size.with_y(38.0)), list);
        }
    });
}

fn details(character: Character, team: Team, mut row: Area, list: &mut List) {
    let picture = Look::Hull(Some(character), team).stamp().at(row.cut_left(44.0).center());
    list.add(picture.scaled(0.46).turned(-std::f32::consts::FRAC_PI_2));
    badge(Some(character), row.cut_left(24.0).center(), 9.5, SMALL, list);
    row.cut_left(4.0);
    let mut first_line = row.cut_top(20.0);
    list.add(Text::new(first_line, texts::ability(character), SMALL, GOLD).right_aligned());
    list.add(
        Text::new(first_line.cut_left(170.0), texts::name_and_rank(character), BODY, INK).bold(),
    );
    list.add(Text::new(row, texts::battle_outcome(character), SMALL, SOFT_INK));
}
