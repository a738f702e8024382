//! The team's signals: the buttons that send them, the latest as words, and beacons on the maps.

use glam::{Vec2, vec2};

use super::layout::Layout;
use super::look::{Look, phrase_color};
use super::theme::*;
use crate::games::stratego::controls::PlayerAction;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::{Phrase, Planet, Tactic};
use crate::games::stratego::sight::{Sight, SignalSight, Surroundings, View};
use crate::games::stratego::texts;
use space_stratego::draw::{Area, Button, Color, Group, List, Text};
use space_stratego::name::Name;
use space_stratego::words::{Words, words};

const LINES: usize = 2;

pub fn draw(sight: &Sight, layout: &Layout, list: &mut List) {
    if !sight.overview.settings.extras.signals {
        return;
    }
    let (phrases, standing) = (Phrase::spoken(sight.is_core_commander()), sight.tactic);
    let inputs = (layout.areas.under_characters, layout.page, phrases, standing, sight.may_signal);
    list.share("signal buttons", Group::new(), inputs, buttons);
    if layout.page.is_small() {
        return;
    }
    let is_on_map = matches!(sight.surroundings, Some(Surroundings { view: View::Minimap(_), .. }));
    let area = if is_on_map { layout.areas.solar_system } else { layout.areas.game_area };
    let top = vec2(area.center().x, area.corner.y + 20.0);
    list.group("signal lines", Group::new().at(top), |list| {
        for (line, (news, said)) in latest(sight).take(LINES).enumerate() {
            let place = Group::new().at(vec2(0.0, 29.0 * line as f32));
            list.share((news.from, news.sent), place, said, |said, list| {
                let (words, ink) = in_words(said);
                let text = Text::new(words, BODY, ink).bold();
                pill(text, list, |width| Area::around(Vec2::ZERO, vec2(width, 26.0)));
            });
        }
    });
}

/// What [`draw`] covers of the game area: the buttons in a small format, and else the latest lines.
pub fn room(sight: &Sight, layout: &Layout) -> Option<Area> {
    const WIDEST_LINE: f32 = 420.0;
    if layout.page.is_small() {
        return sight.overview.settings.extras.signals.then_some(layout.areas.under_characters);
    }
    let height = 6.0 + 29.0 * sight.signals.len().min(LINES) as f32;
    let top = { layout.areas.game_area }.cut_top(height);
    (!sight.signals.is_empty()).then(|| top.at_most(vec2(WIDEST_LINE, height)))
}

/// Who said what, of which planet.
type Said<'a> = (&'a Name, Phrase, Planet);

/// Newest first.
pub fn latest(sight: &Sight) -> impl Iterator<Item = (&SignalSight, Said<'_>)> {
    let mut latest: Vec<&SignalSight> = sight.signals.iter().rev().collect();
    // Several teammates often report the same thing at once.
    latest.dedup_by_key(|news| (news.signal.phrase, news.signal.planet));
    latest.into_iter().filter_map(|news| {
        Some((news, (sight.overview.name(news.from)?, news.signal.phrase, news.signal.planet)))
    })
}

/// A button that is disabled gives the focus back to the game.
fn buttons(
    (mut area, page, phrases, standing, may_signal): (Area, Page, [Phrase; 3], Tactic, bool),
    list: &mut List,
) {
    let places: Vec<Area> = match page.is_small() {
        true => {
            // The first button is the widest, as it has the longest words.
            let mut row = list.flow(area, NARROW_GAP);
            [row.cut_left(0.38 * area.size.x)].into_iter().chain(row.columns(2)).collect()
        }
        false => {
            let places = [area.cut_top(area.size.y / 2.0)].into_iter().chain(area.columns(2));
            places.map(|place| place.inset(2.0, 2.0)).collect()
        }
    };
    for (index, (phrase, place)) in phrases.into_iter().zip(places).enumerate() {
        let label =
            words!("stratego-signal-button", key = index + 1, phrase = texts::phrase(phrase));
        let button = Button::new(label, 14.0, PlayerAction::Say(index)).fill(phrase_color(phrase));
        let button = match phrase {
            Phrase::Order(tactic) => button.chosen(tactic == standing),
            _ => button,
        };
        list.add(fit(button.enabled(may_signal), place, list));
    }
}

pub fn in_words((name, phrase, planet): Said) -> (Words, Color) {
    let (said, planet) = (texts::phrase(phrase), texts::planet(planet));
    let words = match phrase {
        Phrase::Order(Tactic::Attack | Tactic::Split) => {
            words!("stratego-order", name = name, order = said)
        }
        _ => words!("stratego-signal", name = name, phrase = said, planet = planet),
    };
    (words, phrase_color(phrase))
}

/// On a picture of the planet at `map_scale`.
pub fn beacons(
    signals: &[SignalSight],
    planet: Planet,
    scale: f32,
    map_scale: f32,
    list: &mut List,
) {
    for news in signals.iter().filter(|news| news.points_at(planet)) {
        let beacon =
            Look::Beacon(news.signal.phrase).stamp().at((news.signal.position * map_scale).round());
        list.add_keyed((news.from, news.sent), beacon.scaled(scale));
    }
}
