//! The ways a bot can play: three levels of skill, and the cheap plans that the skilled are tested against.

use serde::{Deserialize, Serialize};

use super::plan::Plan;
use crate::games::stratego::sight::Sight;
use space_stratego::time::Steps;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Easy,
    #[default]
    Normal,
    Hard,
    /// Everyone rushes, as a Power Glider while there are any
    Rush,
    /// Everyone shoots at the Core Commander from afar, and backs away from guards
    Snipe,
    /// Nobody flies: all launch on their Core Commander, and shoot from there
    Sit,
    /// Half guard, and half attack with guns
    Mixed,
    /// Everyone guards the Core Commander
    Huddle,
    /// Everyone waits at the gates
    Camp,
    /// One Star Commander with hard reflexes goes straight for the Core Commander, beside normal teammates
    Dash,
    /// The whole team keeps to this plan.
    #[value(skip)]
    Team(Plan),
    /// One player keeps to this plan, beside normal teammates.
    #[value(skip)]
    One(Plan),
}

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// From seeing something until the keys answer.
    pub reaction: Steps,
    /// In radians, to either side.
    pub aiming_error: f32,
    /// In u: the length of detour that a bot accepts to avoid a bullet.
    pub dodging: f32,
    /// The chance that a hunter picks a Power Glider to run down a Core Commander that has no guard.
    pub judgement: f64,
    /// How long a lone hunter waits for a teammate before it attacks.
    pub patience: Steps,
    /// In u: how far from their Core Commander a guard blocks an attacker. The nearer, the fewer gaps.
    pub guard_ring: f32,
    /// In u: how far beside the enemy's Core Commander a hunter with a gun stays to shoot. At 0 it rams.
    pub range: u16,
}

impl Style {
    pub const LEVELS: [Style; 3] = [Style::Easy, Style::Normal, Style::Hard];

    /// How one bot of a team with this style plays.
    pub fn for_bot(self, sight: &Sight) -> Style {
        let commander = sight.core_commander();
        let mut crew = sight.overview.team(sight.team).filter(|it| Some(it.id) != commander);
        match self {
            Style::Dash if crew.next().is_none_or(|first| first.id != sight.me) => Style::Normal,
            Style::One(_) if sight.me.is_bot() => Style::Normal,
            style => style,
        }
    }

    pub fn plan(self) -> Option<Plan> {
        match self {
            Style::Rush => Some(Plan::RUSH),
            Style::Snipe => Some(Plan::SNIPE),
            Style::Sit => Some(Plan::SIT),
            Style::Mixed => Some(Plan::MIXED),
            Style::Team(plan) | Style::One(plan) => Some(plan),
            _ => None,
        }
    }

    /// How many of a team stand in for people, and so get the reach that a person's shots have.
    pub fn people(self, team_size: usize) -> usize {
        match self {
            Style::One(_) => 1,
            _ => self.plan().map_or(0, |_| team_size),
        }
    }

    pub fn skill(self) -> Skill {
        match self {
            _ if self.plan().is_some() => {
                Skill { aiming_error: 3.5_f32.to_radians(), ..Style::Hard.skill() }
            }
            Style::Easy => Skill {
                reaction: Steps::seconds(0.6),
                aiming_error: 0.4,
                dodging: 0.0,
                judgement: 0.0,
                patience: Steps::seconds(0.0),
                guard_ring: 170.0,
                range: 0,
            },
            Style::Normal => Skill {
                reaction: Steps::seconds(0.3),
                aiming_error: 0.22,
                dodging: 120.0,
                judgement: 0.7,
                patience: Steps::seconds(3.0),
                guard_ring: 120.0,
                range: 0,
            },
            _ => Skill {
                reaction: Steps::seconds(0.2),
                aiming_error: 0.07,
                dodging: 220.0,
                judgement: 1.0,
                patience: Steps::seconds(7.0),
                guard_ring: 90.0,
                range: 420,
            },
        }
    }
}
