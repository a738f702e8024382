//! What a live spectator has under the two teams.

use crate::draw::{Area, Button, Group, Link, List, Text};
use crate::game::Screen;
use crate::stratego::sight::{Focus, SpectatorSight};
use crate::stratego::view::theme::*;
use crate::words::words;

const FIRST_LINE: f32 = 44.0;

pub fn draw(sight: &SpectatorSight, screen: Screen, corners: [Area; 2], list: &mut List) {
    let replay = screen.replay_address.filter(|_| sight.overview.round > 0);
    list.remember(
        "notes",
        Group::new(),
        (corners, sight.focus, sight.overview.score.draws, replay),
        notes,
    );
}

pub fn automatic_camera(focus: Focus) -> Button {
    Button::new(words!("watch-automatic"), BODY, Focus::Automatic).chosen(focus == Focus::Automatic)
}

fn notes((corners, focus, draws, replay): ([Area; 2], Focus, u32, Option<&str>), list: &mut List) {
    let [mut left, mut right] = corners.map(|corner| list.flow(corner, 0.0));
    left.cut_top(2.0 * GAP);
    list.add(left.top(automatic_camera(focus).at_least_high(FIRST_LINE)));
    list.add(Text::new(words!("watch-hint"), SMALL, SOFT_INK).centered().within(left.rest));

    right.cut_top(2.0 * GAP);
    let draws = Text::new(words!("watch-draws", count = draws), 22.0, SOFT_INK).bold().centered();
    list.add(right.top(draws.at_least_high(FIRST_LINE)));
    if let Some(address) = replay {
        let link = Link::new(words!("replay-last-round"), BODY, address).fill(SOFT_INK);
        list.add(link.within(right.rest.inset(GAP, 8.0)));
    }
}
