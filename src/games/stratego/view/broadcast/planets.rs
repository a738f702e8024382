//! Whole planets with their ships as dots: all five in a strip, or one on the stage.

use glam::Vec2;

use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::Planet;
use crate::games::stratego::sight::{Focus, PlanetSight, SpectatorSight};
use crate::games::stratego::texts;
use crate::games::stratego::view::look::{self, Look};
use crate::games::stratego::view::minimap::BasicMinimap;
use crate::games::stratego::view::theme::*;
use space_stratego::draw::{Area, Button, Circle, Group, List, Text};
use space_stratego::words::words;

/// For larger dots on the stage, to be read from afar.
const ZOOM: f32 = 1.5;

pub fn strip(sight: &SpectatorSight, area: Area, list: &mut List) {
    let on_stage = match sight.focus {
        Focus::Planet(planet) => Some(planet),
        _ => sight.shot.as_ref().map(|(eye, _)| eye.planet),
    };
    for ((planet, seen), cell) in
        Planet::ALL.into_iter().zip(&sight.planets).zip(area.columns(Planet::ALL.len()))
    {
        list.group(planet, Group::new().at(cell.center()), |list| {
            let cell = cell.around_origin();
            list.add_group(Group::new().lively(), |list| {
                let inputs = (planet, cell, on_stage == Some(planet));
                list.remember("ground", Group::new(), inputs, small_ground);
                ships(small_map(planet, cell), seen, list);
            });
            list.remember("name", Group::new(), (planet, cell), name_and_button);
        });
    }
}

fn small_map(planet: Planet, cell: Area) -> BasicMinimap {
    BasicMinimap { planet, radius: cell.size.min_element() / 2.0 - 5.0 }
}

fn small_ground((planet, cell, is_on_stage): (Planet, Area, bool), list: &mut List) {
    let radius = small_map(planet, cell).radius;
    look::small_planet(planet, Vec2::ZERO, radius, list);
    list.add(Circle::new(Vec2::ZERO, radius + 2.0).stroke(GOLD, 3.0).sent_unpainted(!is_on_stage));
}

fn name_and_button((planet, cell): (Planet, Area), list: &mut List) {
    let name = Text::new(texts::planet(planet), 16.0, INK).bold().stroke(SPACE, 4.0);
    let name = list.shrink(name, cell.size.x, SMALL);
    list.add(label(name, Vec2::Y * (small_map(planet, cell).radius - 6.0), list));
    let follow = words!("watch-follow", name = texts::planet(planet));
    list.add(Button::bare(cell, follow, Focus::Planet(planet)));
}

pub fn large(planet: Planet, sight: &SpectatorSight, area: Area, list: &mut List) {
    list.add_group(Group::new().lively(), |list| list.add(panel(area)));
    list.group(("large", planet), Group::new().at(area.center()).scaled(ZOOM).lively(), |list| {
        list.remember("ground", Group::new(), (planet, area), |(planet, area), list| {
            large_map(planet, area).ground(list)
        });
        ships(large_map(planet, area), &sight.planets[planet.index()], list);
    });
}

fn large_map(planet: Planet, area: Area) -> BasicMinimap {
    BasicMinimap { planet, radius: (area.size.min_element() / 2.0 - 14.0) / ZOOM }
}

fn ships(map: BasicMinimap, seen: &PlanetSight, list: &mut List) {
    map.dots(&seen.dots, None, list);
    list.group("explosions", Group::new().muted(true), |list| {
        for explosion in &seen.explosions {
            let stamp = Look::Effect(explosion.kind).stamp().at(explosion.position * map.scale());
            list.add_keyed(explosion.identity, stamp.scaled(0.3));
        }
    });
}
