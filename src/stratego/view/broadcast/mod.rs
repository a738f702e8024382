//! The spectator's page and the replay: a large view between the two teams, over the five planets.

mod planets;
mod stage;
mod teams;
mod timeline;

pub use self::timeline::share_of_timeline;
use super::theme::*;
use super::{Layout, status};
use crate::draw::{Area, Group, List, Text};
use crate::game::Screen;
use crate::stratego::broadcast::Timeline;
use crate::stratego::rules::Team;
use crate::stratego::rules::tuning::GAME_AREA;
use crate::stratego::sight::SpectatorSight;
use crate::stratego::texts;
use crate::time::Steps;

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
    fn new(layout: &Layout) -> Self {
        let mut upper = layout.body;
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
    layout: &Layout,
    list: &mut List,
) {
    let places = Places::new(layout);
    let heading = (&*texts::watch::behind(delay), sight.overview.settings.time_limit);
    draw(sight, heading, screen, &places, layout, list);
    planets::strip(sight, places.strip, list);
    stage::notes(sight, screen, places.corners, list);
}

pub fn draw_replay(
    sight: &SpectatorSight,
    replay: Timeline,
    screen: Screen,
    layout: &Layout,
    list: &mut List,
) {
    let mut places = Places::new(layout);
    let heading = (texts::watch::REPLAY, Some(replay.length));
    draw(sight, heading, Screen { join_link: None, ..screen }, &places, layout, list);
    timeline::draw(
        replay,
        sight.focus,
        places.strip.cut_top(timeline::HEIGHT),
        places.corners,
        list,
    );
    planets::strip(sight, places.strip, list);
}

fn draw(
    sight: &SpectatorSight,
    (note, end): (&str, Option<Steps>),
    screen: Screen,
    places: &Places,
    layout: &Layout,
    list: &mut List,
) {
    let overview = &sight.overview;
    let time = (overview.round_time.seconds_passed(), end);
    list.remember("top bar", Group::new(), (layout.screen, note, time), |list| {
        list.add(Text::new(layout.room.inset(4.0, 6.0), note, 22.0, SOFT_INK).bold());
        let clock = texts::clock(overview.round_time, end);
        list.add(Text::new(layout.host.inset(4.0, 2.0), clock, 32.0, INK).bold().right_aligned());
    });
    for (team, area) in Team::BOTH.into_iter().zip(places.teams) {
        teams::draw(sight, team, area, list);
    }
    stage::draw(sight, screen, places.stage, list);
    status::draw(stage::message(sight), 19.5, layout, list);
}
