//! What a spectator knows: no picks, nothing of a cloaked ship, and no veiled rank. A replay's
//! viewer knows all.

use super::{Dot, EffectSight, Eye, FinaleSight, GameAreaSight, Onlooker, Overview};
use crate::games::stratego::rules::{Clash, EffectKind, PerTeam, Planet, PlayerId, World};
use space_stratego::time::Steps;

const RECENT_CLASHES: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct SpectatorSight {
    pub overview: Overview,
    pub planets: [PlanetSight; 5],
    pub characters_left: PerTeam<usize>,
    /// The round's latest clashes, oldest first.
    pub clashes: Vec<Clash>,
    pub focus: Focus,
    /// The large view, while a round is on and the focus is not a whole planet.
    pub shot: Option<(Eye, GameAreaSight)>,
    /// The large view, between a Core Commander's fall and the verdict.
    pub finale: Option<FinaleSight>,
    /// After a restart the delayed picture stands still for this long.
    pub goes_on_in: Option<Steps>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlanetSight {
    pub dots: Vec<Dot>,
    pub explosions: Vec<EffectSight>,
}

/// What the large view follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Focus {
    #[default]
    Automatic,
    Planet(Planet),
    Player(PlayerId),
}

impl SpectatorSight {
    /// `camera` is the automatic one, which also stands in for a player who cannot be seen.
    pub fn of(world: &World, onlooker: Onlooker, focus: Focus, camera: Eye) -> Self {
        let followed = if let Focus::Player(id) = focus { world.player(id) } else { None };
        let (eye, seer) = match (followed, onlooker) {
            // In a replay it is that player's own view, with the veils that they saw.
            (Some(player), Onlooker::AllSeeing) => {
                (Eye::of(world, player), Onlooker::Player(player))
            }
            (Some(player), _) if player.ship().is_some_and(|ship| !ship.cloaked) => (
                Eye::of(world, player).map(|eye| Eye {
                    pilot: eye.pilot,
                    ..Eye::of_camera(eye.planet, eye.position, eye.velocity)
                }),
                onlooker,
            ),
            _ => (Some(camera), onlooker),
        };
        let eye = eye.filter(|_| world.is_in_game() && !matches!(focus, Focus::Planet(_)));
        let eye = eye.map(|eye| eye.heeding_deployment(world));
        Self {
            overview: Overview::of(world),
            planets: PlanetSight::all(world, onlooker),
            characters_left: world.characters_left(),
            clashes: world.clashes[world.clashes.len().saturating_sub(RECENT_CLASHES)..].into(),
            focus,
            finale: None,
            goes_on_in: None,
            shot: eye.map(|eye| (eye, GameAreaSight::of(world, seer, &eye))),
        }
    }
}

impl PlanetSight {
    pub fn all(world: &World, onlooker: Onlooker) -> [Self; 5] {
        Planet::ALL.map(|planet| {
            let effects = world
                .effects
                .iter()
                .filter(|effect| effect.planet == planet && effect.kind == EffectKind::Explosion);
            let effects = effects.filter(|effect| onlooker.notices(world, effect));
            Self {
                dots: Dot::all_on(world, planet, onlooker).collect(),
                explosions: effects.map(EffectSight::of).collect(),
            }
        })
    }
}
