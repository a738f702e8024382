//! A whole planet, with ships as dots.

use glam::{Vec2, vec2};

use super::Layout;
use super::look::{self, Look};
use super::theme::*;
use crate::draw::{Animation, Area, Channel, Circle, Group, List, Text};
use crate::stratego::rules::{Gate, Planet, PlayerId};
use crate::stratego::sight::{Dot, Eye, MinimapSight, SignalSight};
use crate::stratego::texts;

/// In layout units: how far off a dot may be before it is corrected.
const TOLERANCE: f32 = 2.5;

/// A planet drawn around the origin.
#[derive(Clone, Copy)]
pub struct BasicMinimap {
    pub planet: Planet,
    pub radius: f32,
}

impl BasicMinimap {
    pub fn scale(self) -> f32 {
        self.radius / self.planet.radius()
    }

    pub fn place_at(self, point: Vec2) -> Option<(Planet, Vec2)> {
        (point.length() <= self.radius).then(|| (self.planet, point / self.scale()))
    }

    pub fn beacons(self, signals: &[SignalSight], list: &mut List) {
        super::signals::beacons(signals, self.planet, 1.0, self.scale(), list);
    }

    pub fn ground(self, list: &mut List) {
        look::small_planet(self.planet, Vec2::ZERO, self.radius, list);
        for gate in Gate::BOTH {
            list.add(Look::GateMark(gate).stamp().at(self.planet.gate(gate) * self.scale()));
        }
    }

    /// Core Commanders lie on top, and the `marked` ship above them.
    pub fn dots(self, dots: &[Dot], marked: Option<PlayerId>, list: &mut List) {
        let mut dots: Vec<&Dot> = dots.iter().collect();
        dots.sort_by_key(|dot| (Some(dot.pilot) == marked, dot.is_core_commander()));
        for dot in dots {
            let (position, velocity) = (dot.position * self.scale(), dot.velocity * self.scale());
            let stamp = Look::Dot(dot.character, dot.team).stamp();
            list.add_keyed((dot.pilot, dot.character), stamp.moving(position, velocity, TOLERANCE));
            if Some(dot.pilot) == marked {
                let ring = Circle::new(Vec2::ZERO, 15.0)
                    .stroke(GOLD, 2.0)
                    .moving(position, velocity, TOLERANCE);
                list.add_keyed(
                    "marker",
                    ring.animated(Animation::wave(Channel::Scale, 1.0, 1.25, 1.2)),
                );
            }
        }
    }
}

fn own_map(eye: &Eye, layout: &Layout) -> BasicMinimap {
    BasicMinimap { planet: eye.planet, radius: layout.minimap.size.min_element() / 2.0 - 8.0 }
}

/// The place on the player's planet that is shown at this point of the layout.
pub fn place_at(point: Vec2, eye: &Eye, layout: &Layout) -> Option<(Planet, Vec2)> {
    own_map(eye, layout).place_at(point - layout.minimap.center())
}

pub fn draw_own_planet(
    eye: &Eye,
    seen: &MinimapSight,
    signals: &[SignalSight],
    layout: &Layout,
    list: &mut List,
) {
    let area = layout.minimap;
    let map = own_map(eye, layout);
    list.group(("minimap", eye.planet), Group::new().at(area.center()), |list| {
        list.share("ground", Group::new().cached(area.size), (area, eye.planet), |list| {
            let whole = Area::around(Vec2::ZERO, area.size);
            list.add(panel(whole));
            map.ground(list);
            let mut note = whole.inset(14.0, 8.0);
            let note = note.cut_left(area.size.x / 2.0 - map.radius - 10.0).cut_bottom(84.0);
            list.add(
                Text::new(note, texts::SOLAR_SYSTEM, SMALL, SOFT_INK).shown(note.size.x > 120.0),
            );
            let mut legend =
                Area { corner: whole.corner + vec2(14.0, 8.0), size: vec2(130.0, 90.0) };
            list.add(
                Text::new(legend.cut_top(30.0), texts::planet(eye.planet), HEADING, INK).bold(),
            );
            for (gate, mut row) in Gate::BOTH.into_iter().zip(legend.rows(2)) {
                list.add(Look::GateMark(gate).stamp().at(row.cut_left(20.0).center()));
                list.add(Text::new(
                    row.inset(6.0, 0.0),
                    texts::gate_to(eye.planet.through(gate)),
                    14.0,
                    SOFT_INK,
                ));
            }
        });
        for artifact in &seen.artifacts {
            let stamp = Look::Artifact(artifact.power).stamp().at(artifact.position * map.scale());
            list.add_keyed(artifact.position.as_ivec2(), stamp.scaled(0.35));
        }
        map.dots(&seen.dots, eye.pilot, list);
        map.beacons(signals, list);
    });
}
