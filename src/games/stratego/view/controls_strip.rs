//! Between rounds: the planets in order, how the gates join them, and the keys.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::look::{self, Look, gate_color};
use super::theme::*;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::{Gate, Planet};
use crate::games::stratego::texts;
use space_stratego::draw::{Area, Flow, Group, List, Path, Rect, Text};
use space_stratego::words::{Words, words};

const KEY: f32 = 23.0;

pub fn draw(place: Area, list: &mut List) {
    let group = Group::new().at(place.center()).cached(place.size);
    list.share("controls", group, place.around_origin(), |whole, list| {
        list.add(panel(whole));
        let mut area = list.flow(whole.inset(12.0, 10.0), 8.0);
        keys(area.cut_bottom(50.0), list);
        gate_legend(&mut area, list);
        planets(area.rest, list);
    });
}

fn planets(area: Area, list: &mut List) {
    let mut row = area.inset(6.0, 0.0);
    let names = row.cut_bottom(24.0).columns(Planet::ALL.len());
    for ((planet, cell), name) in
        Planet::ALL.into_iter().zip(row.columns(Planet::ALL.len())).zip(names)
    {
        look::small_planet(planet, cell.center(), planet.radius() / 48.0, list);
        list.add(Text::new(texts::planet(planet), SMALL, INK).centered().within(name));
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

/// The legend takes the width that it needs from the right of `area`, if that leaves the planets enough.
fn gate_legend(area: &mut Flow, list: &mut List) {
    const MARK: f32 = 20.0;
    const AFTER_MARK: f32 = 6.0;
    let heading = Text::new(words!("stratego-gates-explained"), SMALL, SOFT_INK);
    let lines = Gate::BOTH.map(|gate| (gate, Text::new(texts::gate(gate), SMALL, INK)));
    let widths = lines.iter().map(|(_, text)| MARK + AFTER_MARK + list.width_of(text));
    let width = widths.fold(list.width_of(&heading), f32::max);
    if width > 0.4 * area.rest.size.x {
        return;
    }
    let mut column = list.flow(area.cut_right(width), 0.0);
    list.add(column.top(heading.at_least_high(24.0)));
    for ((gate, text), row) in lines.into_iter().zip(column.rest.rows(2)) {
        let mut row = list.flow(row, AFTER_MARK);
        list.add(Look::GateMark(gate).stamp().at(row.cut_left(MARK).center()));
        list.add(text.within(row.rest));
    }
}

fn keys(area: Area, list: &mut List) {
    const CLUSTER: f32 = 74.0;
    const MOUSE: f32 = 30.0;
    const BESIDE_PICTURE: f32 = 8.0;
    let two_lines = |what, other_keys| {
        vec![Text::new(what, 14.0, INK).bold(), Text::new(other_keys, SMALL, SOFT_INK)]
    };
    let flying = two_lines(words!("stratego-fly"), words!("stratego-fly-other-keys"));
    let aiming = two_lines(words!("stratego-aim"), words!("stratego-aim-other-keys"));
    let switches = [
        (words!("stratego-space-bar"), words!("stratego-minimap")),
        (Words::verbatim("C"), words!("stratego-cloak")),
        (Words::verbatim("M"), words!("stratego-sound")),
        (Words::verbatim("P"), words!("stratego-graphics")),
    ];
    let switches = switches.map(|(key, meaning)| (key, Text::new(meaning, SMALL, INK).centered()));

    let widest = |lines: &[Text]| lines.iter().map(|it| list.width_of(it)).fold(0.0, f32::max);
    let pictured =
        [CLUSTER + widest(&flying), MOUSE + widest(&aiming)].map(|it| it + BESIDE_PICTURE);
    let plain =
        switches.each_ref().map(|(key, text)| key_width(key, list).max(list.width_of(text)));
    // The last keys matter least, and are dropped when a language's words are too long.
    let spare = |count: usize| area.size.x - pictured.iter().chain(&plain[..count]).sum::<f32>();
    let count = (0..=plain.len()).rfind(|&count| spare(count) >= 0.0).unwrap_or(0);
    let mut row = list.flow(area, spare(count).max(0.0) / (count + 1) as f32);

    let mut cell = list.flow(row.cut_left(pictured[0]), BESIDE_PICTURE);
    let cluster = cell.cut_left(CLUSTER).center();
    for (key, x, y) in [("W", 0.0, -0.5), ("A", -1.0, 0.5), ("S", 0.0, 0.5), ("D", 1.0, 0.5)] {
        key_cap(Words::verbatim(key), cluster + (KEY + 2.0) * vec2(x, y), list);
    }
    list.add_all(list.flow(cell.rest, 2.0).stack(flying));

    let mut cell = list.flow(row.cut_left(pictured[1]), BESIDE_PICTURE);
    mouse(cell.cut_left(MOUSE).center(), list);
    list.add_all(list.flow(cell.rest, 2.0).stack(aiming));

    for ((key, meaning), width) in switches.into_iter().zip(plain).take(count) {
        let mut cell = row.cut_left(width);
        key_cap(key, cell.cut_top(30.0).center(), list);
        list.add(meaning.within(cell));
    }
}

fn key_text(key: &Words) -> Text {
    Text::new(key, 13.0, SPACE).bold().centered()
}

/// A letter's key is square.
fn key_width(key: &Words, list: &List) -> f32 {
    let width = list.width_of(&key_text(key));
    if width < KEY { KEY } else { width + 30.0 }
}

fn key_cap(key: Words, center: Vec2, list: &mut List) {
    let area = Area::around(center, vec2(key_width(&key, list), KEY));
    list.add(Rect::new(area).rounded(5.0).fill(SOFT_INK.mix(SPACE, 0.35)));
    let top = Area { size: area.size - vec2(0.0, 3.0), ..area };
    list.add(Rect::new(top).rounded(5.0).fill(INK.mix(SOFT_INK, 0.3)));
    list.add(key_text(&key).within(top));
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
