//! The team's signals: the buttons that send them, the latest as words, and beacons on the maps.

use glam::{Vec2, vec2};

use super::Layout;
use super::look::{Look, phrase_color};
use super::theme::*;
use crate::draw::{Area, Button, Group, List, Rect, Text};
use crate::stratego::controls::Control;
use crate::stratego::rules::{Phrase, Planet};
use crate::stratego::sight::{Sight, SignalSight, Surroundings, View};
use crate::stratego::texts;

pub const BUTTONS_HEIGHT: f32 = 60.0;
const LINES: usize = 3;

pub fn have_buttons(sight: &Sight) -> bool {
    sight.overview.settings.extras.signals && sight.surroundings.is_some()
}

pub fn draw(sight: &Sight, layout: &Layout, list: &mut List) {
    if !have_buttons(sight) {
        return;
    }
    // A button that is disabled gives the focus back to the game.
    list.remember("signal buttons", Group::new(), (layout.screen, sight.may_signal), |list| {
        let mut area = layout.character_selection.inset(6.0, 5.0).cut_bottom(BUTTONS_HEIGHT);
        let places = [area.cut_top(BUTTONS_HEIGHT / 2.0)].into_iter().chain(area.columns(2));
        for ((number, phrase), place) in (1..).zip(Phrase::SPOKEN).zip(places) {
            let button = Button::new(
                place.inset(2.0, 2.0),
                Control::Say(phrase).id(),
                format!("{number} · {}", texts::phrase(phrase)),
                14.0,
            );
            list.add(button.fill(phrase_color(phrase)).enabled(sight.may_signal));
        }
    });
    let is_on_map = matches!(sight.surroundings, Some(Surroundings { view: View::Minimap(_), .. }));
    let area = if is_on_map { layout.solar_system } else { layout.game_area };
    let top = vec2(area.center().x, area.corner.y + 20.0);
    list.group("signal lines", Group::new().at(top), |list| {
        for (line, news) in sight.signals.iter().rev().take(LINES).enumerate() {
            let Some(name) = sight.overview.name(news.from) else { continue };
            let place = Group::new().at(vec2(0.0, 29.0 * line as f32));
            list.remember((news.from, news.sent), place, name, |list| {
                let words = texts::signal(name, news.signal.phrase, news.signal.planet);
                let size = vec2(30.0 + 8.6 * words.chars().count() as f32, 26.0);
                let (area, ink) =
                    (Area::around(Vec2::ZERO, size), phrase_color(news.signal.phrase));
                list.add(Rect::new(area).rounded(13.0).fill(SPACE.alpha(0.8)));
                list.add(Text::new(area, words, BODY, ink).bold().centered());
            });
        }
    });
}

/// On a picture of the planet at `map_scale`.
pub fn beacons(
    signals: &[SignalSight],
    planet: Planet,
    scale: f32,
    map_scale: f32,
    list: &mut List,
) {
    for news in signals.iter().filter(|news| news.signal.planet == planet) {
        let beacon =
            Look::Beacon(news.signal.phrase).stamp().at((news.signal.position * map_scale).round());
        list.add_keyed((news.from, news.sent), beacon.scaled(scale));
    }
}
