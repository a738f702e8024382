//! What a player sees of a round in progress: their game area, or their minimap.

use super::{Blip, CommanderSight, Eye, GameAreaSight, MinimapSight, Onlooker};
use crate::games::stratego::rules::{Phase, Player, World};

#[derive(Clone, Debug, PartialEq)]
pub struct Surroundings {
    pub eye: Eye,
    pub view: View,
    /// Empty while the minimap is up.
    pub radar: Vec<Blip>,
    /// None in the one step between a Core Commander's leaving and the round's end.
    pub commander: Option<CommanderSight>,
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
    /// Looking at a game area that is turned for an upright screen.
    Upright,
    AtMinimap,
}

impl Looking {
    pub fn on_screen(self, is_upright: bool) -> Self {
        if self == Looking::AtGameArea && is_upright { Looking::Upright } else { self }
    }
}

impl Surroundings {
    pub(super) fn of(
        world: &World,
        player: &Player,
        looking: Looking,
        commander: Option<CommanderSight>,
    ) -> Option<Self> {
        let Phase::InGame { .. } = world.phase else { return None };
        let eye = Eye { is_upright: looking == Looking::Upright, ..Eye::of(world, player)? };
        let (view, radar) = match looking {
            Looking::AtGameArea | Looking::Upright => (
                View::GameArea(GameAreaSight::of(world, Onlooker::Player(player), &eye)),
                Blip::around(world, player, &eye),
            ),
            Looking::AtMinimap => {
                (View::Minimap(MinimapSight::of(world, player, &eye)), Vec::new())
            }
        };
        Some(Self { eye, view, radar, commander: commander.map(|it| it.seen_from(eye.planet)) })
    }
}
