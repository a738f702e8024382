//! A whole planet, with ships as dots.

use std::sync::LazyLock;

use glam::Vec2;

use super::layout::Layout;
use super::look::{self, Look, gate_color};
use super::theme::*;
use crate::games::stratego::controls::MapOf;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::{Gate, Planet, PlayerId};
use crate::games::stratego::sight::{Dot, Eye, MinimapSight, SignalSight};
use crate::games::stratego::texts;
use space_stratego::draw::{Animation, AnyAction, Area, Channel, Circle, Group, List, Reach, Text};
use space_stratego::words::words;

/// In layout units: how far off a dot may be before it is corrected.
const DOT_TOLERANCE: f32 = 2.5;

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

    /// Makes a click on the map, which is drawn in this group, point at that place.
    pub fn clickable(self, group: Group) -> Group {
        static ACTIONS: LazyLock<[AnyAction; 5]> =
            LazyLock::new(|| Planet::ALL.map(|planet| MapOf(planet).into()));
        group.zone(ACTIONS[self.planet.index()].clone(), Reach::Disc { radius: self.radius })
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
            list.add_keyed(
                (dot.pilot, dot.character),
                stamp.moving(position, velocity, DOT_TOLERANCE),
            );
            if Some(dot.pilot) == marked {
                let ring = Circle::new(Vec2::ZERO, 15.0).stroke(GOLD, 2.0).moving(
                    position,
                    velocity,
                    DOT_TOLERANCE,
                );
                list.add_keyed(
                    "marker",
                    ring.animated(Animation::wave(Channel::Scale, 1.0, 1.25, 1.2)),
                );
            }
        }
    }
}

fn own_map(planet: Planet, area: Area) -> BasicMinimap {
    BasicMinimap { planet, radius: area.size.min_element() / 2.0 - 8.0 }
}

pub fn draw_own_planet(
    eye: &Eye,
    seen: &MinimapSight,
    signals: &[SignalSight],
    layout: &Layout,
    list: &mut List,
) {
    let area = layout.areas.minimap;
    let (map, whole) = (own_map(eye.planet, area), area.around_origin());
    let cached = || Group::new().cached(area.size);
    list.group(("minimap", eye.planet), map.clickable(Group::new().at(area.center())), |list| {
        list.add_group(Group::new().lively(), |list| {
            list.share("ground", cached(), (eye.planet, whole), |(planet, whole), list| {
                list.add(panel(whole));
                own_map(planet, whole).ground(list);
            });
            for artifact in &seen.artifacts {
                let stamp =
                    Look::Artifact(artifact.power).stamp().at(artifact.position * map.scale());
                list.add_keyed(artifact.position.as_ivec2(), stamp.scaled(0.35));
            }
            map.dots(&seen.dots, eye.pilot, list);
            map.beacons(signals, list);
        });
        let draw_legend = if layout.page.is_small() { small_legend } else { legend };
        list.share("legend", Group::new(), (eye.planet, whole), draw_legend);
    });
}

fn legend((planet, whole): (Planet, Area), list: &mut List) {
    const NARROWEST_NOTE: f32 = 120.0;
    const LINE: f32 = 30.0;
    let mut inside = whole.inset(14.0, 8.0);
    let mut legend = list.flow(inside, 0.0);

    let corner = inside.cut_left(whole.size.x / 2.0 - own_map(planet, whole).radius - 10.0);
    if corner.size.x > NARROWEST_NOTE {
        let note = Text::new(words!("stratego-solar-system"), SMALL, SOFT_INK).at_least_high(84.0);
        lasting_text(list.flow(corner, 0.0).bottom(note), list);
    }
    let name = Text::new(texts::planet(planet), HEADING, INK).bold();
    lasting_text(list.flow(legend.cut_top(LINE), 0.0).left(name), list);
    for gate in Gate::BOTH {
        let mut row = list.flow(legend.cut_top(LINE), 6.0);
        list.add(Look::GateMark(gate).stamp().at(row.cut_left(20.0).center()));
        let sign = Text::new(texts::gate_to(planet.through(gate), 0), 14.0, SOFT_INK);
        lasting_text(row.left(sign), list);
    }
}

/// The planet leaves only its corners free.
fn small_legend((planet, whole): (Planet, Area), list: &mut List) {
    const LINE: f32 = 22.0;
    let text =
        |planet, size, ink| Text::new(texts::planet(planet), size, ink).bold().stroke(SPACE, 3.0);
    let mut inside = whole.inset(6.0, 3.0);
    lasting_text(list.flow(inside.cut_top(LINE), 0.0).left(text(planet, BODY, INK)), list);
    let mut row = list.flow(inside.cut_bottom(LINE), 2.0);
    let marks = [row.cut_left(18.0), row.cut_right(18.0)];
    let [first, second] =
        Gate::BOTH.map(|gate| text(planet.through(gate), SMALL, gate_color(gate)));
    for ((gate, mark), name) in
        Gate::BOTH.into_iter().zip(marks).zip([row.left(first), row.right(second)])
    {
        list.add(Look::GateMark(gate).stamp().at(mark.center()));
        lasting_text(name, list);
    }
}
