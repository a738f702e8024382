//! The twelve ships, and what goes with a ship: flames, trail, cloak, badge and bar.

use glam::{Vec2, vec2};

use super::{Brush, Look};
use crate::games::stratego::rules::tuning::{HITS, SHIP_RADIUS};
use crate::games::stratego::rules::{Character, Team};
use crate::games::stratego::view::art::Sprite;
use crate::games::stratego::view::theme::{
    ALARM, GOLD, INK, SPACE, badge_color, rank, team_color, team_mark,
};
use space_stratego::draw::{Animation, Area, Channel, Circle, Color, Group, List, Path, Rect};

const SPARK: Vec2 = vec2(26.0, 3.0);

/// One side of the outline, from nose to tail.
fn outline(character: Option<Character>) -> &'static [(i8, i8)] {
    let Some(character) = character else { return &[(42, 0), (14, 28), (-22, 28), (-36, 0)] };
    match character {
        Character::CoreCommander => &[
            (42, 0),
            (26, 12),
            (29, 29),
            (11, 27),
            (0, 41),
            (-11, 27),
            (-29, 29),
            (-27, 11),
            (-40, 0),
        ],
        Character::StarCommander => {
            &[(44, 0), (14, 13), (16, 38), (-6, 22), (-30, 30), (-22, 10), (-34, 0)]
        }
        Character::FleetAdmiral => &[(44, 0), (-20, 36), (-32, 26), (-26, 14), (-36, 8), (-36, 0)],
        Character::ShipCaptain => {
            &[(40, 0), (34, 24), (18, 24), (14, 15), (-10, 17), (-16, 32), (-32, 24), (-34, 0)]
        }
        Character::SquadronLeader => {
            &[(42, 0), (10, 13), (2, 24), (28, 32), (-14, 37), (-30, 14), (-24, 0)]
        }
        Character::LtCommander => &[(43, 0), (16, 12), (-24, 36), (-18, 14), (-38, 12), (-28, 0)],
        Character::ChiefOfficer => &[(38, 0), (30, 20), (8, 34), (-26, 30), (-34, 14), (-34, 0)],
        Character::NightSniper => {
            &[(50, 0), (48, 4), (14, 6), (0, 19), (-30, 30), (-22, 10), (-32, 0)]
        }
        Character::Engineer => {
            &[(20, 0), (22, 11), (40, 12), (30, 27), (4, 28), (-10, 19), (-34, 19), (-34, 0)]
        }
        Character::PowerGlider => &[(44, 0), (-32, 30), (-18, 0)],
        Character::StealthSquad => &[(34, 0), (-8, 41), (-22, 30), (-12, 20), (-26, 10), (-18, 0)],
        Character::ReconDrone => {
            &[(30, 0), (18, 10), (32, 22), (22, 32), (0, 19), (-22, 32), (-32, 22), (-19, 0)]
        }
    }
}

pub fn team_name(team: Team) -> &'static str {
    ["purple", "green"][team as usize]
}

fn sprite_name(character: Option<Character>, team: Team) -> String {
    const NAMES: &str = "core-commander star-commander fleet-admiral ship-captain squadron-leader lt-commander \
        chief-officer night-sniper engineer power-glider stealth-squad recon-drone";
    format!(
        "{}-{}",
        character
            .and_then(|character| NAMES.split(' ').nth(character as usize))
            .unwrap_or("veiled"),
        team_name(team)
    )
}

pub fn draw(character: Option<Character>, team: Team, brush: Brush, list: &mut List) {
    brush.turning_sprite(&sprite_name(character, team), list, |list| plain(character, team, list));
}

pub fn thrusting(character: Option<Character>, team: Team, brush: Brush, list: &mut List) {
    brush.ornament(list, |list| {
        let flame = Sprite::named(&format!("flame-{}", team_name(team)));
        for &[x, y, radius] in &Sprite::named(&sprite_name(character, team)).engines {
            let flicker = flame.playing(Animation::looping, 0.3);
            list.add(flame.image().at(vec2(x, y)).scaled(radius / 6.0).animated(flicker).ambient());
        }
    });
    list.add(Look::Hull(character, team).stamp());
}

/// Sparks that fall behind a ship which flies to the right.
pub fn trail(team: Team, brush: Brush, list: &mut List) {
    brush.ornament(list, |list| {
        for (index, y) in [-7.0, 6.0, -1.0, 9.0].into_iter().enumerate() {
            let falling = |channel, from, to| {
                Animation::looping(channel, from, to, 0.5).ahead_by(index as f32 / 4.0)
            };
            // A crowd has dozens, so they are copied rather than filled in each frame.
            let spark = Group::new().at(vec2(0.0, y)).cached_disc(SPARK);
            let spark = spark.animated(falling(Channel::X, -30.0, -150.0));
            list.add_group(spark.animated(falling(Channel::Opacity, 0.8, 0.0)), |list| {
                let streak = Rect::new(Area::around(Vec2::ZERO, SPARK));
                list.add(streak.fill(team_color(team).mix(INK, 0.4)));
            });
        }
    });
}

pub fn cloak(brush: Brush, list: &mut List) {
    let veil =
        Sprite::named("cloak").image().animated(Animation::looping(Channel::Turns, 0.0, 1.0, 9.0));
    let veil = veil.animated(Animation::once(Channel::Scale, 1.8, 1.0, 0.4));
    brush.image(veil.animated(Animation::wave(Channel::Opacity, 0.5, 1.0, 1.4)), list, |list| {
        list.add(Circle::new(Vec2::ZERO, SHIP_RADIUS + 10.0).stroke(INK, 1.5));
    });
}

fn plain(character: Option<Character>, team: Team, list: &mut List) {
    let side = outline(character).iter().map(|&(x, y)| vec2(x.into(), y.into()));
    let other_side =
        side.clone().rev().filter(|corner| corner.y != 0.0).map(|corner| corner.with_y(-corner.y));
    let color = team_color(team);
    list.add(
        Path::polygon(side.chain(other_side))
            .fill(color.mix(SPACE, 0.35))
            .stroke(color.mix(INK, 0.4), 3.0),
    );
}

/// A badge has its team's shape, but not its colour, which the hull shows.
pub fn badge(character: Option<Character>, team: Team, list: &mut List) {
    list.add(team_mark(team, Vec2::ZERO, 21.0).fill(badge_color(character)).stroke(SPACE, 2.0));
    rank(character, Vec2::ZERO, 27.0, list);
}

/// A dot has no hull beside it, so it shows its team's colour too.
pub fn dot(character: Option<Character>, team: Team, list: &mut List) {
    if character == Some(Character::CoreCommander) {
        list.add(team_mark(team, Vec2::ZERO, 15.0).fill(GOLD));
    }
    list.add(team_mark(team, Vec2::ZERO, 11.5).fill(team_color(team)).stroke(SPACE, 1.0));
    rank(character, Vec2::ZERO, 14.5, list);
}

pub fn hits(left: u8, list: &mut List) {
    let mut bar = Area::around(Vec2::ZERO, vec2(54.0, 5.0));
    list.add(Rect::new(bar.inset(-1.5, -1.5)).rounded(4.0).fill(Color::BLACK.alpha(0.6)));
    let share = f32::from(left) / f32::from(HITS);
    let color = if share > 0.7 {
        INK
    } else if share > 0.35 {
        GOLD
    } else {
        ALARM
    };
    list.add(Rect::new(bar.cut_left(bar.size.x * share)).rounded(2.5).fill(color));
}
