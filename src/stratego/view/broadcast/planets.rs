//! Whole planets with their ships as dots: all five in a strip, or one on the stage.

use glam::{Vec2, vec2};

use crate::draw::{Area, Button, Circle, Group, List, Text};
use crate::stratego::rules::Planet;
use crate::stratego::sight::{Focus, PlanetSight, SpectatorSight};
use crate::stratego::texts;
use crate::stratego::view::look::{self, Look};
use crate::stratego::view::minimap::BasicMinimap;
use crate::stratego::view::theme::*;

pub fn strip(sight: &SpectatorSight, area: Area, list: &mut List) {
    let on_stage = match sight.focus {
        Focus::Planet(planet) => Some(planet),
        _ => sight.shot.as_ref().map(|(eye, _)| eye.planet),
    };
    for ((planet, seen), cell) in
        Planet::ALL.into_iter().zip(&sight.planets).zip(area.columns(Planet::ALL.len()))
    {
        let map = BasicMinimap { planet, radius: cell.size.y / 2.0 - 5.0 };
        let is_on_stage = on_stage == Some(planet);
        list.group(planet, Group::new().at(cell.center()), |list| {
            list.remember("ground", Group::new(), (cell, is_on_stage), |list| {
                look::small_planet(planet, Vec2::ZERO, map.radius, list);
                list.add(
                    Circle::new(Vec2::ZERO, map.radius + 2.0).stroke(GOLD, 3.0).shown(is_on_stage),
                );
                list.add(Button::bare(
                    Area::around(Vec2::ZERO, cell.size),
                    Focus::Planet(planet).id(),
                    texts::watch::follow(texts::planet(planet)),
                ));
            });
            ships(map, seen, list);
            list.remember("name", Group::new(), cell, |list| {
                let label = Area::around(Vec2::Y * (map.radius - 6.0), vec2(110.0, 22.0));
                list.add(
                    Text::new(label, texts::planet(planet), 16.0, INK)
                        .bold()
                        .centered()
                        .stroke(SPACE, 4.0),
                );
            });
        });
    }
}

pub fn large(planet: Planet, sight: &SpectatorSight, area: Area, list: &mut List) {
    // Larger dots, to be read from afar.
    const ZOOM: f32 = 1.5;
    let map = BasicMinimap { planet, radius: (area.size.y / 2.0 - 14.0) / ZOOM };
    list.add(panel(area));
    list.group(("large", planet), Group::new().at(area.center()).scaled(ZOOM), |list| {
        list.remember("ground", Group::new(), area, |list| map.ground(list));
        ships(map, &sight.planets[planet.index()], list);
    });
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
