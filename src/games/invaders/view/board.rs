//! One board, at any size.

use glam::{IVec2, Vec2, ivec2, vec2};

use super::look::Look;
use crate::games::invaders::controls::Prediction;
use crate::games::invaders::files::MESSAGES;
use crate::games::invaders::rules::{Board, Bullet, FIELD, House, Insect, LIZARD_SPEED};
use crate::games::invaders::sight::{BoardSight, Halt};
use space_stratego::draw::{
    Animation, Area, Channel, Circle, Color, Group, List, Pane, Rect, Shape, ShapeKind, Text,
};
use space_stratego::time::{STEPS_PER_SECOND, Steps};
use space_stratego::ui::*;
use space_stratego::words::{Words, words};

/// How far off the painter may be before it is corrected.
const TOLERANCE: f32 = 0.5;

/// How long a new wave is announced.
const BANNER_TIME: Steps = Steps::seconds(1.5);

/// The strip along the bottom, for the lives and the gun.
const FOOT: f32 = 24.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    Large,
    /// One board of many. It has no sound, and only its large texts.
    Small,
}

/// `prediction` is for the board that the viewer plays by hand.
pub fn draw(
    player: BoardSight,
    area: Area,
    size: Size,
    prediction: Option<Prediction>,
    list: &mut List,
) {
    let (board, field) = (player.board, FIELD.as_vec2());
    let scale = scale_in(area);
    let window =
        Group::new().at(area.center()).scaled(scale).clipped(field).muted(size == Size::Small);
    if size == Size::Large {
        list.add_keyed("pane", Pane::new(area.fit(field)));
    }
    list.group(("board", player.began), window, |list| {
        let whole = Area::around(Vec2::ZERO, field);
        let is_running = player.halt.is_none() && !board.is_over();
        list.group("field", Group::new().at(whole.corner).lively(), |list| {
            list.add(Look::Night.stamp().at(-whole.corner));
            things(board, is_running, size, prediction.filter(|_| is_running), list)
        });
        list.remember("lives", Group::new(), (board.lives, whole), lives);
        if size == Size::Large {
            let inputs = (board.score, board.wave, board.baby.gun.is_ready(), area);
            list.remember("gauges", Group::new(), inputs, gauges);
        }
        if board.is_over() {
            notice(words!("invaders-game-over"), Some(Look::SadTune), whole, list);
        } else if let Some(halt) = player.halt {
            let words = match halt {
                Halt::Held => words!("invaders-get-ready"),
                Halt::Paused => words!("invaders-paused"),
            };
            notice(words, None, whole, list);
        } else if board.now - board.wave_began < BANNER_TIME && size == Size::Large {
            banner(board.wave, list);
        }
        list.add(Rect::new(whole).stroke(EDGE, 4.0 / scale));
    });
}

pub fn scale_in(place: Area) -> f32 {
    (place.size / FIELD.as_vec2()).min_element()
}

fn things(
    board: &Board,
    is_running: bool,
    size: Size,
    prediction: Option<Prediction>,
    list: &mut List,
) {
    let pace = if is_running { STEPS_PER_SECOND as f32 } else { 0.0 };
    let (milk, stings): (Vec<&Bullet>, Vec<_>) = board.bullets.iter().partition(|it| it.is_babys());
    let flying = |look: Look, bullet: &Bullet| {
        going(look.stamp(), bullet.body.position, ivec2(0, bullet.speed), pace)
    };
    // Only stings are shown ahead in time like the baby, as they can hit it. Houses cover the stings that they stop.
    list.group("stings", Group::new().ahead(prediction.is_some()), |list| {
        stings.iter().for_each(|sting| list.add_keyed(sting.fired, flying(Look::Sting, sting)));
    });
    list.remember("houses", Group::new(), &board.houses, |houses, list| {
        houses.iter().for_each(|standing| house(standing, list));
    });
    let swarm = &board.swarm;
    let marching = going(Group::new(), swarm.marched, ivec2(swarm.direction, 0), pace);
    let formation = swarm.bugs.iter().map(|bug| (bug.insect, bug.body.position - swarm.marched));
    list.remember(board.wave, marching, formation.collect(), bugs);
    if let Some(lizard) = board.lizard {
        list.add_keyed(
            "lizard",
            going(Look::Lizard.stamp(), lizard.position, ivec2(LIZARD_SPEED, 0), pace),
        );
    }
    let velocity = ivec2(board.baby.speed, 0).as_vec2() * pace;
    let steering = prediction.map(Prediction::steering);
    let baby = Group::steered(board.baby.body.position.as_vec2(), velocity, TOLERANCE, steering);
    list.group("baby", baby, |list| {
        list.add(Look::Baby.stamp());
        list.add(Look::Bubble.stamp().shown(board.baby_is_safe() && !board.is_over()));
        list.add_all(prediction.map(|it| Look::Flash.stamp().triggered(Some(it.trigger()))));
    });
    for bullet in milk {
        // With prediction the flash has already played the shot's sound, so the bullet is muted.
        list.add_keyed(
            ("milk", bullet.fired),
            flying(Look::Milk, bullet).muted(prediction.is_some()),
        );
    }
    for explosion in &board.explosions {
        let look =
            if size == Size::Large { Look::Explosion } else { Look::Burst }(explosion.victim);
        list.add_keyed(explosion, look.stamp().at(explosion.position.as_vec2()));
    }
}

/// At `position`, and going `stride` in each of `pace` steps a second.
fn going<K: ShapeKind>(shape: Shape<K>, position: IVec2, stride: IVec2, pace: f32) -> Shape<K> {
    shape.moving(position.as_vec2(), stride.as_vec2() * pace, TOLERANCE)
}

fn bugs(formation: Vec<(Insect, IVec2)>, list: &mut List) {
    for (insect, place) in formation {
        let bobbing = Animation::wave(Channel::Y, -1.5, 1.5, 0.9).ahead_by(place.x as f32 / 420.0);
        list.add_keyed(place, Look::Bug(insect).stamp().at(place.as_vec2()).animated(bobbing));
    }
}

fn house(house: &House, list: &mut List) {
    let size = house.body.size.as_vec2();
    list.group(house.body, Group::new().at(house.body.position.as_vec2()).clipped(size), |list| {
        list.add(Look::House.stamp());
        for mark in &house.marks {
            let radius = mark.across as f32 / 2.0;
            list.add(
                Circle::new(mark.corner.as_vec2() + radius - size / 2.0, radius).fill(Color::BLACK),
            );
        }
    });
}

fn lives((lives, mut whole): (u8, Area), list: &mut List) {
    let mut row = whole.cut_bottom(FOOT).inset(6.0, 0.0);
    for _ in 0..lives {
        list.add(Look::Baby.stamp().at(row.cut_left(19.0).center()).scaled(0.38));
    }
}

fn gauges((score, wave, gun_is_ready, place): (u32, u32, bool, Area), list: &mut List) {
    let mut whole = Area::around(Vec2::ZERO, FIELD.as_vec2());
    let legible = |size: f32| size.max(SMALL / scale_in(place));
    let mut top = list.flow(whole.cut_top(30.0).inset(10.0, 0.0), GAP);
    let wave =
        top.right(Text::new(words!("invaders-wave", wave = wave), legible(16.0), SOFT_INK).bold());
    let score = Text::new(words!("invaders-score", score = score), legible(16.0), GOLD).bold();
    list.add(score.within(top.rest));
    list.add(wave.right_aligned());
    let mut foot = list.flow(whole.cut_bottom(FOOT), 0.0);
    let bolt = Look::GunReady.stamp().at(foot.cut_right(28.0).center());
    list.add(
        foot.right(
            Text::new(words!("invaders-gun"), legible(10.0), SOFT_INK).bold().right_aligned(),
        ),
    );
    list.add(bolt.opacity(if gun_is_ready { 1.0 } else { 0.15 }));
}

fn banner(wave: u32, list: &mut List) {
    let fading = Animation::once(Channel::Opacity, 6.0, 0.0, BANNER_TIME.as_seconds());
    let group = Group::new().at(vec2(0.0, -150.0)).animated(fading);
    list.remember(("banner", wave), group, wave, |wave, list| {
        let wave = Text::new(words!("invaders-wave", wave = wave), 32.0, INK).bold();
        list.add(label(wave, Vec2::ZERO, list));
        list.add(Look::Fanfare.stamp());
    });
}

fn notice(words: Words, sound: Option<Look>, whole: Area, list: &mut List) {
    let group = Group::new().animated(Animation::once(Channel::Opacity, 0.0, 1.0, 0.5));
    list.remember(&words, group, (&words, sound, whole), |(words, sound, whole), list| {
        list.add(Rect::new(whole).fill(Color::BLACK.alpha(0.55)));
        let text = Text::new(words, 68.0, INK).bold().centered().stroke(Color::BLACK, 8.0);
        list.add(text.within(whole));
        list.add_all(sound.map(Look::stamp));
    });
}
