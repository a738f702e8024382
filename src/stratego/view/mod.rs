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
mod ground_text;
mod help;
mod hints;
mod layout;
mod look;
mod minimap;
mod postcards;
mod result;
mod ships;
mod signals;
mod solar_system;
mod start_screen;
mod statistics;
pub mod status;
mod theme;
mod top_bar;
mod touch;

use glam::Vec2;

pub use self::decorative_stars::Supernovas;
pub use self::layout::Layout;
use self::look::Brush;
pub use self::theme::team_color;
use super::broadcast::Timeline;
use super::controls::{Hands, OwnShip};
use super::rules::Planet;
use super::sight::{Overview, Sight, SpectatorSight, View};
use crate::draw::{Group, Image, List, Reach};
use crate::game::{Newcomer, Screen};
use crate::time::Steps;

#[derive(Clone, Copy)]
pub enum Showing<'a> {
    StartScreen {
        overview: &'a Overview,
        newcomer: Newcomer<'a>,
        supernovas: Option<&'a Supernovas>,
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

pub fn draw(showing: Showing, screen: Screen, list: &mut List) {
    let layout = &Layout::new(screen.window, screen.preferences);
    let (page, brush) = (layout.page, layout.brush);
    // The start screen is to come up at once, and needs neither stencils nor a round's files.
    let needs_art = !matches!(showing, Showing::StartScreen { .. });
    // Hidden, so that no frame looks through them.
    list.share("stencils", Group::new().shown(false), needs_art.then_some(brush), |brush, list| {
        brush.into_iter().for_each(|brush| look::stencils(brush, list))
    });
    list.group("screen", Group::new().scaled(page.scale()), |list| {
        background::draw(page.whole, brush, list);
        if needs_art {
            list.share("downloads", Group::new().cached(Vec2::ONE), brush, downloads);
        }
        match showing {
            Showing::StartScreen { overview, newcomer, supernovas } => {
                start_screen::draw(overview, newcomer, supernovas, screen, layout, list);
                top_bar::draw(overview, screen, page, list);
            }
            Showing::Player { sight, hands, undecided } => {
                player_screen(sight, hands, undecided, screen, layout, list);
                top_bar::draw(&sight.overview, screen, page, list);
            }
            Showing::Spectator { sight, delay } => {
                broadcast::draw_live(sight, delay, screen, page, list)
            }
            Showing::Replay { sight, timeline } => {
                broadcast::draw_replay(sight, timeline, screen, page, list)
            }
        }
    });
}

fn player_screen(
    sight: &Sight,
    hands: Hands,
    undecided: usize,
    screen: Screen,
    layout: &Layout,
    list: &mut List,
) {
    // One aims also from under the minimap, and before the round begins.
    list.remember("aim", Group::new(), layout.game_area, |area, list| {
        list.add(Group::new().at(area.center()).zone(OwnShip, Reach::Point))
    });
    let view = sight.surroundings.as_ref().map(|around| (&around.eye, &around.view));
    character_selection::draw(sight, layout, list);
    // Kept with the painter while the game area covers it, as players switch back and forth a lot.
    let shows_details = !matches!(view, Some((_, View::GameArea(_))));
    character_details::draw(sight.team, shows_details, layout.character_details, list);
    if let Some((eye, view)) = view {
        game_area::draw(sight, eye, view, hands.aims_with_pointer, layout, list);
        if let View::Minimap(map) = view {
            minimap::draw_own_planet(eye, map, &sight.signals, layout.minimap, list);
            solar_system::draw(&map.bodies, eye, &sight.signals, layout.solar_system, list);
        }
        signals::draw(sight, layout, list);
        if layout.touch {
            list.group("touch", Group::new(), |list| {
                touch::draw(sight, hands.thumbs, layout, list)
            });
        }
    } else {
        controls_strip::draw(layout.controls, list);
        let replay = screen.replay_address.filter(|_| sight.overview.round_time > Steps(0));
        statistics::draw(sight, undecided, replay, layout.statistics, list);
    }
    status::sound(sight, list);
    status::draw_for_player(sight, layout.page, list);
}

/// Names every file that a round needs, so that they load during setup. As everyone fetches all
/// of them, no request tells where a ship is or what it is.
fn downloads(brush: Brush, list: &mut List) {
    for name in ["effects", "extras"].into_iter().chain(Planet::ALL.map(art::planet_name)) {
        brush.image(Image::new(format!("{name}.webp"), Vec2::ZERO), list, |_| {});
    }
}
