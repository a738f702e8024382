//! What a player with no ship can do in a round: pick a character, or else scout.

use super::card::Card;
use super::layout::Layout;
use crate::games::stratego::controls::PlayerAction;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::sight::{Activity, Sight, Surroundings, View};
use space_stratego::draw::List;
use space_stratego::words::{Words, words};

pub fn draw(sight: &Sight, around: &Surroundings, layout: &Layout, list: &mut List) {
    let (is_small, areas) = (layout.page.is_small(), &layout.areas);
    let watched = around.eye.pilot.filter(|&pilot| pilot != sight.me);
    let card = match (sight.activity, watched.and_then(|pilot| sight.overview.name(pilot))) {
        // In a small format the characters come up as a sheet.
        (Activity::Waiting, _) if is_small => return,
        (Activity::Scouting, _) if is_small && matches!(around.view, View::Minimap(_)) => return,
        (Activity::Waiting, watched) if sight.free_slots().next().is_some() => Card {
            prompt: words!("stratego-pick-on-the-left"),
            note: match watched {
                Some(_) => words!("stratego-through-commanders-eyes"),
                None => words!("stratego-ship-is-lost"),
            },
            button: pick_any(layout.touch),
        },
        (Activity::Scouting, Some(name)) => Card {
            prompt: words!("stratego-scouting", name = name),
            note: match sight.overview.settings.extras.signals {
                true if layout.touch => words!("stratego-scouts-signal-by-touch"),
                true => words!("stratego-scouts-signal"),
                false => words!("stratego-scouts-talk"),
            },
            button: (
                with_key(words!("stratego-watch-next"), layout.touch),
                PlayerAction::WatchNext,
            ),
        },
        _ => return,
    };
    // A scout needs the solar system, and someone who picks needs the ranks.
    let is_scout = sight.activity == Activity::Scouting;
    card.draw(
        around,
        if is_scout { areas.character_details } else { areas.solar_system },
        layout,
        list,
    );
}

pub fn pick_any(is_touch: bool) -> (Words, PlayerAction) {
    (with_key(words!("stratego-pick-any"), is_touch), PlayerAction::PickForMe)
}

fn with_key(label: Words, is_touch: bool) -> Words {
    if is_touch { label } else { words!("stratego-or-enter", label = label) }
}
