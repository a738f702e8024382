//! The spectator's page and the replay in a small format. A team's players come up as a sheet.

use super::{notes, planets, stage, teams, timeline};
use crate::games::stratego::broadcast::Timeline;
use crate::games::stratego::controls::TeamSheet;
use crate::games::stratego::rules::Team;
use crate::games::stratego::sight::SpectatorSight;
use crate::games::stratego::view::theme::*;
use space_stratego::draw::{Area, Group, List};
use space_stratego::game::{Screen, Viewpoint};

const SIDE_WIDTH: f32 = 164.0;
const TEAM_HEIGHT: f32 = 48.0;

pub fn draw(
    sight: &SpectatorSight,
    replay: Option<Timeline>,
    screen: Screen,
    page: Page,
    list: &mut List,
) {
    let mut body = list.flow(page.body, NARROW_GAP);
    let (team_places, rows): (Vec<Area>, [Area; 2]) = match page.format {
        Format::Upright => {
            let teams = list.flow(body.cut_top(TEAM_HEIGHT), NARROW_GAP).columns(2).collect();
            let mut row = list.flow(body.cut_bottom(TARGET), NARROW_GAP);
            (teams, [row.cut_left(page.body.size.x / 2.0), row.rest])
        }
        _ => {
            let mut side = list.flow(body.cut_right(SIDE_WIDTH), NARROW_GAP);
            let teams = Team::BOTH.map(|_| side.cut_top(TEAM_HEIGHT)).into();
            let last = side.cut_bottom(TARGET);
            (teams, [side.cut_bottom(TARGET), last])
        }
    };
    let sheet = match screen.viewpoint {
        Viewpoint::Spectator(choice) => choice.and_then(|choice| choice.get::<TeamSheet>()),
        _ => None,
    };
    for (team, place) in Team::BOTH.into_iter().zip(team_places) {
        teams::tab(sight, team, sheet.is_some_and(|it| it.team == team), place, list);
    }
    list.remember("camera", Group::new(), (sight.focus, rows[1]), |(focus, place), list| {
        list.add(fit(notes::automatic_camera(focus, true), place, list))
    });
    match replay {
        Some(replay) => timeline::small(replay, body.cut_bottom(TARGET), rows[0], list),
        None => notes::small(sight, screen, rows[0], list),
    }
    if let Some(&sheet) = sheet {
        return teams::sheet(sight, sheet, body.rest, list);
    }
    let strip = body.cut_bottom((body.rest.size.x / 5.0).min(0.25 * body.rest.size.y).max(TARGET));
    stage::draw(sight, screen, body.rest, page, list);
    planets::strip(sight, strip, list);
}
