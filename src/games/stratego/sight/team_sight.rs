//! What a whole team knows alike.

use std::sync::Arc;

use super::{CommanderSight, FeedLine, Overview};
use crate::games::stratego::rules::tuning::SIGNAL_TIME;
use crate::games::stratego::rules::{
    Availability, PerTeam, Phrase, Planet, PlayerId, Signal, Slot, Team, World,
};
use space_stratego::time::Step;

/// It is made once, for all of a team's sights of one moment.
pub struct TeamSight {
    pub(super) overview: Overview,
    pub(super) team: Team,
    pub(super) fleet: [Availability; Slot::COUNT],
    pub(super) characters_left: PerTeam<usize>,
    pub(super) feed: Arc<[FeedLine]>,
    pub(super) signals: Arc<[SignalSight]>,
    pub(super) must_pick_commander: bool,
    /// The Core Commander as seen from its own planet, and so with its position.
    pub(super) commander: Option<CommanderSight>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SignalSight {
    pub from: PlayerId,
    pub sent: Step,
    pub signal: Signal,
}

impl TeamSight {
    pub fn of(overview: Overview, world: &World, team: Team) -> Self {
        let mut signals = Vec::from_iter(world.team(team).filter_map(|teammate| {
            let (sent, signal) =
                teammate.signal.filter(|(sent, _)| world.now - *sent < SIGNAL_TIME)?;
            Some(SignalSight { from: teammate.id, sent, signal })
        }));
        signals.sort_by_key(|signal| signal.sent);
        Self {
            overview,
            team,
            fleet: world.fleet(team),
            characters_left: world.characters_left(),
            feed: FeedLine::all_for(team, world).into(),
            signals: signals.into(),
            must_pick_commander: world.must_pick_commander(team),
            commander: CommanderSight::of(world, team),
        }
    }
}

impl SignalSight {
    pub fn points_at(&self, planet: Planet) -> bool {
        self.signal.planet == planet && Phrase::POINTING.contains(&self.signal.phrase)
    }
}
