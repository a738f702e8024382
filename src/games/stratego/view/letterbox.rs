//! How a game area is fitted to its place on the page.

use glam::{Vec2, Vec2Swizzles};

use super::ground_text::LABEL_SIZE;
use crate::games::stratego::rules::tuning::GAME_AREA;
use space_stratego::draw::{Area, ClippedGroup, Group};
use space_stratego::ui::{Format, Page};

/// In u.
pub const RADAR_RADIUS: f32 = 72.0;
const RADAR_MARGIN: f32 = 16.0;

/// In CSS pixels to a u. A place too small for this scale shows less of the world, so that labels stay legible.
const LEAST_SCALE: f32 = 12.05 / LABEL_SIZE;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Letterbox {
    pub place: Area,
    /// In u from the middle: all that shows.
    pub seen: Area,
    /// The part of `seen` that the top bar leaves free.
    pub clear: Area,
}

impl Letterbox {
    /// For a player, whose game area is turned with their screen.
    pub fn filling(place: Area, page: Page) -> Self {
        let sight = if page.format == Format::Upright { GAME_AREA.yx() } else { GAME_AREA };
        Self::at_scale(place, (place.size / sight).max_element(), page)
    }

    /// For a camera, whose game area is always wide. It may not fill the place.
    pub fn within(place: Area, page: Page) -> Self {
        let scale = (place.size / GAME_AREA).min_element().max(LEAST_SCALE / page.scale());
        Self::at_scale(place.at_most(scale * GAME_AREA), scale, page)
    }

    fn at_scale(place: Area, scale: f32, page: Page) -> Self {
        let scale = scale.max(LEAST_SCALE / page.scale());
        let seen = Area::around(Vec2::ZERO, place.size / scale);
        let mut clear = seen;
        clear.cut_top((page.body.corner.y - place.corner.y).max(0.0) / scale);
        Self { place, seen, clear }
    }

    /// An area of the page, in u from the middle.
    pub fn in_u(self, area: Area) -> Area {
        Area::around((area.center() - self.place.center()) / self.scale(), area.size / self.scale())
    }

    /// The page's units to a u.
    pub fn scale(self) -> f32 {
        self.place.size.x / self.seen.size.x
    }

    /// A group whose children are placed in u from the middle.
    pub fn group(self) -> ClippedGroup {
        Group::new().at(self.place.center()).scaled(self.scale()).clipped(self.seen.size)
    }

    /// In u: the square in the top right corner.
    pub fn radar(self) -> Area {
        let mut inside = self
            .clear
            .inset(RADAR_MARGIN, if self.clear == self.seen { RADAR_MARGIN } else { 0.0 });
        inside.cut_top(2.0 * RADAR_RADIUS).cut_right(2.0 * RADAR_RADIUS)
    }

    /// The radar's height in the page's units, with a margin under it.
    pub fn radar_height(self) -> f32 {
        (2.0 * RADAR_RADIUS + RADAR_MARGIN / 2.0) * self.scale()
    }
}
