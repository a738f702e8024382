//! In a small format: all that a round has to say beside the status line, as one narrow column.

use glam::Vec2;

use super::hints::{self, Keys};
use super::layout::Layout;
use super::theme::*;
use super::{signals, tally};
use crate::games::stratego::controls::Hands;
use crate::games::stratego::rules::Team;
use crate::games::stratego::sight::{Sight, Surroundings, View};
use space_stratego::draw::{Area, Color, Group, List, Text};
use space_stratego::words::Words;

const WIDEST: f32 = 230.0;
/// For the planet's name, in u.
const CAPTION_HEIGHT: f32 = 46.0;

pub fn draw(sight: &Sight, around: &Surroundings, hands: Hands, layout: &Layout, list: &mut List) {
    let signal = signals::latest(sight).next().map(|(_, said)| signals::in_words(said));
    let (place, notes): (Area, Vec<_>) = match around.view {
        View::Minimap(_) => (layout.areas.solar_system, signal.into_iter().collect()),
        View::GameArea(_) => {
            let left = Team::BOTH.map(|team| tally::left(team, sight.characters_left));
            let power = sight.power.map(|(power, left)| hints::power(power, left.seconds_left()));
            let keys = Keys::to_tell(sight, hands, layout).map(|keys| (keys.in_words(), INK));
            let notes =
                left.into_iter().chain(tally::Standing::all(sight).map(tally::Standing::in_words));
            let notes = notes.chain(power.map(|words| (words, GOLD)));
            let notes = notes.chain(signal.or_else(|| sight.feed.first().map(tally::feed_line)));
            (column_place(layout), notes.chain(keys).collect())
        }
    };
    list.remember("notes", Group::new(), (notes, place), column);
}

/// What the notes cover of the game area, if each has as many lines as it may.
pub fn room(sight: &Sight, hands: Hands, layout: &Layout) -> Area {
    const LINE: f32 = 22.0;
    let has_news = !sight.signals.is_empty() || !sight.feed.is_empty();
    let keys = Keys::to_tell(sight, hands, layout).map_or(0, Keys::count);
    let more = tally::Standing::all(sight).count()
        + usize::from(sight.power.is_some())
        + 2 * usize::from(has_news)
        + keys;
    let width = if more == 0 { WIDEST / 2.0 } else { WIDEST };
    column_place(layout).cut_top(LINE * (2 + more) as f32).cut_left(width)
}

fn column_place(layout: &Layout) -> Area {
    let mut place = layout.page.body;
    place.cut_top(CAPTION_HEIGHT * layout.letterbox.scale());
    place.cut_left(WIDEST)
}

fn column((notes, place): (Vec<(Words, Color)>, Area), list: &mut List) {
    let mut column = list.flow(place, 2.0);
    for (words, ink) in notes {
        let at = |size: Vec2| column.cut_top(size.y).cut_left(size.x);
        plaque(Text::new(words, SMALL, ink).bold(), place.size.x, list, at);
    }
}
