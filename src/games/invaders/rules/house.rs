//! The houses, and the marks that bullets leave on them.

use glam::{IVec2, ivec2};
use serde::{Deserialize, Serialize};

use super::Body;

const MAX_DAMAGE: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct House {
    pub body: Body,
    /// One for each hit.
    pub marks: Vec<Mark>,
}

/// A black disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mark {
    /// Its top left corner in the house's picture.
    pub corner: IVec2,
    pub across: i32,
}

impl House {
    pub fn row() -> Vec<House> {
        let body = |x| Body { position: ivec2(x, 280), size: Body::HOUSE };
        [100, 300, 500].map(|x| House { body: body(x), marks: Vec::new() }).into()
    }

    pub fn take_hit(&mut self, bullet: Body) {
        let x = bullet.position.x - self.body.position.x + (self.body.size.x - bullet.size.x) / 2;
        let damage = self.marks.len() as i32 + 1;
        self.marks.push(Mark { corner: ivec2(x, -2), across: 10 * damage });
    }

    pub fn stands(&self) -> bool {
        self.marks.len() <= MAX_DAMAGE
    }
}
