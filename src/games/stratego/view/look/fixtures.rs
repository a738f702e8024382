//! Gates, cannons and the two stars.

use glam::{Vec2, vec2};

use super::{Brush, star_points};
use crate::games::stratego::rules::Gate;
use crate::games::stratego::rules::tuning::{CANNON_RADIUS, GATE_RADIUS};
use crate::games::stratego::view::art::Sprite;
use crate::games::stratego::view::theme::{ALARM, FIRE, GOLD, INK, SPACE};
use space_stratego::draw::{
    Animation, Area, Channel, Circle, Color, Group, Image, List, Path, Rect,
};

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
pub fn gate(gate: Gate, works: bool, brush: Brush, list: &mut List) {
    let (name, motion) = match gate {
        Gate::Up => ("up", Animation::looping(Channel::Turns, 0.0, 1.0, 5.0)),
        Gate::Down => ("down", Animation::wave(Channel::Scale, 0.85, 1.05, 1.6)),
    };
    let color = if works { gate_color(gate) } else { Color::hex(0x8b8f9c) };
    if works {
        let swirl = Sprite::named(&format!("vortex-{name}"));
        let vortex = |place: Group, image: Image, list: &mut List| {
            list.add(Circle::new(Vec2::ZERO, GATE_RADIUS).fill(SPACE));
            let star = Path::polygon(star_points(8, GATE_RADIUS - 10.0, GATE_RADIUS - 24.0));
            let star = star.fill(color.alpha(0.2)).stroke(color, 2.0);
            list.add_group(place, |list| brush.image(image, list, |list| list.add(star)));
        };
        // The still vortex shows on devices that leave the moving one out.
        list.add_group(Group::new().cached(swirl.size), |list| {
            vortex(Group::new(), swirl.image(), list)
        });
        list.add_group(Group::new().ambient(), |list| {
            let drift = Animation::looping(Channel::Turns, 0.0, -1.0, 14.0);
            vortex(Group::new().animated(motion), swirl.image().animated(drift).ambient(), list)
        });
    }
    brush.sprite(&format!("gate-{name}{}", if works { "" } else { "-resting" }), list, |list| {
        let ring = Circle::new(Vec2::ZERO, GATE_RADIUS).stroke(color, 6.0);
        list.add(if works { ring } else { ring.fill(SPACE.alpha(0.75)) });
        list.add(arrow(gate, 22.0).fill(color));
    });
}

pub fn gate_mark(gate: Gate, list: &mut List) {
    list.add(Circle::new(Vec2::ZERO, 9.5).fill(SPACE).stroke(gate_color(gate), 1.5));
    list.add(arrow(gate, 5.5).fill(gate_color(gate)));
}

pub fn cannon(brush: Brush, list: &mut List) {
    brush.sprite("cannon", list, plain_cannon);
}

fn plain_cannon(list: &mut List) {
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

pub fn yellow_star(brush: Brush, list: &mut List) {
    let corona = Sprite::named("corona").image().animated(Animation::looping(
        Channel::Turns,
        0.0,
        1.0,
        40.0,
    ));
    let corona = corona.animated(Animation::wave(Channel::Scale, 0.94, 1.08, 3.0));
    // A slow device shows a still corona in place of the moving one.
    brush.image(corona.ambient(), list, |list| {
        brush.sprite("corona", list, |list| {
            list.add(Circle::new(Vec2::ZERO, 130.0).fill(GOLD.alpha(0.22)))
        })
    });
    brush.sprite("star", list, |list| list.add(Circle::new(Vec2::ZERO, 100.0).fill(GOLD)));
}

pub fn black_hole(brush: Brush, list: &mut List) {
    let sprite = Sprite::named("black-hole");
    brush.image(
        sprite.image().scaled(1.3).animated(sprite.playing(Animation::looping, 0.7)),
        list,
        |list| {
            list.add(Circle::new(Vec2::ZERO, 77.0).fill(FIRE.alpha(0.3)));
            list.add(Circle::new(Vec2::ZERO, 60.0).fill(Color::BLACK).stroke(FIRE, 7.0));
        },
    );
}
