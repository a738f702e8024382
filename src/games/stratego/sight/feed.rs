//! What has lately happened to a team's ships, or been done by them.

use std::cmp::Reverse;

use crate::games::stratego::rules::{Clash, Culprit, Downing, Team, World};
use space_stratego::time::Steps;

const FEED_TIME: Steps = Steps::seconds(8.0);
const FEED_LINES: usize = 3;

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum FeedLine {
    /// Every battle has a ship of each team in it.
    Battle(Clash),
    Downing(Downing),
}

impl FeedLine {
    /// Newest first. Losses of the other team to a planet's enemies are left out.
    pub(super) fn all_for(team: Team, world: &World) -> Vec<Self> {
        let is_recent = |it: &&Downing| it.time.0 + FEED_TIME.0 > world.round_time().0;
        let is_known = |it: &&Downing| it.team == team || matches!(it.by, Culprit::Player(_));
        let downings = world.downings.iter().rev().take_while(is_recent).filter(is_known);
        let battles = world.recent_clashes(FEED_TIME).cloned().map(Self::Battle);
        let mut lines: Vec<Self> = battles.chain(downings.cloned().map(Self::Downing)).collect();
        lines.sort_by_key(|line| match line {
            Self::Battle(Clash { time, .. }) | Self::Downing(Downing { time, .. }) => {
                Reverse(*time)
            }
        });
        lines.truncate(FEED_LINES);
        lines
    }
}
