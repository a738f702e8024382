//! The field, and the rectangle that each thing on it fills.

use glam::{IVec2, ivec2};
use serde::{Deserialize, Serialize};

pub const FIELD: IVec2 = ivec2(600, 400);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Body {
    pub position: IVec2,
    pub size: IVec2,
}

impl Body {
    pub const BABY: IVec2 = ivec2(40, 50);
    pub const BUG: IVec2 = ivec2(40, 36);
    pub const HOUSE: IVec2 = ivec2(80, 50);
    pub const LIZARD: IVec2 = ivec2(60, 24);
    pub const BULLET: IVec2 = ivec2(6, 14);

    pub fn touches(self, other: Body) -> bool {
        (2 * (self.position - other.position).abs()).cmplt(self.size + other.size).all()
    }

    pub fn top(self) -> i32 {
        self.position.y - self.size.y / 2
    }

    pub fn bottom(self) -> i32 {
        self.position.y + self.size.y / 2
    }
}
