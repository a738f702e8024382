//! The screen: a sight in, shapes out. Each area of it has its file.

mod arrows;
pub mod art;
mod background;
mod broadcast;
mod card;
mod character_details;
mod character_selection;
mod clash;
mod clearing;
mod cockpit;
mod controls_strip;
mod decorative_stars;
mod deployment;
mod enemies;
mod finale;
mod game_area;
mod ground_text;
mod help;
mod hints;
mod instruments;
mod layout;
mod lesson;
mod letterbox;
mod look;
mod memory;
mod minimap;
mod notes;
mod player_screen;
mod postcards;
mod radar;
mod result;
mod sheets;
mod ships;
mod signals;
mod solar_system;
mod sounds;
mod start_screen;
mod statistics;
pub mod status;
mod tags;
mod tally;
mod team_list;
mod theme;
mod top_bar;
mod touch;
mod waiting;

use glam::Vec2;

pub use self::decorative_stars::Supernovas;
use self::layout::Areas;
pub use self::layout::Layout;
use self::look::Brush;
#[cfg(test)]
pub use self::look::Look;
pub use self::memory::{Memory, Viewer};
pub use self::player_screen::Interlude;
#[cfg(test)]
pub use self::ships::odds;
pub use self::theme::team_color;
use super::broadcast::Timeline;
use super::rules::Planet;
use super::sight::{Overview, Sight, SpectatorSight};
use space_stratego::draw::{Area, Group, List};
use space_stratego::game::{Newcomer, Screen, Viewport};
use space_stratego::time::Steps;
use space_stratego::ui::{Format, Page};

#[derive(Clone, Copy)]
pub enum Showing<'a> {
    StartScreen {
        overview: &'a Overview,
        newcomer: Newcomer<'a>,
        supernovas: Option<&'a Supernovas>,
    },
    Player {
        sight: &'a Sight,
        viewer: Viewer<'a>,
        interlude: Interlude<'a>,
    },
    /// The game area alone, of a round that is set up by hand.
    Rehearsal(&'a Sight),
    Spectator {
        sight: &'a SpectatorSight,
        delay: Steps,
    },
    Replay {
        sight: &'a SpectatorSight,
        timeline: Timeline<'a>,
    },
}

/// Whether a player's game area is to be turned.
pub fn is_upright(window: Viewport) -> bool {
    Page::new(window).format == Format::Upright
}

pub fn draw(showing: Showing, screen: Screen, list: &mut List) {
    let layout = &Layout::new(screen.window, screen.preferences);
    let (page, brush) = (layout.page, layout.brush);
    // The start screen is to come up at once, and needs neither stencils nor a round's files.
    let needs_art = !matches!(showing, Showing::StartScreen { .. });
    // The group is hidden, so that the painter does not walk the stencils in every frame.
    list.share(
        "stencils",
        Group::new().sent_unpainted(true),
        needs_art.then_some(brush),
        |brush, list| brush.into_iter().for_each(|brush| look::stencils(brush, list)),
    );
    list.group("screen", Group::new().scaled(page.scale()), |list| {
        background::draw(page.whole, pane(showing, layout), brush, list);
        if needs_art {
            list.share("downloads", Group::new().cached(Vec2::ONE), brush, downloads);
        }
        match showing {
            Showing::StartScreen { overview, newcomer, supernovas } => {
                start_screen::draw(overview, newcomer, supernovas, screen, layout, list);
                top_bar::draw(overview, screen, page, list);
            }
            Showing::Player { sight, viewer, interlude } => {
                player_screen::draw(sight, viewer, interlude, screen, layout, list);
                top_bar::draw(&sight.overview, screen, page, list);
            }
            Showing::Rehearsal(sight) => game_area::alone(sight, page, list),
            Showing::Spectator { sight, delay } => {
                broadcast::draw_live(sight, delay, screen, page, list)
            }
            Showing::Replay { sight, timeline } => {
                broadcast::draw_replay(sight, timeline, screen, page, list)
            }
        }
    });
}

fn pane(showing: Showing, layout: &Layout) -> Option<Area> {
    let Areas { game_area, minimap, solar_system, .. } = layout.areas;
    match showing {
        Showing::StartScreen { .. } => None,
        Showing::Player { sight, interlude: Interlude::Lobby { .. }, .. }
            if sight.surroundings.is_none() =>
        {
            None
        }
        // The game area and the maps share one pane, so that switching between them costs nothing.
        Showing::Player { .. } => Some(game_area.joined(minimap).joined(solar_system)),
        _ => Some(layout.page.body),
    }
}

/// Names every file that a round needs, so that they load during setup. As everyone fetches all
/// of them, no request tells where a ship is or what it is.
fn downloads(brush: Brush, list: &mut List) {
    for name in ["ships", "effects", "extras"].into_iter().chain(Planet::ALL.map(art::planet_name))
    {
        brush.fetch(&format!("{name}.webp"), list);
    }
}
