//! A round's result in big letters, and under it those who did best.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

use super::look::Look;
use super::theme::*;
use crate::draw::{Animation, Area, Channel, Color, Group, List, Text};
use crate::stratego::rules::{Character, Honours, Outcome, Team};
use crate::stratego::texts;

const SHIPS_HEIGHT: f32 = 80.0;
/// Room for the headline, the cause and two honours.
const WORDS_HEIGHT: f32 = 156.0;

pub fn draw(outcome: &Outcome, honours: &Honours, area: Area, list: &mut List) {
    let entrance = Animation::once(Channel::Scale, 0.85, 1.0, 0.4);
    let group = Group::new().at(area.center()).animated(entrance);
    list.remember("result", group, (outcome, honours, area.around_origin()), card);
}

pub fn color(outcome: &Outcome) -> Color {
    match outcome {
        Outcome::Win { winner, .. } => team_color(*winner),
        _ => GOLD,
    }
}

fn card((outcome, honours, whole): (&Outcome, &Honours, Area), list: &mut List) {
    list.add(panel(whole).stroke(color(outcome), 3.0));
    let has_ships = whole.size.y > SHIPS_HEIGHT + WORDS_HEIGHT + 4.0;
    let height = WORDS_HEIGHT + if has_ships { SHIPS_HEIGHT } else { 0.0 };
    let mut lines = Area::around(Vec2::ZERO, whole.inset(12.0, 0.0).size.with_y(height));
    if has_ships {
        commanders(outcome, lines.cut_top(SHIPS_HEIGHT).center(), list);
    }
    let (title, cause) = texts::outcome(outcome);
    let mut lines = list.flow(lines, 3.0);
    headline(title, 46.0, color(outcome), lines.cut_top(60.0), list);
    let cause = Text::new(cause, HEADING, INK).centered().top_aligned();
    list.add(lines.top(cause.at_least_high(40.0)));
    for honour in texts::honours(honours) {
        list.add(lines.top(Text::new(honour, HEADING, GOLD).centered()));
    }
}

fn commanders(outcome: &Outcome, center: Vec2, list: &mut List) {
    let teams = if let Outcome::Win { winner, .. } = outcome { [*winner; 2] } else { Team::BOTH };
    for (team, side) in teams.into_iter().zip([-1.0, 1.0]) {
        let ship = Look::Hull(Some(Character::CoreCommander), team).stamp();
        let ship = ship.at(center + Vec2::X * 50.0 * side).scaled(0.75).turned(-FRAC_PI_2);
        list.add(ship.animated(Animation::once(Channel::X, 160.0 * side, 0.0, 0.9)));
    }
}
