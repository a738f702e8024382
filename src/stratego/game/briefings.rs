//! What the sights of one moment have in common. Each part is made when the first of them needs it.

use std::cell::OnceCell;

use crate::stratego::rules::{PerTeam, Player, World};
use crate::stratego::sight::{Briefing, Looking, Overview, Sight};

#[derive(Default)]
pub struct Briefings {
    overview: OnceCell<Overview>,
    teams: PerTeam<OnceCell<Briefing>>,
}

impl Briefings {
    pub fn overview(&self, world: &World) -> &Overview {
        self.overview.get_or_init(|| Overview::of(world))
    }

    pub fn sight(&self, world: &World, player: &Player, looking: Looking) -> Sight {
        let brief = || Briefing::of(self.overview(world).clone(), world, player.team);
        Sight::briefed(self.teams[player.team].get_or_init(brief), world, player, looking)
    }

    /// Whenever the world may change.
    pub fn forget(&mut self) {
        *self = Self::default();
    }
}
