//! The spectator's screen: all five planets, between the two teams.

use glam::{Vec2, vec2};

use super::look::Look;
use super::minimap::BasicMinimap;
use super::theme::*;
use super::{Layout, statistics, status};
use crate::draw::{Area, Group, List, Text};
use crate::stratego::rules::{Phase, Planet, Team};
use crate::stratego::sight::{PlanetSight, SpectatorSight};
use crate::stratego::texts;

pub fn draw(sight: &SpectatorSight, delayed: bool, layout: &Layout, list: &mut List) {
    let overview = &sight.overview;
    let mut middle = layout.body;
    let sides = [middle.cut_left(190.0), middle.cut_right(190.0)];
    let mut middle = middle.inset(GAP, 0.0);
    let footer = middle.cut_bottom(22.0);
    list.remember(
        "teams",
        Group::new(),
        (layout.screen, overview.score, &overview.members, delayed),
        |list| {
            for (team, side) in Team::BOTH.into_iter().zip(sides) {
                list.add(panel(side));
                statistics::team_column(overview, team, None, side.inset(14.0, 10.0), list);
            }
            let note = format!(
                "{}  ·  {} {}",
                texts::watching(delayed),
                texts::DRAWS,
                overview.score.draws
            );
            list.add(Text::new(footer, note, BODY, SOFT_INK).centered());
        },
    );

    // Three planets above and two below, so that the way up zigzags from left to right.
    let zigzag = middle.fit(vec2(3.0, 1.92));
    let cell = zigzag.size.x / 3.0;
    for (planet, seen) in Planet::ALL.into_iter().zip(&sight.planets) {
        let index = planet.index();
        let center = zigzag.corner + cell * vec2(0.5 + 0.5 * index as f32, [0.5, 1.42][index % 2]);
        let radius = cell * (0.25 + 0.22 * planet.radius() / Planet::Desert.radius());
        list.group(planet, Group::new().at(center), |list| {
            live_planet(BasicMinimap { planet, radius }, seen, list)
        });
    }

    if let Phase::Finished { outcome, .. } = &overview.phase {
        status::draw_result(outcome, Area::around(middle.center(), vec2(640.0, 170.0)), list);
    }
    status::draw(status::for_anyone(overview), layout, list);
}

fn live_planet(map: BasicMinimap, seen: &PlanetSight, list: &mut List) {
    list.remember("ground", Group::new(), map.radius.to_bits(), |list| {
        map.ground(list);
        let label = Area::around(Vec2::Y * (map.radius - 6.0), vec2(120.0, 24.0));
        list.add(
            Text::new(label, texts::planet(map.planet), HEADING, INK)
                .bold()
                .centered()
                .stroke(SPACE, 4.0),
        );
    });
    map.dots(&seen.dots, None, list);
    for explosion in &seen.explosions {
        list.add_keyed(
            explosion.identity,
            Look::Effect(explosion.kind).stamp().at(explosion.position * map.scale()).scaled(0.3),
        );
    }
}
