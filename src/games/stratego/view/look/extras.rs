//! Artifacts, the planets' enemies, and the beacons of signals.

use glam::{Vec2, vec2};

use super::{Brush, Look, star_points};
use crate::games::stratego::rules::tuning::*;
use crate::games::stratego::rules::{HazardKind, Phrase, Power, Tactic};
use crate::games::stratego::view::art::Sprite;
use crate::games::stratego::view::theme::{ALARM, FIRE, GOLD, INK, SPACE, label};
use space_stratego::draw::*;
use space_stratego::words::Words;

const FROST: Color = Color::hex(0xbfe9ff);

pub fn phrase_color(phrase: Phrase) -> Color {
    match phrase {
        Phrase::CommanderSeen | Phrase::Order(Tactic::Attack) => GOLD,
        Phrase::Help | Phrase::Order(Tactic::Defend) => ALARM,
        Phrase::FollowMe | Phrase::Order(Tactic::Split) => Color::hex(0x7fe3ff),
        Phrase::LookHere => INK,
    }
}

pub fn artifact(power: Power, brush: Brush, list: &mut List) {
    let name = ["spread", "rapid", "homing", "shield", "speed"][power as usize];
    brush.sprite(&format!("artifact-{name}"), list, |list| {
        list.add(
            Path::polygon(star_points(3, ARTIFACT_RADIUS, ARTIFACT_RADIUS))
                .fill(SPACE)
                .stroke(GOLD, 4.0),
        );
        let symbol = Words::verbatim(["S", "R", "H", "O", "»"][power as usize]);
        list.add(label(Text::new(symbol, 36.0, GOLD).bold(), Vec2::ZERO, list));
    });
}

pub fn aura(power: Power, brush: Brush, list: &mut List) {
    if power == Power::Shield {
        brush.sprite("shield", list, |list| {
            list.add(Circle::new(Vec2::ZERO, SHIP_RADIUS + 14.0).stroke(FROST, 4.0))
        });
    }
    list.add(Look::Artifact(power).stamp().at(vec2(66.0, SHIP_RADIUS + 18.0)).scaled(0.42));
}

pub fn warning(kind: HazardKind, list: &mut List) {
    let (color, seconds) = ([ALARM, FROST, INK][kind as usize], kind.warning().as_seconds());
    list.add(Circle::new(Vec2::ZERO, kind.radius()).fill(SPACE.alpha(0.25)).stroke(color, 4.0));
    list.add(
        Circle::new(Vec2::ZERO, kind.radius()).fill(color.alpha(0.3)).animated(Animation::once(
            Channel::Scale,
            0.0,
            1.0,
            seconds,
        )),
    );
    list.add(Sound::new([match kind {
        HazardKind::Lava => Note::new(Wave::Noise, 90.0, 260.0, seconds, 0.6),
        HazardKind::Storm => Note::new(Wave::Noise, 500.0, 2200.0, seconds, 0.2),
        HazardKind::Web => Note::new(Wave::Noise, 6000.0, 1500.0, 0.3, 0.15),
    }]));
}

pub fn thrown(kind: HazardKind, brush: Brush, list: &mut List) {
    let (name, radius, color) = match kind {
        HazardKind::Lava => ("lava-bomb", 22.0, FIRE),
        HazardKind::Web => ("web-shot", 12.0, INK),
        HazardKind::Storm => return,
    };
    brush.sprite(name, list, |list| list.add(Circle::new(Vec2::ZERO, radius).fill(color)));
}

pub fn hazard(kind: HazardKind, brush: Brush, list: &mut List) {
    let (name, color, points) =
        [("lava-splash", FIRE, 9), ("storm", FROST, 14), ("web", INK, 8)][kind as usize];
    let plain = |list: &mut List| {
        let star = Path::polygon(star_points(points, kind.radius(), 0.8 * kind.radius()));
        list.add(star.fill(color.alpha(0.45)).stroke(color, 3.0));
    };
    let coming = |channel| Group::new().animated(Animation::once(channel, 0.6, 1.0, 0.25));
    let painted = |list: &mut List| brush.image(Sprite::named(name).image(), list, plain);
    let spin = Animation::looping(Channel::Turns, 0.0, -1.0, 2.5);
    match kind {
        HazardKind::Lava => list.add_group(coming(Channel::Scale), painted),
        HazardKind::Storm => list.add_group(coming(Channel::Scale).animated(spin), painted),
        // A web lasts long, so it is painted from a cached copy. A copy has one size, so the web fades in and does not
        // grow.
        HazardKind::Web => {
            list.add_group(coming(Channel::Opacity), |list| brush.sprite(name, list, plain))
        }
    }
    list.add(Sound::new([match kind {
        HazardKind::Lava => Note::new(Wave::Noise, 900.0, 70.0, 0.7, 0.45),
        HazardKind::Storm => Note::new(Wave::Noise, 2200.0, 400.0, 3.0, 0.3),
        HazardKind::Web => Note::new(Wave::Triangle, 260.0, 90.0, 0.15, 0.2),
    }]));
}

pub fn spider(brush: Brush, list: &mut List) {
    creature("spider", 0.6, SPIDER_RADIUS, brush, list);
}

pub fn boss(brush: Brush, list: &mut List) {
    creature("boss", 0.5, 1.3 * BOSS_RADIUS, brush, list);
}

fn creature(name: &str, seconds: f32, radius: f32, brush: Brush, list: &mut List) {
    let sprite = Sprite::named(name);
    brush.image(
        sprite.image().animated(sprite.playing(Animation::looping, seconds)),
        list,
        |list| {
            list.add(
                Path::polygon(star_points(8, radius, 0.45 * radius)).fill(SPACE).stroke(ALARM, 3.0),
            );
            list.add(Circle::new(Vec2::X * 0.3 * radius, 0.14 * radius).fill(ALARM));
        },
    );
}

/// The fan that the queen's acid will fill.
pub fn rearing(list: &mut List) {
    let rim = (-4..=4).map(|part| Vec2::from_angle(part as f32 * 0.135) * BOSS_RANGE);
    let fan = Path::polygon(rim.chain([Vec2::ZERO])).fill(ALARM.alpha(0.22)).stroke(ALARM, 3.0);
    list.add(fan.animated(Animation::once(
        Channel::Scale,
        0.3,
        1.0,
        BOSS_WARNING.as_seconds() / 2.0,
    )));
    list.add(Sound::new([Note::new(Wave::Sawtooth, 70.0, 210.0, BOSS_WARNING.as_seconds(), 0.15)]));
}

pub fn beacon(phrase: Phrase, list: &mut List) {
    let color = phrase_color(phrase);
    let ripple = Circle::new(Vec2::ZERO, 26.0).stroke(color, 3.0).animated(Animation::looping(
        Channel::Scale,
        0.4,
        1.3,
        1.0,
    ));
    list.add(ripple.animated(Animation::looping(Channel::Opacity, 1.5, 0.0, 1.0)));
    list.add(
        Path::polygon([vec2(0.0, -6.0), vec2(-8.0, -22.0), vec2(8.0, -22.0)])
            .fill(color)
            .stroke(SPACE, 1.5),
    );
}
