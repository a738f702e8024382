//! A round's result in big letters, and under it those who did best.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

use super::look::Look;
use super::theme::*;
use crate::games::stratego::rules::{Character, Honours, Outcome, Team};
use crate::games::stratego::texts;
use space_stratego::draw::{Animation, Area, Channel, Color, Group, List, Text};
use space_stratego::words::Words;

const SHIPS_HEIGHT: f32 = 80.0;
const HEADLINE_HEIGHT: f32 = 60.0;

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
    let (title, cause) = texts::outcome(outcome);
    let cause = Words::joined([cause].into_iter().chain(texts::last_hit(outcome)), "  ·  ");
    let mut lines = whole.inset(12.0, 4.0);
    let measure = list.flow(lines, 0.0);
    let height_of =
        |texts: &[Text]| texts.iter().map(|it| measure.height_of(it) + GAP / 2.0).sum::<f32>();
    let in_size = |size| {
        let honours = texts::honours(honours).into_iter().map(|words| (words, GOLD));
        let all = [(cause.clone(), INK)].into_iter().chain(honours);
        Vec::from_iter(all.map(|(words, ink)| Text::new(words, size, ink).centered()))
    };
    // A long tie takes smaller letters.
    let fits = |texts: &Vec<Text>| HEADLINE_HEIGHT + height_of(texts) <= lines.size.y;
    let notes =
        [HEADING, BODY].map(in_size).into_iter().find(fits).unwrap_or_else(|| in_size(SMALL));
    let words_height = HEADLINE_HEIGHT + height_of(&notes);
    let has_ships = lines.size.y >= SHIPS_HEIGHT + words_height;
    let height = words_height + if has_ships { SHIPS_HEIGHT } else { 0.0 };
    lines = lines.inset(0.0, (lines.size.y - height).max(0.0) / 2.0);
    if has_ships {
        commanders(outcome, lines.cut_top(SHIPS_HEIGHT).center(), list);
    }
    headline(title, 46.0, color(outcome), lines.cut_top(HEADLINE_HEIGHT), list);
    list.add_all(list.flow(lines, GAP / 2.0).stack(notes));
}

fn commanders(outcome: &Outcome, center: Vec2, list: &mut List) {
    let teams = if let Outcome::Win { winner, .. } = outcome { [*winner; 2] } else { Team::BOTH };
    for (team, side) in teams.into_iter().zip([-1.0, 1.0]) {
        let ship = Look::Hull(Some(Character::CoreCommander), team).stamp();
        let ship = ship.at(center + Vec2::X * 50.0 * side).scaled(0.75).turned(-FRAC_PI_2);
        list.add(ship.animated(Animation::once(Channel::X, 160.0 * side, 0.0, 0.9)));
    }
}
