//! What a player sees of a round in progress: their game area, or their minimap.

use glam::{Vec2, Vec2Swizzles};

use super::{Blip, CommanderSight, Eye, GameAreaSight, MinimapSight, Onlooker};
use crate::games::stratego::rules::tuning::GAME_AREA;
use crate::games::stratego::rules::{Phase, Planet, Player, World};

#[derive(Clone, Debug, PartialEq)]
pub struct Surroundings {
    pub eye: Eye,
    pub view: View,
    /// Empty while the minimap is up.
    pub radar: Vec<Blip>,
    /// None in the one step between a Core Commander's leaving and the round's end.
    pub commander: Option<CommanderSight>,
    /// Where the other team's Core Commander is, in a round that shows them.
    pub enemy_commander: Option<(Planet, Vec2)>,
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
    /// The screen has just been turned, and shows only what it would either way up.
    Turning,
    AtMinimap,
}

impl Surroundings {
    pub(super) fn of(
        world: &World,
        player: &Player,
        looking: Looking,
        commander: Option<CommanderSight>,
    ) -> Option<Self> {
        let Phase::InGame { .. } = world.phase else { return None };
        let reach = match looking {
            Looking::Upright => GAME_AREA.yx(),
            Looking::Turning => Vec2::splat(GAME_AREA.min_element()),
            Looking::AtGameArea | Looking::AtMinimap => GAME_AREA,
        };
        let eye = Eye { reach, ..Eye::of(world, player)? };
        let (view, radar) = match looking {
            Looking::AtGameArea | Looking::Upright | Looking::Turning => (
                View::GameArea(GameAreaSight::of(world, Onlooker::Player(player), &eye)),
                Blip::around(world, player, &eye),
            ),
            Looking::AtMinimap => {
                (View::Minimap(MinimapSight::of(world, player, &eye)), Vec::new())
            }
        };
        let is_shown = world.rules().shows_commanders && !world.is_deploying();
        let enemy = is_shown.then(|| world.core_commander(player.team.other())?.ship()).flatten();
        let commander = commander.map(|it| it.seen_from(eye.planet));
        let enemy_commander = enemy.map(|ship| (ship.planet, ship.position));
        Some(Self { eye, view, radar, commander, enemy_commander })
    }
}
