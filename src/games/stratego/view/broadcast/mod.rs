//! The spectator's page and the replay: a large view between the two teams, over the five planets.

mod notes;
mod planets;
mod small;
mod stage;
mod teams;
mod timeline;

use super::theme::*;
use crate::games::stratego::broadcast::Timeline;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::Team;
use crate::games::stratego::rules::tuning::GAME_AREA;
use crate::games::stratego::sight::SpectatorSight;
use crate::games::stratego::texts;
use space_stratego::draw::{Area, Group, List, Text};
use space_stratego::game::Screen;
use space_stratego::time::Steps;
use space_stratego::words::{Words, words};

const STRIP_HEIGHT: f32 = 112.0;
const NARROWEST_SIDE: f32 = 190.0;

/// Where the parts go.
struct Places {
    stage: Area,
    strip: Area,
    teams: [Area; 2],
    /// Under the teams: for a replay's buttons, or else for notes.
    corners: [Area; 2],
}

impl Places {
    fn new(page: Page) -> Self {
        let mut upper = page.body;
        let mut strip = upper.cut_bottom(STRIP_HEIGHT);
        upper.cut_bottom(GAP / 2.0);
        let stage = upper.inset(NARROWEST_SIDE + GAP, 0.0).fit(GAME_AREA);
        let side = (upper.size.x - stage.size.x) / 2.0 - GAP;
        let corners = [strip.cut_left(side), strip.cut_right(side)];
        Self {
            stage,
            teams: [upper.cut_left(side), upper.cut_right(side)],
            corners,
            strip: strip.inset(GAP, 0.0),
        }
    }
}

pub fn draw_live(
    sight: &SpectatorSight,
    delay: Steps,
    screen: Screen,
    page: Page,
    list: &mut List,
) {
    let note = match delay.seconds_left() {
        0 => words!("watch-live"),
        seconds => words!("watch-behind", seconds = seconds),
    };
    if sight.goes_on_in.is_some() {
        list.set_pace(0.0);
    }
    top_bar(sight, (note, sight.overview.round_limit), page, list);
    if page.is_small() {
        return small::draw(sight, None, screen, page, list);
    }
    let places = Places::new(page);
    teams_and_stage(sight, screen, &places, page, list);
    planets::strip(sight, places.strip, list);
    notes::draw(sight, screen, places.corners, list);
}

pub fn draw_replay(
    sight: &SpectatorSight,
    replay: Timeline,
    screen: Screen,
    page: Page,
    list: &mut List,
) {
    let screen = Screen { join_link: None, ..screen };
    top_bar(sight, (words!("replay"), Some(replay.length)), page, list);
    if page.is_small() {
        return small::draw(sight, Some(replay), screen, page, list);
    }
    let mut places = Places::new(page);
    teams_and_stage(sight, screen, &places, page, list);
    timeline::draw(
        replay,
        sight.focus,
        places.strip.cut_top(timeline::HEIGHT),
        places.corners,
        list,
    );
    planets::strip(sight, places.strip, list);
}

fn top_bar(
    sight: &SpectatorSight,
    (note, end): (Words, Option<Steps>),
    page: Page,
    list: &mut List,
) {
    let time = Steps::whole_seconds(sight.overview.round_time.seconds_passed());
    list.remember(
        "top bar",
        Group::new(),
        (page, note, time, end),
        |(page, note, time, end), list| {
            if page.is_small() {
                corner_note(note, page, list);
                return corner_clock(texts::clock(time, end), page, list);
            }
            list.add(Text::new(note, 22.0, SOFT_INK).bold().within(page.top_left.inset(4.0, 6.0)));
            let clock = Text::new(texts::clock(time, end), 32.0, INK).bold().right_aligned();
            list.add(clock.within(page.top_right.inset(4.0, 2.0)));
        },
    );
    status_line(stage::message(sight), StatusSize::ForProjector, page, list);
}

fn teams_and_stage(
    sight: &SpectatorSight,
    screen: Screen,
    places: &Places,
    page: Page,
    list: &mut List,
) {
    for (team, area) in Team::BOTH.into_iter().zip(places.teams) {
        teams::draw(sight, team, area, list);
    }
    stage::draw(sight, screen, places.stage, page, list);
}
