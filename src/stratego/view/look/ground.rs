//! A planet's surface in plain shapes: calm, with enough marks to see oneself move.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::star_points;
use crate::draw::{Area, Circle, Color, List, Path, Rect};
use crate::stratego::rules::Planet;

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

pub fn draw(planet: Planet, list: &mut List) {
    let ground = planet_color(planet);
    let (light, dark) = (ground.mix(Color::WHITE, 0.12), ground.mix(Color::BLACK, 0.2));
    list.add(
        Circle::new(Vec2::ZERO, planet.radius())
            .fill(ground)
            .stroke(ground.mix(Color::WHITE, 0.45), 14.0),
    );

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(planet.index() as u64);
    for index in 0..MARKS {
        // A sunflower's spiral spreads them evenly, so that every game area has some.
        let distance = ((index as f32 + 0.5) / MARKS as f32).sqrt() * (planet.radius() - 130.0);
        let jitter = Vec2::from_angle(rng.random_range(0.0..TAU)) * 35.0;
        let center = (Vec2::from_angle(index as f32 * 2.4) * distance + jitter).round();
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
