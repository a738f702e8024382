//! The player's own solar system, in which each planet is a small live minimap.

use glam::{Vec2, vec2};

use super::Layout;
use super::background::twinkling_stars;
use super::look::{self, Look};
use super::minimap::BasicMinimap;
use super::theme::*;
use crate::draw::{Area, Circle, Group, List, Text};
use crate::stratego::rules::{Body, Planet, SolarSystem};
use crate::stratego::sight::{BodySight, Eye, SignalSight};
use crate::stratego::texts;

/// In layout units: how far off its orbit a body may be before it is corrected.
const TOLERANCE: f32 = 1.5;

/// The place on the nearest planet that is shown at this point of the layout.
pub fn place_at(point: Vec2, bodies: &[BodySight], layout: &Layout) -> Option<(Planet, Vec2)> {
    let area =
        Some(layout.solar_system.fit(SolarSystem::FRAME)).filter(|area| area.contains(point))?;
    let point = (point - area.center()) * SolarSystem::FRAME.x / area.size.x;
    bodies.iter().rev().find_map(|BodySight { placement, .. }| match placement.body {
        Body::Planet(planet) => {
            BasicMinimap { planet, radius: placement.radius }.place_at(point - placement.position)
        }
        Body::YellowStar | Body::BlackHole => None,
    })
}

pub fn draw(
    bodies: &[BodySight],
    eye: &Eye,
    signals: &[SignalSight],
    layout: &Layout,
    list: &mut List,
) {
    let area = layout.solar_system.fit(SolarSystem::FRAME);
    let scale = area.size.x / SolarSystem::FRAME.x;
    list.group("solar system", Group::new().at(area.center()).clipped(area.size), |list| {
        let whole = Area::around(Vec2::ZERO, area.size);
        list.share("sky", Group::new(), area, |list| {
            large_panel(whole, list, |panel| panel.fill(SPACE.alpha(0.8)));
            twinkling_stars(whole.inset(6.0, 6.0), 24, list);
        });

        let is_in_frame = |body: &&BodySight| {
            body.placement.position.x.abs() - body.placement.radius < SolarSystem::FRAME.x / 2.0
        };
        for body in bodies.iter().filter(is_in_frame) {
            let placement = body.placement;
            let place = Group::new().moving(
                placement.position * scale,
                placement.velocity * scale,
                TOLERANCE,
            );
            // In half units, so that the slow change of size is sent seldom.
            let radius = (placement.radius * scale * 2.0).round() / 2.0;
            list.group(placement.body, place, |list| match placement.body {
                Body::YellowStar => list.add(Look::YellowStar.stamp().scaled(radius / 100.0)),
                Body::BlackHole => list.add(Look::BlackHole.stamp().scaled(radius / 100.0)),
                Body::Planet(kind) => {
                    planet(kind, radius, body, eye, list);
                    BasicMinimap { planet: kind, radius }.beacons(signals, list);
                }
            });
        }
    });
}

fn planet(planet: Planet, radius: f32, body: &BodySight, eye: &Eye, list: &mut List) {
    let (is_seen, ink) = (body.dots.is_some(), if planet == eye.planet { GOLD } else { INK });
    list.remember("globe", Group::new(), (radius.to_bits(), is_seen, ink), |list| {
        look::small_planet(planet, Vec2::ZERO, radius, list);
        if is_seen {
            lasting_text(Area::around(vec2(0.0, radius - 7.0), vec2(90.0, 18.0)), list, |area| {
                let name = Text::new(area, texts::planet(planet), SMALL, ink);
                name.bold().centered().stroke(SPACE, 3.0)
            });
        } else {
            list.add(Circle::new(Vec2::ZERO, radius + 1.0).fill(SPACE.alpha(0.6)));
        }
    });
    if let Some(dots) = &body.dots {
        BasicMinimap { planet, radius }.dots(dots, None, list);
    }
}
