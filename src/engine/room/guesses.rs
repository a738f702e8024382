//! Limits the guessing of passcodes, without letting one pupil lock another out.
//!
//! A browser that guesses at a name uses up its own tries long before the name's. Only a guesser who keeps changing
//! browser reaches the name's limit, and that holds up neither the member's own browsers nor the host's word.
//!
//! The limits are stored with the room, as it leaves memory after seconds of rest.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::secret::Fingerprint;
use crate::time::{Date, Steps};

/// So many wrong guesses at once, and then one in each period.
#[derive(Clone, Copy)]
struct Allowance {
    at_once: u64,
    period: Steps,
}

const OF_BROWSER: Allowance = Allowance { at_once: 5, period: Steps::whole_seconds(10 * 60) };
/// At this rate a script needs 74 days on average to find one passcode.
const OF_NAME: Allowance = Allowance { at_once: 20, period: Steps::whole_seconds(5 * 60) };

/// Guesses at names that nobody has are counted too, so that the limit does not tell who is a member. This bounds them.
const MAX_COUNTS: usize = 200;

/// For each name, and each browser's tries at a name, when its allowance will be whole again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Guesses(BTreeMap<Fingerprint, Date>);

pub struct Guess<'a> {
    /// The name as `Name::folded` gives it.
    pub name: &'a str,
    pub browser: &'a Fingerprint,
    pub is_at_member: bool,
    pub is_from_members_browser: bool,
}

impl Guesses {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How long the guess must wait, if it may not be made now.
    pub fn wait(&self, guess: &Guess, today: Date) -> Option<Steps> {
        let wait = |(key, Allowance { at_once, period })| {
            let owed = *self.0.get(&key)? - today;
            owed.0.checked_sub((at_once - 1) * period.0).filter(|&steps| steps > 0).map(Steps)
        };
        guess.limits().filter_map(wait).max()
    }

    pub fn note_wrong(&mut self, guess: &Guess, today: Date) {
        self.drop_old(today);
        for (key, Allowance { period, .. }) in guess.limits() {
            if guess.is_at_member || self.0.len() < MAX_COUNTS {
                let whole_again = self.0.entry(key).or_insert(today);
                *whole_again = *whole_again + period;
            }
        }
    }

    pub fn drop_old(&mut self, today: Date) {
        self.0.retain(|_, whole_again| *whole_again > today);
    }
}

impl Guess<'_> {
    fn limits(&self) -> impl Iterator<Item = (Fingerprint, Allowance)> {
        let of_name = (Fingerprint::void().with(self.name), OF_NAME);
        let of_name = (!self.is_from_members_browser).then_some(of_name);
        [(self.browser.with(self.name), OF_BROWSER)].into_iter().chain(of_name)
    }
}
