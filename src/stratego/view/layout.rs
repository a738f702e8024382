//! Where each area goes in a window of a given size.

use glam::Vec2;

use super::look::Brush;
use crate::draw::Area;
use crate::game::Preferences;
use crate::stratego::rules::SolarSystem;
use crate::stratego::rules::tuning::GAME_AREA;
use crate::theme::{GAP, Page};

/// A window this tall has room to list all 40 characters.
const FULL_LIST_HEIGHT: f32 = 1000.0;

/// Areas are in layout units, each `scale` CSS pixels long.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub scale: f32,
    pub brush: Brush,
    pub muted: bool,
    pub touch: bool,
    pub lists_every_character: bool,
    pub screen: Area,
    pub room: Area,
    pub status: Area,
    pub host: Area,
    /// All that is under the top bar.
    pub body: Area,
    pub character_selection: Area,
    pub game_area: Area,
    pub character_details: Area,
    pub statistics: Area,
    pub controls: Area,
    pub minimap: Area,
    pub solar_system: Area,
}

impl Layout {
    pub fn new(window: Vec2, preferences: Preferences) -> Self {
        let Page {
            scale,
            whole: screen,
            top_left: room,
            top_middle: status,
            top_right: host,
            body,
        } = Page::new(window);
        let mut rest = body;
        let character_selection = rest.cut_left(280.0);
        rest.cut_left(GAP);
        let game_area = rest.fit(GAME_AREA);
        let character_details = rest.cut_right(330.0);
        rest.cut_right(GAP);

        let mut statistics = rest;
        let controls = statistics.cut_bottom(168.0);
        statistics.cut_bottom(GAP);

        let mut minimap = rest;
        let solar_system =
            minimap.cut_bottom(rest.fit(SolarSystem::FRAME).size.y.min(0.46 * rest.size.y));
        minimap.cut_bottom(GAP);
        // The corners beside the planet hold its legend.
        let minimap = Area::around(
            minimap.center(),
            minimap.size.with_y(minimap.size.y.min(minimap.size.x - 220.0)),
        );

        Self {
            scale,
            brush: if preferences.plain { Brush::Plain } else { Brush::Painted },
            muted: preferences.muted,
            touch: preferences.touch,
            lists_every_character: window.y >= FULL_LIST_HEIGHT,
            screen,
            room,
            status,
            host,
            body,
            character_selection,
            game_area,
            character_details,
            statistics,
            controls,
            minimap,
            solar_system,
        }
    }

    /// In CSS pixels.
    pub fn own_ship_in_window(window: Vec2) -> Vec2 {
        let layout = Self::new(window, Preferences::default());
        layout.game_area.center() * layout.scale
    }
}
