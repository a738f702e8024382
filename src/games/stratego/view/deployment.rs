//! What to do while the gates are shut, and for how long they are.

use glam::{Vec2, vec2};

use super::card;
use super::layout::Layout;
use super::theme::*;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::sight::{Activity, Sight, Surroundings, View};
use crate::games::stratego::texts;
use space_stratego::draw::{Area, Group, List, Text};
use space_stratego::words::{Words, words};

pub fn draw(sight: &Sight, around: &Surroundings, layout: &Layout, list: &mut List) {
    let (Some(left), View::GameArea(_)) = (sight.overview.deployment, &around.view) else { return };
    let advice = match (sight.is_core_commander(), sight.overview.settings.extras.signals) {
        _ if let Some(twist) = sight.overview.twist => texts::twist_in_full(twist),
        _ if sight.activity == Activity::Scouting => words!("stratego-deploy-scout"),
        (true, true) => words!("stratego-deploy-captain"),
        (true, false) => words!("stratego-deploy-commander"),
        (false, _) => words!("stratego-deploy-crew"),
    };
    list.share(
        "deployment",
        Group::new(),
        (left.seconds_left(), advice, place(sight, layout), layout.page),
        banner,
    );
}

/// The most that the banner covers of the game area.
pub fn room(sight: &Sight, layout: &Layout) -> Option<Area> {
    const LARGEST: Vec2 = vec2(620.0, 72.0);
    sight.overview.deployment.map(|_| place(sight, layout).cut_bottom(LARGEST.y).at_most(LARGEST))
}

fn place(sight: &Sight, layout: &Layout) -> Area {
    let (area, mut prompt) = (layout.areas.game_area, layout.areas.prompt);
    if sight.activity == Activity::Scouting {
        prompt.cut_bottom(card::room(layout).size.y);
    }
    layout.page.large_or_small({ area }.cut_top(0.2 * area.size.y + 52.0), prompt)
}

/// At the bottom of `room`.
fn banner((seconds, advice, room, page): (u64, Words, Area, Page), list: &mut List) {
    let count = words!("stratego-deploy", seconds = seconds);
    let mut column = list.flow(room, NARROW_GAP);
    for text in [
        Text::new(advice, page.large_or_small(BODY, SMALL), INK),
        Text::new(count, page.large_or_small(26.0, BODY), GOLD).bold(),
    ] {
        plaque(text.centered(), room.size.x, list, |size| column.cut_bottom(size.y).at_most(size));
    }
}
