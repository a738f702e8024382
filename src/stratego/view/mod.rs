//! The screen: a sight in, shapes out. Each area of it has its file.

mod background;
mod character_details;
mod character_selection;
mod controls_strip;
mod game_area;
mod layout;
mod look;
mod minimap;
mod solar_system;
mod spectator;
mod start_screen;
mod statistics;
pub mod status;
mod theme;
mod top_bar;

pub use layout::Layout;
pub use start_screen::StartRefusal;

use super::sight::{Overview, Sight, SpectatorSight, View};
use crate::draw::{Group, List};
use crate::game::Screen;

#[derive(Clone, Copy)]
pub enum Viewer<'a> {
    /// On the start screen.
    Newcomer {
        overview: &'a Overview,
        refusal: Option<StartRefusal>,
    },
    /// `undecided` people are still on the start screen.
    Player {
        sight: &'a Sight,
        aims_with_pointer: bool,
        undecided: usize,
    },
    Spectator {
        sight: &'a SpectatorSight,
        delayed: bool,
    },
}

pub fn draw(viewer: Viewer, screen: Screen, list: &mut List) {
    let layout = &Layout::new(screen.window);
    list.remember("stencils", Group::new(), (), look::stencils);
    list.group("screen", Group::new().scaled(layout.scale), |list| {
        background::draw(layout, matches!(viewer, Viewer::Newcomer { .. }), list);
        let overview = match viewer {
            Viewer::Newcomer { overview, refusal } => {
                start_screen::draw(overview, refusal, screen.room_code, layout, list);
                overview
            }
            Viewer::Player { sight, aims_with_pointer, undecided } => {
                player_screen(sight, aims_with_pointer, undecided, layout, list);
                &sight.overview
            }
            Viewer::Spectator { sight, delayed } => {
                spectator::draw(sight, delayed, layout, list);
                &sight.overview
            }
        };
        top_bar::draw(overview, screen, layout, list);
    });
}

fn player_screen(
    sight: &Sight,
    aims_with_pointer: bool,
    undecided: usize,
    layout: &Layout,
    list: &mut List,
) {
    let view =
        sight.surroundings.as_ref().map(|surroundings| (&surroundings.eye, &surroundings.view));
    character_selection::draw(sight, layout, list);
    // Kept with the painter while the game area covers it, as players switch back and forth a lot.
    character_details::draw(
        sight.team,
        !matches!(view, Some((_, View::GameArea(_)))),
        layout,
        list,
    );
    match view {
        Some((eye, View::GameArea(area))) => {
            game_area::draw(sight, eye, area, aims_with_pointer, layout, list);
        }
        Some((eye, View::Minimap(map))) => {
            minimap::draw_own_planet(eye, &map.dots, layout, list);
            solar_system::draw(&map.bodies, eye, layout, list);
        }
        None => {
            controls_strip::draw(layout, list);
            statistics::draw(sight, undecided, layout, list);
        }
    }
    status::draw(status::for_player(sight), layout, list);
}
