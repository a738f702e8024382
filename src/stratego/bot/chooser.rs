//! When a bot picks a character, and which.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::Rng;
use crate::stratego::rules::{Character, Phase, Pick, Slot};
use crate::stratego::sight::{Activity, Sight};
use crate::time::{Step, Steps};

/// How long the Core Commander is left to a person on the team.
const COURTESY: Steps = Steps::seconds(10.0);

/// Bots pick this late in the countdown, so that people have first choice.
const LAST_MOMENT: Steps = Steps::seconds(1.5);

#[derive(Default)]
pub struct Chooser {
    courtesy_ends: Option<Step>,
    hesitation_ends: Option<Step>,
}

impl Chooser {
    pub fn choose(&mut self, sight: &Sight, rng: &mut Rng) -> Option<Pick> {
        let now = sight.overview.now;
        let has_none = sight.activity == Activity::Waiting;
        match sight.overview.phase {
            Phase::Setup => self.choose_in_setup(sight, rng),
            Phase::Countdown { until } if has_none && until - now <= LAST_MOMENT => {
                any_free(sight, rng)
            }
            Phase::InGame { .. } if has_none && self.has_hesitated(now, rng) => {
                any_free(sight, rng)
            }
            Phase::Finished { .. } => {
                *self = Self::default();
                None
            }
            _ => None,
        }
    }

    fn choose_in_setup(&mut self, sight: &Sight, rng: &mut Rng) -> Option<Pick> {
        let now = sight.overview.now;
        let has_person = sight.overview.team(sight.team).any(|member| !member.id.is_bot());
        if sight.overview.settings.held {
            self.courtesy_ends = None;
        }
        let is_courteous = has_person && now < *self.courtesy_ends.get_or_insert(now + COURTESY);
        match sight.core_commander() {
            None if !is_courteous && self.has_hesitated(now, rng) => {
                Some(Pick::Any(Character::CoreCommander))
            }
            // A person has come since this bot took it. Picking another gives it back.
            Some(holder) if is_courteous && holder == sight.me => any_free(sight, rng),
            _ => None,
        }
    }

    fn has_hesitated(&mut self, now: Step, rng: &mut Rng) -> bool {
        now >= *self
            .hesitation_ends
            .get_or_insert_with(|| now + Steps::seconds(rng.random_range(0.5..2.0)))
    }
}

fn any_free(sight: &Sight, rng: &mut Rng) -> Option<Pick> {
    sight.free_slots().filter(|&slot| slot != Slot::CORE_COMMANDER).choose(rng).map(Pick::Slot)
}
