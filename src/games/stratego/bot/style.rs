//! The ways a bot can play: three levels of skill, and four cheap plans that the skilled are tested against.

use serde::{Deserialize, Serialize};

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
    /// Everyone sits on the Core Commander
    Huddle,
    /// Everyone waits at the gates
    Camp,
    /// One Star Commander with hard reflexes goes straight for the Core Commander, beside normal teammates
    Dash,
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
}

impl Style {
    pub const LEVELS: [Style; 3] = [Style::Easy, Style::Normal, Style::Hard];

    /// How one bot of a team with this style plays.
    pub fn for_bot(self, sight: &Sight) -> Style {
        let commander = sight.core_commander();
        let mut crew = sight.overview.team(sight.team).filter(|it| Some(it.id) != commander);
        match self {
            Style::Dash if crew.next().is_none_or(|first| first.id != sight.me) => Style::Normal,
            style => style,
        }
    }

    pub fn skill(self) -> Skill {
        match self {
            Style::Easy => Skill {
                reaction: Steps::seconds(0.6),
                aiming_error: 0.4,
                dodging: 0.0,
                judgement: 0.0,
                patience: Steps::seconds(0.0),
                guard_ring: 170.0,
            },
            Style::Normal => Skill {
                reaction: Steps::seconds(0.3),
                aiming_error: 0.22,
                dodging: 120.0,
                judgement: 0.7,
                patience: Steps::seconds(3.0),
                guard_ring: 120.0,
            },
            _ => Skill {
                reaction: Steps::seconds(0.2),
                aiming_error: 0.07,
                dodging: 220.0,
                judgement: 1.0,
                patience: Steps::seconds(7.0),
                guard_ring: 90.0,
            },
        }
    }
}
