//! The player's own solar system, in which each planet is a small live minimap.

use glam::{Vec2, vec2};

use super::background::twinkling_stars;
use super::look::{self, Look};
use super::minimap::BasicMinimap;
use super::theme::*;
use crate::games::stratego::rules::{Body, Planet, SolarSystem};
use crate::games::stratego::sight::{BodySight, Eye, SignalSight};
use crate::games::stratego::texts;
use space_stratego::draw::{Area, Circle, Group, List, Text};

/// In layout units: how far off its orbit a body may be before it is corrected.
const ORBIT_TOLERANCE: f32 = 1.5;

pub fn draw(
    bodies: &[BodySight],
    eye: &Eye,
    signals: &[SignalSight],
    place: Area,
    list: &mut List,
) {
    let area = place.fit(SolarSystem::FRAME);
    let scale = area.size.x / SolarSystem::FRAME.x;
    list.group(
        "solar system",
        Group::new().at(area.center()).clipped(area.size).lively(),
        |list| {
            list.share("sky", Group::new(), area.around_origin(), |whole, list| {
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
                    ORBIT_TOLERANCE,
                );
                // In half units, so that the slow change of size is sent seldom.
                let half_units = (placement.radius * scale * 2.0).round() as u32;
                let radius = half_units as f32 / 2.0;
                let mut other = |look: Look, place| {
                    list.group(placement.body, place, |list| {
                        list.add(look.stamp().scaled(radius / 100.0))
                    })
                };
                match placement.body {
                    Body::YellowStar => other(Look::YellowStar, place),
                    Body::BlackHole => other(Look::BlackHole, place),
                    Body::Planet(planet) => {
                        let map = BasicMinimap { planet, radius };
                        list.group(placement.body, map.clickable(place), |list| {
                            let inputs =
                                (planet, half_units, body.dots.is_some(), planet == eye.planet);
                            list.share("globe", Group::new(), inputs, globe);
                            map.dots(body.dots.as_deref().unwrap_or_default(), None, list);
                            map.beacons(signals, list);
                        });
                    }
                }
            }
        },
    );
}

fn globe((planet, half_units, is_seen, is_own): (Planet, u32, bool, bool), list: &mut List) {
    let radius = half_units as f32 / 2.0;
    look::small_planet(planet, Vec2::ZERO, radius, list);
    if is_seen {
        let name = Text::new(texts::planet(planet), SMALL, if is_own { GOLD } else { INK });
        lasting_text(label(name.bold().stroke(SPACE, 3.0), vec2(0.0, radius - 7.0), list), list);
    } else {
        list.add_group(Group::new().cached(Vec2::splat(2.0 * radius + 4.0)), |list| {
            list.add(Circle::new(Vec2::ZERO, radius + 1.0).fill(SPACE.alpha(0.6)))
        });
    }
}
