//! Someone whom the room keeps from week to week, and the signing in that gives them their seat back.

use serde::{Deserialize, Serialize};

use super::passcode::{Passcode, Symbol};
use crate::game::{Join, SeatId};
use crate::name::Name;
use crate::room::secret::Fingerprint;
use crate::words::Words;

/// Far more than a class or an office, and far fewer than a room's seats, so that there is always one to sign in from.
pub const MAX_MEMBERS: usize = 200;
const MAX_KNOWN_BROWSERS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub passcode: Passcode,
    pub has_seen_passcode: bool,
    /// The browsers that they have used last. Others' wrong guesses do not hold these up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    browsers: Vec<Fingerprint>,
}

/// A newcomer's try to be recognised as a member.
#[derive(Clone, Debug, Default, Hash)]
pub struct SignIn {
    /// None until it has been typed.
    pub name: Option<Name>,
    pub picked: Vec<Symbol>,
    pub last_error: Option<Words>,
    /// What they pressed, if they came here by joining under a member's name. They may be a namesake.
    pub join: Option<Join>,
    /// They wait for the host to vouch for them.
    pub asks_host: bool,
    /// The seat that they are about to be moved to.
    pub granted: Option<SeatId>,
}

impl Member {
    pub fn new(passcode: Passcode) -> Self {
        Self { passcode, has_seen_passcode: false, browsers: Vec::new() }
    }

    pub fn has_used(&self, browser: &Fingerprint) -> bool {
        self.browsers.contains(browser)
    }

    pub fn note_browser(&mut self, browser: &Fingerprint) {
        self.browsers.retain(|known| known != browser);
        self.browsers.truncate(MAX_KNOWN_BROWSERS - 1);
        self.browsers.insert(0, browser.clone());
    }
}

impl SignIn {
    pub fn under(name: Name) -> Self {
        Self { name: Some(name), ..Self::default() }
    }
}
