//! Between rounds: the planets in order, how the gates join them, and the keys.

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
        area.cut_bottom(12.0);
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
        look::small_planet(planet, cell.center(), planet.radius() / 55.0, list);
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

fn keys(area: Area, list: &mut List) {
    for ((key, meaning), mut cell) in texts::KEYS.into_iter().zip(area.columns(texts::KEYS.len())) {
        let cap =
            Area::around(cell.cut_top(28.0).center(), vec2(22.0 + 8.0 * key.len() as f32, 26.0));
        list.add(Rect::new(cap).rounded(6.0).fill(RAISED).stroke(SOFT_INK, 1.0));
        list.add(Text::new(cap, key, 14.0, INK).bold().centered());
        list.add(Text::new(cell, meaning, SMALL, SOFT_INK).centered());
    }
}
