//! Between rounds: the planets in order, how the gates join them, and the keys.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::Layout;
use super::look::{self, Look, gate_color};
use super::theme::*;
use crate::draw::{Area, Group, List, Path, Rect, Text};
use crate::stratego::rules::{Gate, Planet};
use crate::stratego::texts;

pub fn draw(layout: &Layout, list: &mut List) {
    let place = layout.controls;
    list.remember("controls", Group::new().at(place.center()).cached(place.size), place, |list| {
        let whole = Area::around(Vec2::ZERO, place.size);
        list.add(panel(whole));
        let mut area = whole.inset(12.0, 10.0);
        keys(area.cut_bottom(50.0), list);
        area.cut_bottom(8.0);
        gate_legend(area.cut_right(196.0), list);
        planets(area, list);
    });
}

fn planets(area: Area, list: &mut List) {
    let mut row = area.inset(12.0, 0.0);
    let names = row.cut_bottom(24.0).columns(Planet::ALL.len());
    for ((planet, cell), name) in
        Planet::ALL.into_iter().zip(row.columns(Planet::ALL.len())).zip(names)
    {
        look::small_planet(planet, cell.center(), planet.radius() / 48.0, list);
        list.add(Text::new(name, texts::planet(planet), SMALL, INK).centered());
    }
    // One more pair than there are gaps, as the ends of the row are joined too.
    for gap in 0..=Planet::ALL.len() {
        let middle =
            vec2(row.corner.x + row.size.x * gap as f32 / Planet::ALL.len() as f32, row.center().y);
        for (gate, way) in [(Gate::Up, 1.0), (Gate::Down, -1.0)] {
            let arrow = [(-6.0, 0.0), (6.0, 0.0), (2.0, -4.0), (6.0, 0.0), (2.0, 4.0)]
                .map(|(x, y)| vec2(x * way, y));
            list.add(
                Path::line(arrow).at(middle - vec2(0.0, 8.0 * way)).stroke(gate_color(gate), 2.0),
            );
        }
    }
}

fn gate_legend(mut area: Area, list: &mut List) {
    area.cut_left(8.0);
    list.add(Text::new(area.cut_top(24.0), texts::GATES_EXPLAINED, SMALL, SOFT_INK));
    for (gate, mut row) in Gate::BOTH.into_iter().zip(area.rows(2)) {
        list.add(Look::GateMark(gate).stamp().at(row.cut_left(20.0).center()));
        row.cut_left(6.0);
        list.add(Text::new(row, texts::gate(gate), SMALL, INK));
    }
}

fn keys(mut area: Area, list: &mut List) {
    let spare = (area.size.x - 526.0) / 3.0;
    let mut flying = area.cut_left(164.0 + spare);
    let cluster = flying.cut_left(74.0).center();
    for (key, x, y) in [("W", 0.0, -0.5), ("A", -1.0, 0.5), ("S", 0.0, 0.5), ("D", 1.0, 0.5)] {
        key_cap(key, Area::around(cluster + 25.0 * vec2(x, y), Vec2::splat(23.0)), list);
    }
    two_lines(texts::FLY, flying, list);

    let mut aiming = area.cut_left(120.0 + spare);
    mouse(aiming.cut_left(30.0).center(), list);
    two_lines(texts::AIM_AND_SHOOT, aiming, list);

    let space = (area.cut_left(74.0 + spare), ("Space", texts::MINIMAP));
    for (mut cell, (key, meaning)) in
        [space].into_iter().chain(area.columns(3).zip(texts::SWITCHES))
    {
        key_cap(
            key,
            Area::around(cell.cut_top(30.0).center(), vec2(12.0 + 12.0 * key.len() as f32, 23.0)),
            list,
        );
        list.add(Text::new(cell, meaning, SMALL, INK).centered());
    }
}

fn key_cap(key: &str, area: Area, list: &mut List) {
    list.add(Rect::new(area).rounded(5.0).fill(SOFT_INK.mix(SPACE, 0.35)));
    let top = Area { size: area.size - vec2(0.0, 3.0), ..area };
    list.add(Rect::new(top).rounded(5.0).fill(INK.mix(SOFT_INK, 0.3)));
    list.add(Text::new(top, key, 13.0, SPACE).bold().centered());
}

fn mouse(center: Vec2, list: &mut List) {
    list.add(
        Rect::new(Area::around(center, vec2(28.0, 42.0)))
            .rounded(14.0)
            .fill(INK.mix(SOFT_INK, 0.3)),
    );
    let left_button = (0..=6)
        .map(|part| Vec2::from_angle(PI * (1.0 + part as f32 / 12.0)) * 14.0 - vec2(0.0, 7.0));
    list.add(
        Path::polygon(left_button.chain([vec2(0.0, -2.0), vec2(-14.0, -2.0)]))
            .at(center)
            .fill(FIRE),
    );
    for line in [[vec2(0.0, -21.0), vec2(0.0, -2.0)], [vec2(-14.0, -2.0), vec2(14.0, -2.0)]] {
        list.add(Path::line(line).at(center).stroke(SPACE, 1.5));
    }
}

fn two_lines([first, second]: [&str; 2], mut area: Area, list: &mut List) {
    area.cut_left(8.0);
    let mut area = area.inset(0.0, 6.0);
    list.add(Text::new(area.cut_top(20.0), first, 14.0, INK).bold());
    list.add(Text::new(area, second, SMALL, SOFT_INK));
}
