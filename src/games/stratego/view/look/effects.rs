//! Bullets, hits, explosions and warps, with their sounds.

use glam::{Vec2, vec2};

use super::hull::team_name;
use super::{Brush, star_points};
use crate::games::stratego::rules::tuning::{BULLET_RADIUS, SHIP_RADIUS};
use crate::games::stratego::rules::{EffectKind, Team};
use crate::games::stratego::sight::BulletKind;
use crate::games::stratego::view::art::Sprite;
use crate::games::stratego::view::theme::{BURST, FIRE, GOLD, INK, team_color};
use space_stratego::draw::{Animation, Channel, Circle, Group, List, Note, Path, Sound, Wave};

pub fn bullet(kind: BulletKind, brush: Brush, list: &mut List) {
    let (name, color, pitch) = match kind {
        BulletKind::Shot(team) => {
            (format!("bullet-{}", team_name(team)), team_color(team), shot_pitch(team))
        }
        BulletKind::Missile(team) => {
            (format!("missile-{}", team_name(team)), team_color(team), 500.0)
        }
        BulletKind::Cannonball => ("bullet-cannon".into(), FIRE, 320.0),
        BulletKind::Acid => ("bullet-acid".into(), GOLD, 220.0),
    };
    brush.turning_sprite(&name, list, |list| {
        let tail = [vec2(0.0, -BULLET_RADIUS), vec2(0.0, BULLET_RADIUS), vec2(-28.0, 0.0)];
        list.add(Path::polygon(tail).fill(color));
        list.add(Circle::new(Vec2::ZERO, BULLET_RADIUS).fill(INK).stroke(color, 3.0));
    });
    list.add(report(pitch));
}

pub fn flash(team: Team, list: &mut List) {
    let star = Path::polygon(star_points(4, 16.0, 6.0)).at(vec2(SHIP_RADIUS + 6.0, 0.0));
    list.add(star.fill(INK).stroke(team_color(team), 3.0).ambient());
    list.add(report(shot_pitch(team)));
}

/// For a ship that flies to the right.
pub fn streak(list: &mut List) {
    for (y, length) in [(-20.0, 130.0), (0.0, 190.0), (20.0, 130.0)] {
        let corners = [vec2(-20.0, y - 7.0), vec2(-20.0, y + 7.0), vec2(-length, y)];
        list.add(Path::polygon(corners).fill(BURST.alpha(0.7)));
    }
}

pub fn burst_flash(list: &mut List) {
    list.add(Circle::new(Vec2::ZERO, SHIP_RADIUS + 16.0).stroke(BURST, 6.0).ambient());
    list.add(Sound::new([Note::new(Wave::Noise, 500.0, 3500.0, 0.45, 0.18)]));
}

/// Each team has its own pitch, so that players can hear who is shooting.
fn shot_pitch(team: Team) -> f32 {
    [1250.0, 950.0][team as usize]
}

fn report(pitch: f32) -> Sound {
    Sound::new([Note::new(Wave::Sawtooth, pitch, pitch / 5.0, 0.16, 0.06)])
}

pub fn effect(kind: EffectKind, brush: Brush, list: &mut List) {
    let seconds = kind.length().as_seconds();
    let sprite = Sprite::named(match kind {
        EffectKind::Hit => "hit",
        EffectKind::Explosion => "explosion",
        EffectKind::Warp => "warp",
        EffectKind::Pickup => "glow-amber",
    });
    let fading = Group::new().animated(Animation::once(Channel::Opacity, 4.0, 0.0, seconds));
    list.add_group(fading, |list| {
        let image = sprite.image().animated(sprite.playing(Animation::once, seconds)).ambient();
        brush.image(image, list, |list| plain_effect(kind, list));
    });
    list.add(Sound::new(match kind {
        EffectKind::Hit => [
            Note::new(Wave::Noise, 4000.0, 500.0, 0.12, 0.25),
            Note::new(Wave::Square, 220.0, 110.0, 0.08, 0.06),
        ],
        EffectKind::Explosion => [
            Note::new(Wave::Noise, 1800.0, 50.0, 1.1, 0.6),
            Note::new(Wave::Sine, 130.0, 35.0, 0.7, 0.5),
        ],
        EffectKind::Pickup => [
            Note::new(Wave::Triangle, 660.0, 1320.0, 0.15, 0.2),
            Note::new(Wave::Triangle, 1320.0, 1980.0, 0.3, 0.2).after(0.1),
        ],
        EffectKind::Warp => [
            Note::new(Wave::Sine, 180.0, 1500.0, 0.55, 0.2),
            Note::new(Wave::Triangle, 270.0, 2250.0, 0.55, 0.08).after(0.05),
        ],
    }));
}

fn plain_effect(kind: EffectKind, list: &mut List) {
    let (from, to) = if kind == EffectKind::Warp { (1.6, 0.3) } else { (0.3, 1.0) };
    let swelling = Animation::once(Channel::Scale, from, to, kind.length().as_seconds());
    list.add_group(Group::new().animated(swelling), |list| match kind {
        EffectKind::Hit => list.add(Path::polygon(star_points(6, 34.0, 11.0)).stroke(GOLD, 3.0)),
        EffectKind::Pickup => list.add(Circle::new(Vec2::ZERO, 70.0).stroke(GOLD, 6.0)),
        EffectKind::Warp => list.add(Circle::new(Vec2::ZERO, 90.0).stroke(INK, 8.0)),
        EffectKind::Explosion => {
            list.add(Circle::new(Vec2::ZERO, 130.0).stroke(GOLD, 4.0));
            list.add(Path::polygon(star_points(9, 110.0, 62.0)).stroke(FIRE, 7.0));
            list.add(Path::polygon(star_points(7, 56.0, 30.0)).stroke(GOLD, 5.0));
        }
    });
}
