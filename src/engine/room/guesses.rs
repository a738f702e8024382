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
    /// What is guessed at, such as a name.
    pub target: &'a str,
    pub browser: &'a Fingerprint,
    pub is_at_member: bool,
}

impl Guesses {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether it is only others' guesses that hold this one up.
    pub fn is_crowded_out(&self, guess: &Guess, today: Date) -> bool {
        let [own, shared] = guess.limits().map(|limit| self.wait_for(limit, today));
        own.is_none() && shared.is_some()
    }

    /// How long the guess must wait, if it may not be made now.
    pub fn wait(&self, guess: &Guess, today: Date) -> Option<Steps> {
        guess.limits().into_iter().filter_map(|limit| self.wait_for(limit, today)).max()
    }

    fn wait_for(
        &self,
        (key, Allowance { at_once, period }): (Fingerprint, Allowance),
        today: Date,
    ) -> Option<Steps> {
        let owed = *self.0.get(&key)? - today;
        owed.0.checked_sub((at_once - 1) * period.0).filter(|&steps| steps > 0).map(Steps)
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
    fn limits(&self) -> [(Fingerprint, Allowance); 2] {
        [
            (self.browser.with(self.target), OF_BROWSER),
            (Fingerprint::void().with(self.target), OF_NAME),
        ]
    }
}
