//! The player's own solar system, in which each planet is a small live minimap.

use glam::{Vec2, vec2};

use super::background::twinkling_stars;
use super::clearing::Clearing;
use super::look::{self, Look};
use super::minimap::BasicMinimap;
use super::theme::*;
use crate::games::stratego::rules::{Body, Placement, Planet, SolarSystem};
use crate::games::stratego::sight::{BodySight, Eye, SignalSight};
use crate::games::stratego::texts;
use space_stratego::draw::{Area, Circle, Group, List, Text};

/// In layout units: how far off its orbit a body may be before it is corrected.
const ORBIT_TOLERANCE: f32 = 1.5;
/// In layout units: room for any planet's name.
const NAME_SIZE: Vec2 = vec2(68.0, 17.0);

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
            let shown = Vec::from_iter(bodies.iter().filter(is_in_frame));
            for (body, name) in shown.iter().zip(name_places(&shown, scale)) {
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
                            let inputs = (
                                planet,
                                half_units,
                                body.dots.is_some(),
                                name,
                                planet == eye.planet,
                            );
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

/// Where a planet's name is. Outside its disc, no ship's dot lies on it.
#[derive(Clone, Copy, Hash)]
enum NamePlace {
    Under,
    Over,
    Foot,
}

impl NamePlace {
    fn offset(self, radius: f32) -> Vec2 {
        Vec2::Y
            * match self {
                NamePlace::Under => radius + NAME_SIZE.y / 2.0,
                NamePlace::Over => -radius - NAME_SIZE.y / 2.0,
                NamePlace::Foot => radius - NAME_SIZE.y / 2.0,
            }
    }
}

/// The nearest planets choose first. A name that nearer names or bodies would cover is left out.
fn name_places(bodies: &[&BodySight], scale: f32) -> Vec<Option<NamePlace>> {
    let frame = Area::around(Vec2::ZERO, SolarSystem::FRAME * scale);
    let mut clearing = Clearing::within(frame.inset(-NAME_SIZE.x / 2.0, 0.0));
    let choose = |body: &&BodySight| {
        let Placement { position, radius, .. } = body.placement;
        let (center, radius) = (position * scale, radius * scale);
        let area = |place: NamePlace| Area::around(center + place.offset(radius), NAME_SIZE);
        let mut places = [NamePlace::Under, NamePlace::Over, NamePlace::Foot].into_iter();
        let place = places.find(|&it| body.dots.is_some() && clearing.is_free(area(it), 0.0));
        place.into_iter().for_each(|place| clearing.claim(area(place)));
        clearing.claim(Area::around(center, Vec2::splat(1.7 * radius)));
        place
    };
    let mut places = Vec::from_iter(bodies.iter().rev().map(choose));
    places.reverse();
    places
}

fn globe(
    (planet, half_units, is_seen, name_place, is_own): (Planet, u32, bool, Option<NamePlace>, bool),
    list: &mut List,
) {
    let radius = half_units as f32 / 2.0;
    look::small_planet(planet, Vec2::ZERO, radius, list);
    if let Some(place) = name_place {
        // The globe is made anew as it grows, and laying out the name would be most of that.
        list.share("name", Group::new().at(place.offset(radius)), (planet, is_own), name);
    } else if !is_seen {
        list.add_group(Group::new().cached(Vec2::splat(2.0 * radius + 4.0)), |list| {
            list.add(Circle::new(Vec2::ZERO, radius + 1.0).fill(SPACE.alpha(0.6)))
        });
    }
}

fn name((planet, is_own): (Planet, bool), list: &mut List) {
    let name = Text::new(texts::planet(planet), SMALL, if is_own { GOLD } else { INK });
    lasting_text(label(name.bold().stroke(SPACE, 3.0), Vec2::ZERO, list), list);
}
