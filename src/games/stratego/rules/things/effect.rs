//! Things that happened a moment ago and are worth showing. No rule reads them.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Planet, PlayerId};
use space_stratego::time::{Step, Steps};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    pub kind: EffectKind,
    pub planet: Planet,
    pub position: Vec2,
    /// Whom it happened to. It tells effects of one step apart.
    pub cause: PlayerId,
    pub at: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum EffectKind {
    Hit,
    Explosion,
    Warp,
    Pickup,
}

impl Effect {
    /// A warp shows both where the ship left and where it came out.
    pub fn of_warp(ends: [(Planet, Vec2); 2], cause: PlayerId, at: Step) -> [Self; 2] {
        ends.map(|(planet, position)| Self { kind: EffectKind::Warp, planet, position, cause, at })
    }
}

impl EffectKind {
    pub const ALL: [EffectKind; 4] =
        [EffectKind::Hit, EffectKind::Explosion, EffectKind::Warp, EffectKind::Pickup];

    pub fn length(self) -> Steps {
        match self {
            EffectKind::Hit => Steps::seconds(0.3),
            EffectKind::Explosion => Steps::seconds(1.0),
            EffectKind::Warp | EffectKind::Pickup => Steps::seconds(0.6),
        }
    }
}
