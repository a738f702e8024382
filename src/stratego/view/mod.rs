//! The screen: a sight in, shapes out. Each area of it has its file.

mod art;
mod background;
mod broadcast;
mod character_details;
mod character_selection;
mod controls_strip;
mod decorative_stars;
mod enemies;
mod game_area;
mod layout;
mod look;
mod minimap;
mod postcards;
mod signals;
mod solar_system;
mod start_screen;
mod statistics;
pub mod status;
mod theme;
mod top_bar;
mod touch;

use glam::Vec2;

pub use art::Postcard;
pub use broadcast::share_of_timeline;
pub use layout::Layout;
use look::Brush;
pub use start_screen::{StartRefusal, StartScreen};
pub use theme::team_color;

use super::broadcast::Timeline;
use super::controls::Hands;
use super::rules::Planet;
use super::sight::{Overview, Sight, SpectatorSight, Surroundings, View};
use crate::draw::{Group, Image, List};
use crate::game::Screen;
use crate::time::Steps;

#[derive(Clone, Copy)]
pub enum Viewer<'a> {
    /// On the start screen.
    Newcomer {
        overview: &'a Overview,
        own: &'a StartScreen,
    },
    /// `undecided` people are still on the start screen.
    Player {
        sight: &'a Sight,
        hands: Hands,
        undecided: usize,
    },
    Spectator {
        sight: &'a SpectatorSight,
        delay: Steps,
    },
    Replay {
        sight: &'a SpectatorSight,
        timeline: Timeline<'a>,
    },
}

pub fn draw(viewer: Viewer, screen: Screen, list: &mut List) {
    let layout = &Layout::new(screen.window, screen.preferences);
    let brush = layout.brush;
    // The start screen is to come up at once, and needs none of them.
    let is_newcomer = matches!(viewer, Viewer::Newcomer { .. });
    // Hidden, so that no frame looks through them.
    list.share("stencils", Group::new().shown(false), (brush, is_newcomer), |list| {
        if !is_newcomer {
            look::stencils(brush, list);
        }
    });
    list.group("screen", Group::new().scaled(layout.scale), |list| {
        background::draw(layout.screen, brush, list);
        if !is_newcomer {
            list.share("downloads", Group::new().cached(Vec2::ONE), brush, |list| {
                downloads(brush, list)
            });
        }
        match viewer {
            Viewer::Newcomer { overview, own } => {
                start_screen::draw(overview, own, screen, layout, list);
                top_bar::draw(overview, screen, layout, list);
            }
            Viewer::Player { sight, hands, undecided } => {
                player_screen(sight, hands, undecided, screen, layout, list);
                top_bar::draw(&sight.overview, screen, layout, list);
            }
            Viewer::Spectator { sight, delay } => {
                broadcast::draw_live(sight, delay, screen, layout, list)
            }
            Viewer::Replay { sight, timeline } => {
                broadcast::draw_replay(sight, timeline, screen, layout, list)
            }
        }
    });
}

/// The place that the minimap or the solar system shows at this point of the window.
pub fn place_on_maps(point: Vec2, window: Vec2, sight: &Sight) -> Option<(Planet, Vec2)> {
    let Some(Surroundings { eye, view: View::Minimap(map) }) = &sight.surroundings else {
        return None;
    };
    let layout = &Layout::new(window, Default::default());
    let point = point / layout.scale;
    minimap::place_at(point, eye, layout)
        .or_else(|| solar_system::place_at(point, &map.bodies, layout))
}

fn player_screen(
    sight: &Sight,
    hands: Hands,
    undecided: usize,
    screen: Screen,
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
    if let Some((eye, view)) = view {
        game_area::draw(sight, eye, view, hands.aims_with_pointer, layout, list);
        if let View::Minimap(map) = view {
            minimap::draw_own_planet(eye, map, &sight.signals, layout, list);
            solar_system::draw(&map.bodies, eye, &sight.signals, layout, list);
        }
        signals::draw(sight, layout, list);
        if layout.touch {
            list.group("touch", Group::new(), |list| {
                touch::draw(sight, hands.thumbs, layout, list)
            });
        }
    } else {
        controls_strip::draw(layout, list);
        let replay = screen.replay_address.filter(|_| sight.overview.round_time > Steps(0));
        statistics::draw(sight, undecided, replay, layout, list);
    }
    status::sound(sight, list);
    status::draw(status::for_player(sight), 17.0, layout, list);
}

/// Names every file that a round needs, so that they load during setup. As everyone fetches all
/// of them, no request tells where a ship is or what it is.
fn downloads(brush: Brush, list: &mut List) {
    for name in ["effects", "extras"].into_iter().chain(Planet::ALL.map(art::planet_name)) {
        brush.image(Image::new(format!("{name}.webp"), Vec2::ZERO), list, |_| {});
    }
}
