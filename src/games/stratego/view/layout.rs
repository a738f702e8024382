//! Where each area of a player's screen goes in a window of a given size.

use glam::vec2;

use super::letterbox::Letterbox;
use super::look::Brush;
use crate::games::stratego::rules::SolarSystem;
use crate::games::stratego::rules::tuning::GAME_AREA;
use space_stratego::draw::Area;
use space_stratego::game::{Preferences, Viewport};
use space_stratego::ui::{Format, GAP, NARROW_GAP, Page, TARGET};

/// A window this tall has room to list all 40 characters.
const FULL_LIST_HEIGHT: u32 = 1000;

const SELECTION_WIDTH: f32 = 280.0;
const BUTTONS_HEIGHT: f32 = 60.0;
const DETAILS_WIDTH: f32 = 330.0;
const CONTROLS_HEIGHT: f32 = 168.0;
/// The width of the two corners beside the minimap's planet, which hold its legend.
const LEGEND_WIDTH: f32 = 220.0;

// In the small formats.
const SIGNALS_HEIGHT: f32 = 48.0;
const TABS_WIDTH: f32 = 132.0;
const BUTTON_WIDTH: f32 = 100.0;
/// The side of the corner that each thumb's stick rests in.
const THUMB_ROOM: f32 = 108.0;

/// Areas are in the page's units. In a small format the three lists take turns in one place.
#[derive(Clone, Copy, Debug, Default)]
pub struct Areas {
    pub character_selection: Area,
    pub character_details: Area,
    pub statistics: Area,
    /// Between rounds: for the keys, or in a small format for the sheets' tabs.
    pub controls: Area,
    /// For the signals' buttons; and in the large format, between rounds, for the warm-up's.
    pub under_characters: Area,
    pub game_area: Area,
    /// A prompt over the game area stands at the bottom of this area.
    pub prompt: Area,
    pub minimap: Area,
    pub solar_system: Area,
    /// The thumbs' sticks rest in the bottom corners of this area.
    pub thumbs: Area,
    pub minimap_button: Area,
    pub cloak_button: Area,
    /// Only in a small format, beside the maps.
    pub ranks_button: Area,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub page: Page,
    pub brush: Brush,
    pub muted: bool,
    pub touch: bool,
    pub lists_every_character: bool,
    pub letterbox: Letterbox,
    pub areas: Areas,
}

impl Layout {
    pub fn new(window: Viewport, preferences: Preferences) -> Self {
        let page = Page::new(window);
        let areas = match page.format {
            Format::Large => Areas::large(page),
            Format::Upright => Areas::upright(page),
            Format::Sideways => Areas::sideways(page),
        };
        Self {
            page,
            brush: if preferences.plain { Brush::Plain } else { Brush::Painted },
            muted: preferences.muted,
            touch: preferences.touch,
            lists_every_character: window.size.y >= FULL_LIST_HEIGHT && !page.is_small(),
            letterbox: Letterbox::filling(areas.game_area, page),
            areas,
        }
    }
}

impl Areas {
    fn large(page: Page) -> Self {
        let mut rest = page.body;
        let character_selection = rest.cut_left(SELECTION_WIDTH);
        rest.cut_left(GAP);
        let game_area = rest.fit(GAME_AREA);
        let character_details = rest.cut_right(DETAILS_WIDTH);
        rest.cut_right(GAP);

        let mut statistics = rest;
        let controls = statistics.cut_bottom(CONTROLS_HEIGHT);
        statistics.cut_bottom(GAP);

        let mut minimap = rest;
        let solar_system =
            minimap.cut_bottom(rest.fit(SolarSystem::FRAME).size.y.min(0.46 * rest.size.y));
        minimap.cut_bottom(GAP);

        let mut buttons = game_area.inset(14.0, 14.0).cut_right(130.0);
        buttons.cut_top(Letterbox::filling(game_area, page).radar_height());
        let [minimap_button, cloak_button] = [(); 2].map(|()| buttons.cut_top(70.0).cut_top(60.0));
        Self {
            character_selection,
            character_details,
            statistics,
            controls,
            under_characters: character_selection.inset(6.0, 5.0).cut_bottom(BUTTONS_HEIGHT),
            game_area,
            prompt: game_area.inset(0.0, 40.0),
            minimap: minimap.at_most(minimap.size.with_y(minimap.size.x - LEGEND_WIDTH)),
            solar_system,
            thumbs: game_area.inset(60.0, 50.0),
            minimap_button,
            cloak_button,
            ranks_button: Area::default(),
        }
    }

    fn upright(page: Page) -> Self {
        let mut sheet = page.body;
        let controls = sheet.cut_bottom(2.0 * (TARGET + NARROW_GAP) + NARROW_GAP);

        let mut thumbs = page.body;
        let signals = thumbs.cut_bottom(SIGNALS_HEIGHT);
        thumbs.cut_bottom(NARROW_GAP);
        let (mut maps, mut prompt) = (thumbs, thumbs);
        prompt.cut_bottom(THUMB_ROOM);
        let mut row = maps.cut_bottom(TARGET);
        let minimap_button = row.at_most(vec2(BUTTON_WIDTH, TARGET));
        let above = minimap_button.corner - vec2(0.0, TARGET + NARROW_GAP);
        maps.cut_bottom(NARROW_GAP);
        let solar_system =
            maps.cut_bottom(maps.fit(SolarSystem::FRAME).size.y.min(0.4 * maps.size.y));
        maps.cut_bottom(NARROW_GAP);
        Self {
            under_characters: signals,
            prompt,
            minimap: maps,
            solar_system,
            thumbs,
            minimap_button,
            cloak_button: Area { corner: above, ..minimap_button },
            ranks_button: row.cut_left(BUTTON_WIDTH),
            ..Self::small(page, sheet, controls)
        }
    }

    fn sideways(page: Page) -> Self {
        let mut sheet = page.body;
        let controls = sheet.cut_right(TABS_WIDTH);

        let mut prompt = page.body.inset(THUMB_ROOM - NARROW_GAP, 0.0);
        let mut row = prompt.cut_bottom(SIGNALS_HEIGHT).at_most(vec2(560.0, SIGNALS_HEIGHT));
        let minimap_button = row.cut_right(0.21 * row.size.x);
        row.cut_right(NARROW_GAP);
        prompt.cut_bottom(NARROW_GAP);
        let mut under_radar = { page.body }.cut_right(BUTTON_WIDTH);
        under_radar.cut_top(Letterbox::filling(page.whole, page).radar_height());

        let mut maps = page.body;
        let ranks_button = maps.cut_bottom(SIGNALS_HEIGHT).cut_left(BUTTON_WIDTH);
        maps.cut_bottom(NARROW_GAP);
        let minimap = maps.cut_left(maps.size.y.min(0.38 * maps.size.x));
        maps.cut_left(NARROW_GAP);
        Self {
            under_characters: row,
            prompt,
            minimap,
            solar_system: maps,
            thumbs: page.body,
            minimap_button,
            cloak_button: under_radar.cut_top(TARGET),
            ranks_button,
            ..Self::small(page, sheet, controls)
        }
    }

    fn small(page: Page, sheet: Area, controls: Area) -> Self {
        Self {
            character_selection: sheet,
            character_details: sheet,
            statistics: sheet,
            controls,
            game_area: page.whole,
            ..Self::default()
        }
    }
}
