//! Gates, cannons, bullets, effects and the two stars, in plain shapes.

use glam::{Vec2, vec2};

use super::star_points;
use crate::draw::{Animation, Area, Channel, Circle, Color, List, Path, Rect};
use crate::stratego::rules::tuning::{BULLET_RADIUS, CANNON_RADIUS, GATE_RADIUS};
use crate::stratego::rules::{EffectKind, Gate, Team};
use crate::stratego::view::theme::{ALARM, GOLD, INK, SPACE, team_color};

const FIRE: Color = Color::hex(0xff7a33);

pub fn gate_color(gate: Gate) -> Color {
    match gate {
        Gate::Up => Color::hex(0x5cd6ff),
        Gate::Down => Color::hex(0xffab4a),
    }
}

fn arrow(gate: Gate, size: f32) -> Path {
    let way = if gate == Gate::Up { 1.0 } else { -1.0 };
    Path::polygon([(0.0, -1.0), (0.95, 0.65), (-0.95, 0.65)].map(|(x, y)| vec2(x, y * way) * size))
}

/// The up gate turns and the down gate pulses, unless they are resting.
pub fn gate(gate: Gate, works: bool, list: &mut List) {
    let color = if works { gate_color(gate) } else { Color::hex(0x8b8f9c) };
    list.add(Circle::new(Vec2::ZERO, GATE_RADIUS).fill(SPACE.alpha(0.75)).stroke(color, 6.0));
    let rim = Path::polygon(star_points(8, GATE_RADIUS - 10.0, GATE_RADIUS - 24.0))
        .fill(color.alpha(0.2))
        .stroke(color, 2.0);
    list.add(match gate {
        _ if !works => rim,
        Gate::Up => rim.animated(Animation::looping(Channel::Turns, 0.0, 1.0, 8.0)),
        Gate::Down => rim.animated(Animation::wave(Channel::Scale, 0.75, 1.05, 1.6)),
    });
    list.add(arrow(gate, 22.0).fill(color));
}

pub fn gate_mark(gate: Gate, list: &mut List) {
    list.add(Circle::new(Vec2::ZERO, 9.5).fill(SPACE).stroke(gate_color(gate), 1.5));
    list.add(arrow(gate, 5.5).fill(gate_color(gate)));
}

pub fn cannon(list: &mut List) {
    let steel = Color::hex(0x23222b);
    list.add(
        Path::polygon(star_points(4, CANNON_RADIUS, CANNON_RADIUS - 6.0))
            .fill(steel)
            .stroke(ALARM, 3.0),
    );
    list.add(
        Rect::new(Area::new(0.0, -7.0, CANNON_RADIUS + 14.0, 14.0))
            .rounded(3.0)
            .fill(steel)
            .stroke(INK, 2.0),
    );
    list.add(Circle::new(Vec2::ZERO, 13.0).fill(FIRE).stroke(INK, 2.0));
}

pub fn bullet(team: Option<Team>, list: &mut List) {
    let color = team.map_or(FIRE, team_color);
    let tail = [vec2(0.0, -BULLET_RADIUS), vec2(0.0, BULLET_RADIUS), vec2(-34.0, 0.0)];
    list.add(Path::polygon(tail).fill(color));
    list.add(Circle::new(Vec2::ZERO, BULLET_RADIUS).fill(INK).stroke(color, 3.0));
}

pub fn effect(kind: EffectKind, list: &mut List) {
    match kind {
        EffectKind::Hit => list.add(Path::polygon(star_points(6, 34.0, 11.0)).fill(GOLD)),
        EffectKind::Warp => {
            list.add(Circle::new(Vec2::ZERO, 90.0).fill(INK.alpha(0.3)).stroke(INK, 8.0))
        }
        EffectKind::Explosion => {
            list.add(Circle::new(Vec2::ZERO, 130.0).stroke(GOLD, 4.0));
            list.add(Path::polygon(star_points(9, 110.0, 62.0)).fill(FIRE));
            list.add(Path::polygon(star_points(7, 66.0, 36.0)).fill(GOLD));
        }
    }
}

pub fn yellow_star(list: &mut List) {
    let glow = Circle::new(Vec2::ZERO, 130.0).fill(GOLD.alpha(0.22));
    list.add(glow.animated(Animation::wave(Channel::Scale, 0.9, 1.1, 3.0)));
    list.add(Circle::new(Vec2::ZERO, 100.0).fill(GOLD));
}

pub fn black_hole(list: &mut List) {
    list.add(Circle::new(Vec2::ZERO, 100.0).fill(FIRE.alpha(0.3)));
    list.add(Circle::new(Vec2::ZERO, 78.0).fill(Color::BLACK).stroke(FIRE, 9.0));
}
