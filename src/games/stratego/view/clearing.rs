//! The part of a game area that nothing has claimed yet, in u from its middle.

use glam::Vec2;

use space_stratego::draw::Area;

#[derive(Default)]
pub struct Clearing {
    bounds: Area,
    claimed: Vec<Area>,
}

impl Clearing {
    pub fn within(bounds: Area) -> Self {
        Self { bounds, claimed: Vec::with_capacity(32) }
    }

    pub fn claim(&mut self, area: Area) {
        self.claimed.push(area);
    }

    /// Points all over what shows, this far apart.
    pub fn grid(&self, gap: f32) -> impl Iterator<Item = Vec2> {
        let counts = (self.bounds.size / gap).as_uvec2();
        let rows = self.bounds.rows(counts.y as usize);
        rows.flat_map(move |row| row.columns(counts.x as usize)).map(Area::center)
    }

    pub fn shows(&self, point: Vec2) -> bool {
        self.bounds.contains(point)
    }

    pub fn is_unclaimed(&self, area: Area) -> bool {
        !self.claimed.iter().any(|claimed| claimed.overlaps(area))
    }

    /// Whether all of the area shows, with nothing claimed within `margin` of it.
    pub fn is_free(&self, area: Area, margin: f32) -> bool {
        self.shows(area.corner)
            && self.shows(area.far_corner())
            && self.is_unclaimed(area.inset(-margin, -margin))
    }
}
