//! Marks that tell a player how things stand: the odds of a battle, its clash, the arrows, and what a ship can do.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{Destination, ESCAPE_ARCS, gate_color, phrase_color, star_points};
use crate::games::stratego::rules::{BattleResult, Team};
use crate::games::stratego::view::theme::{BURST, DANGER, GOLD, INK, SPACE, team_color, team_mark};
use space_stratego::draw::{Animation, Area, Channel, Circle, Color, List, Path, Rect};

/// A tick, a cross or an equals sign, so that no colour is needed to tell them apart.
pub fn odds(result: BattleResult, list: &mut List) {
    let (ground, ink, strokes): (Color, Color, &[&[(f32, f32)]]) = match result {
        BattleResult::Won => (GOLD, SPACE, &[&[(-8.0, 0.0), (-2.5, 6.0), (8.0, -6.5)]]),
        BattleResult::Lost => {
            (DANGER, INK, &[&[(-6.5, -6.5), (6.5, 6.5)], &[(-6.5, 6.5), (6.5, -6.5)]])
        }
        BattleResult::Drew => {
            (SPACE, INK, &[&[(-7.5, -4.0), (7.5, -4.0)], &[(-7.5, 4.0), (7.5, 4.0)]])
        }
    };
    list.add(Circle::new(Vec2::ZERO, 15.0).fill(ground).stroke(ink, 1.5));
    for stroke in strokes {
        list.add(Path::line(stroke.iter().copied().map(Vec2::from)).stroke(ink, 4.0));
    }
}

/// The plate that two ranks meet on. Only its burst moves, and is left out for less motion.
pub fn clash(list: &mut List) {
    let burst = Path::polygon(star_points(12, 125.0, 70.0)).fill(GOLD).ambient();
    let burst = burst.animated(Animation::once(Channel::Scale, 0.4, 1.0, 0.3));
    list.add(burst.animated(Animation::once(Channel::Opacity, 2.0, 0.0, 0.7)));
    let plate = Rect::new(Area::around(Vec2::ZERO, vec2(164.0, 78.0))).rounded(24.0);
    list.add(plate.fill(SPACE.alpha(0.85)).stroke(GOLD, 3.0));
}

/// A dart that points right, with room for a small picture at the origin.
pub fn arrow(destination: Destination, list: &mut List) {
    let color = match destination {
        Destination::Gate(gate) => gate_color(gate),
        Destination::Commander(team) => team_color(team),
        Destination::Signal(phrase) => phrase_color(phrase),
    };
    let corners = [vec2(40.0, 0.0), vec2(6.0, 25.0), vec2(16.0, 0.0), vec2(6.0, -25.0)];
    list.add(Path::polygon(corners).fill(color).stroke(SPACE, 2.5));
}

/// A crosshair, in layout units.
pub fn gun(list: &mut List) {
    list.add(Circle::new(Vec2::ZERO, 5.0).stroke(GOLD, 1.5));
    for way in [Vec2::X, Vec2::Y] {
        list.add(Path::line([-8.0 * way, 8.0 * way]).stroke(GOLD, 1.5));
    }
}

pub fn burst(list: &mut List) {
    for x in [-12.0, 1.0] {
        let corners = [(0.0, -12.0), (13.0, 0.0), (0.0, 12.0), (4.0, 0.0)]
            .map(|(right, y)| vec2(x + right, y));
        list.add(Path::polygon(corners).fill(BURST).stroke(SPACE, 2.0));
    }
}

/// The arcs go one by one, so the ring is its own clock.
pub fn escape_ring(arcs: u8, list: &mut List) {
    const PARTS: u8 = 6;
    for arc in 0..arcs {
        let turns = |part| {
            (f32::from(arc) + 0.85 * f32::from(part) / f32::from(PARTS)) / f32::from(ESCAPE_ARCS)
        };
        let points = (0..=PARTS).map(|part| Vec2::from_angle((turns(part) - 0.25) * TAU) * 58.0);
        list.add(Path::line(points).stroke(GOLD, 6.0));
    }
}

pub fn blip(team: Team, list: &mut List) {
    list.add(team_mark(team, Vec2::ZERO, 4.5).fill(team_color(team)).stroke(SPACE, 1.0));
}
