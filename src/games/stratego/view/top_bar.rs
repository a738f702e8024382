//! The two top corners: the room's code, and the host with the clock.

use super::theme::*;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::sight::Overview;
use crate::games::stratego::texts;
use space_stratego::draw::{Area, Group, List, Text};
use space_stratego::game::Screen;
use space_stratego::name::Name;
use space_stratego::time::Steps;
use space_stratego::words::words;

/// The clock gets the width of this time, so that nothing beside it moves.
const WIDEST_TIME: Steps = Steps::whole_seconds(88 * 60 + 48);

pub fn draw(overview: &Overview, screen: Screen, page: Page, list: &mut List) {
    let time = Steps::whole_seconds(overview.round_time.seconds_passed());
    let inputs = (screen.room_code, screen.host, time, overview.round_limit, page);
    list.share("top bar", Group::new(), inputs, |(code, host, time, limit, page), list| {
        list.share("code", Group::new(), (code, page), |(code, page), list| {
            room_code(code, page, list)
        });
        if page.is_small() {
            corner_clock(texts::clock(time, limit), page, list);
        } else {
            host_and_clock(host, time, limit, page.top_right, list);
        }
    });
}

fn host_and_clock(
    host: Option<&Name>,
    time: Steps,
    limit: Option<Steps>,
    area: Area,
    list: &mut List,
) {
    let clock = |time| Text::new(texts::clock(time, limit), HEADING, INK).bold().right_aligned();
    let mut row = list.flow(area.inset(4.0, 12.0), 4.0);
    lasting_text(row.right(clock(time).at_least_wide(list.width_of(&clock(WIDEST_TIME)))), list);
    if let Some(name) = host {
        let host = Text::new(words!("stratego-hosted-by", name = name), BODY, SOFT_INK);
        lasting_text(row.right(list.shrink(host, row.rest.size.x, SMALL).right_aligned()), list);
    }
}
