//! A planet's surface, and what lives on it.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Brush, Look, star_points};
use crate::games::stratego::rules::Planet;
use crate::games::stratego::view::art::{Spots, Sprite, Surface, planet_name};
use space_stratego::draw::{
    Animation, Area, Channel, Circle, Color, Group, Image, List, Path, Rect,
};

const MARKS: usize = 44;

pub fn planet_color(planet: Planet) -> Color {
    Color::hex(match planet {
        Planet::Rock => 0x4a4854,
        Planet::Jungle => 0x1d4f3a,
        Planet::Desert => 0x7a5a30,
        Planet::Ice => 0x42698c,
        Planet::Hive => 0x58283a,
    })
}

pub fn close_up(planet: Planet, brush: Brush, list: &mut List) {
    let size = Vec2::splat(2.0 * Surface::of(planet).extent);
    let image = Image::new(format!("{}.webp", planet_name(planet)), size);
    brush.image(image, list, |list| list.add(Look::Globe(planet).stamp()));
}

pub fn globe(planet: Planet, brush: Brush, list: &mut List) {
    let size = Vec2::splat(2.0 * Surface::of(planet).extent);
    let image = Image::new(format!("{}-small.webp", planet_name(planet)), size);
    brush.image(image, list, |list| plain(planet, list));
}

pub fn life(planet: Planet, brush: Brush, list: &mut List) {
    brush.ornament(list, |list| {
        let glow = match planet {
            Planet::Jungle => "glow-fire",
            Planet::Desert | Planet::Hive => "glow-amber",
            Planet::Rock | Planet::Ice => "glow-cyan",
        };
        let spots = &Surface::of(planet).spots;
        glows(spots, glow, list);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
        list.add_all(spots.glints.iter().map(|&place| glint(rng.random(), rng.random()).at(place)));
        if planet == Planet::Ice {
            snow(planet, list);
        }
    });
}

pub fn glows(spots: &Spots, glow: &str, list: &mut List) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let glow = Sprite::named(glow);
    for &[x, y, radius] in &spots.glows {
        let pulse = Animation::wave(Channel::Opacity, 0.1, 0.8, rng.random_range(1.8..3.6));
        let light = Group::new().at(Vec2::new(x, y)).scaled(2.0 * radius / glow.size.x);
        list.add_group(light.cached(glow.size).animated(pulse.ahead_by(rng.random())), |list| {
            list.add(glow.image())
        });
    }
}

/// Both numbers are from 0 to 1.
pub fn glint(slowness: f32, phase: f32) -> Image {
    // The opacity is below zero for most of the time, so that each glint is brief.
    let twinkle = Animation::wave(Channel::Opacity, -1.5, 0.9, 1.5 + 2.5 * slowness);
    Sprite::named("glint").image().scaled(0.7).animated(twinkle.ahead_by(phase))
}

fn snow(planet: Planet, list: &mut List) {
    const PATCHES: usize = 26;
    const SECONDS: f32 = 6.0;
    let flakes = Sprite::named("snow");
    for index in 0..PATCHES {
        let phase = (index as f32 * 0.37).fract();
        let drift = |channel, reach: f32| {
            Animation::looping(channel, -reach, reach, SECONDS).ahead_by(phase)
        };
        let patch =
            Group::new().cached(flakes.size).at(spread(index, PATCHES, planet.radius() - 200.0));
        let patch = patch.animated(drift(Channel::X, 170.0)).animated(drift(Channel::Y, 70.0));
        let fading = Animation::wave(Channel::Opacity, 0.0, 1.0, SECONDS).ahead_by(phase);
        list.add_group(patch.animated(fading), |list| list.add(flakes.image()));
    }
}

pub fn pupil(brush: Brush, list: &mut List) {
    if brush == Brush::Painted {
        let iris = Circle::new(Vec2::X * 4.5, 4.0);
        list.add(iris.fill(Color::hex(0x1a0c04)).stroke(Color::hex(0xe0481c), 2.5));
    }
}

/// A sunflower's spiral spreads things evenly, so that every game area has some.
fn spread(index: usize, count: usize, radius: f32) -> Vec2 {
    (Vec2::from_angle(index as f32 * 2.4) * ((index as f32 + 0.5) / count as f32).sqrt() * radius)
        .round()
}

/// Calm, with enough marks to see oneself move.
fn plain(planet: Planet, list: &mut List) {
    let ground = planet_color(planet);
    let (light, dark) = (ground.mix(Color::WHITE, 0.12), ground.mix(Color::BLACK, 0.2));
    list.add(
        Circle::new(Vec2::ZERO, planet.radius())
            .fill(ground)
            .stroke(ground.mix(Color::WHITE, 0.45), 14.0),
    );

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(planet.index() as u64);
    for index in 0..MARKS {
        let jitter = Vec2::from_angle(rng.random_range(0.0..TAU)) * 35.0;
        let center = spread(index, MARKS, planet.radius() - 130.0) + jitter.round();
        let size = rng.random_range(35.0..90.0_f32).round();
        let (shade, is_landmark) = (if rng.random() { light } else { dark }, index % 4 == 0);
        match planet {
            Planet::Rock => list.add(Circle::new(center, size).fill(dark).stroke(light, 7.0)),
            Planet::Jungle if is_landmark => {
                list.add(Circle::new(center, size + 25.0).fill(Color::hex(0x1d5470)))
            }
            Planet::Jungle => list.add(
                Path::polygon(star_points(7, 60.0, 42.0))
                    .at(center)
                    .scaled(size / 60.0)
                    .fill(shade),
            ),
            Planet::Desert if is_landmark => list.add(
                Rect::new(Area::around(center, Vec2::splat(1.4 * size)))
                    .fill(light)
                    .stroke(dark, 24.0),
            ),
            Planet::Desert => {
                let dune = [(-size, 10.0), (-size / 3.0, -12.0), (size / 3.0, 8.0), (size, -14.0)];
                list.add(Path::line(dune.map(Vec2::from)).at(center).stroke(shade, 10.0));
            }
            Planet::Ice => list.add(
                Path::polygon(star_points(3, size, size * 0.4)).at(center).turned(size).fill(shade),
            ),
            Planet::Hive => list.add(
                Path::polygon(star_points(3, size, size)).at(center).fill(dark).stroke(light, 8.0),
            ),
        }
    }
}

pub fn small_planet(planet: Planet, center: Vec2, radius: f32, list: &mut List) {
    list.group(planet, Group::new().at(center).cached(Vec2::splat(2.2 * radius)), |list| {
        list.add(Look::Globe(planet).stamp().scaled(radius / planet.radius()));
    });
}
