//! What the sights of one moment have in common. Each part is made when the first of them needs it.

use std::cell::OnceCell;

use crate::games::stratego::rules::{PerTeam, Player, World};
use crate::games::stratego::sight::{Looking, Overview, Sight, TeamSight};

#[derive(Default)]
pub struct SightCache {
    overview: OnceCell<Overview>,
    teams: PerTeam<OnceCell<TeamSight>>,
}

impl SightCache {
    pub fn overview(&self, world: &World) -> &Overview {
        self.overview.get_or_init(|| Overview::of(world))
    }

    pub fn sight(&self, world: &World, player: &Player, looking: Looking) -> Sight {
        let brief = || TeamSight::of(self.overview(world).clone(), world, player.team);
        Sight::with_team_sight(self.teams[player.team].get_or_init(brief), world, player, looking)
    }

    /// Call it whenever the world may change.
    pub fn forget(&mut self) {
        *self = Self::default();
    }
}
