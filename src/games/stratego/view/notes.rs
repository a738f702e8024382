//! In a small format: all that a round has to say beside the status line, as one narrow column.

use glam::Vec2;

use super::layout::Layout;
use super::theme::*;
use super::{hints, signals, tally};
use crate::games::stratego::rules::Team;
use crate::games::stratego::sight::{Sight, Surroundings, View};
use space_stratego::draw::{Area, Color, Group, List, Text};
use space_stratego::words::Words;

const WIDEST: f32 = 230.0;
/// For the planet's name, in u.
const CAPTION_HEIGHT: f32 = 46.0;

pub fn draw(sight: &Sight, around: &Surroundings, layout: &Layout, list: &mut List) {
    let signal = signals::latest(sight).next().map(|(_, said)| signals::in_words(said));
    let (place, notes): (Area, Vec<_>) = match around.view {
        View::Minimap(_) => (layout.areas.solar_system, signal.into_iter().collect()),
        View::GameArea(_) => {
            let mut place = layout.page.body;
            place.cut_top(CAPTION_HEIGHT * layout.letterbox.scale());
            let left = Team::BOTH.map(|team| tally::left(team, sight.characters_left));
            let power = sight.power.map(|(power, left)| hints::power(power, left.seconds_left()));
            let keys = hints::keys_in_use(sight, layout).filter(|_| !layout.touch);
            let notes = left.into_iter().chain(power.map(|words| (words, GOLD)));
            let notes = notes.chain(signal.or_else(|| sight.feed.first().map(tally::feed_line)));
            (place.cut_left(WIDEST), notes.chain(keys.map(|it| (hints::keys(it), INK))).collect())
        }
    };
    list.remember("notes", Group::new(), (notes, place), column);
}

fn column((notes, place): (Vec<(Words, Color)>, Area), list: &mut List) {
    let mut column = list.flow(place, 2.0);
    for (words, ink) in notes {
        let at = |size: Vec2| column.cut_top(size.y).cut_left(size.x);
        plaque(Text::new(words, SMALL, ink).bold(), place.size.x, list, at);
    }
}
