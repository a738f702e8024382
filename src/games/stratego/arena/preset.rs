//! The ways to play that the host's first screen offers.

use crate::games::stratego::rules::tuning::USUAL_TIME_LIMIT;
use crate::games::stratego::rules::{Extras, Settings};
use space_stratego::time::Steps;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Preset {
    FirstTime,
    Classic,
    EverythingOn,
    Surprise,
}

impl Preset {
    pub const ALL: [Preset; 4] =
        [Preset::FirstTime, Preset::Classic, Preset::EverythingOn, Preset::Surprise];

    pub fn applied_to(self, settings: Settings) -> Settings {
        let (extras, time_limit) = match self {
            Preset::FirstTime => (
                Extras { artifacts: false, enemies: false, ..Extras::USUAL },
                Steps::seconds(180.0),
            ),
            Preset::Classic => (Extras::USUAL, USUAL_TIME_LIMIT),
            Preset::EverythingOn => {
                (Extras { veiled_ranks: true, ..Extras::USUAL }, USUAL_TIME_LIMIT)
            }
            Preset::Surprise => (Extras { twists: true, ..Extras::USUAL }, USUAL_TIME_LIMIT),
        };
        Settings { extras, time_limit: Some(time_limit), ..settings }
    }
}
