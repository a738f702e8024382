//! What a player sees of a round in progress: their game area, or their minimap.

use super::{Eye, GameAreaSight, MinimapSight, Onlooker};
use crate::stratego::rules::{Phase, Player, World};

#[derive(Clone, Debug, PartialEq)]
pub struct Surroundings {
    pub eye: Eye,
    pub view: View,
}

#[derive(Clone, Debug, PartialEq)]
pub enum View {
    GameArea(GameAreaSight),
    Minimap(MinimapSight),
}

/// The game area and the minimap take turns, so a sight holds only one of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Looking {
    #[default]
    AtGameArea,
    AtMinimap,
}

impl Surroundings {
    pub(super) fn of(world: &World, player: &Player, looking: Looking) -> Option<Self> {
        let Phase::InGame { .. } = world.phase else { return None };
        let eye = Eye::of(world, player)?;
        let view = match looking {
            Looking::AtGameArea => {
                View::GameArea(GameAreaSight::of(world, Onlooker::Player(player), &eye))
            }
            Looking::AtMinimap => View::Minimap(MinimapSight::of(world, player, &eye)),
        };
        Some(Self { eye, view })
    }
}
