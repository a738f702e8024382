//! What to do while the gates are shut, and for how long they are.

use super::layout::Layout;
use super::theme::*;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::sight::{Sight, Surroundings, View};
use space_stratego::draw::{Area, Group, List, Text};
use space_stratego::words::{Words, words};

pub fn draw(sight: &Sight, around: &Surroundings, layout: &Layout, list: &mut List) {
    let (Some(left), View::GameArea(_)) = (sight.overview.deployment, &around.view) else { return };
    let advice = match (sight.is_core_commander(), sight.overview.settings.extras.signals) {
        (true, true) => words!("stratego-deploy-captain"),
        (true, false) => words!("stratego-deploy-commander"),
        (false, _) => words!("stratego-deploy-crew"),
    };
    let area = layout.areas.game_area;
    let above_ship = { area }.cut_top(0.2 * area.size.y + 52.0);
    let room = layout.page.large_or_small(above_ship, layout.areas.prompt);
    list.share(
        "deployment",
        Group::new(),
        (left.seconds_left(), advice, room, layout.page),
        banner,
    );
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
