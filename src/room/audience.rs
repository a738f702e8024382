//! Who may watch.

use serde::{Deserialize, Serialize};

use super::code::Code;
use super::refusal::Refusal;
use super::secret::Secret;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    #[default]
    Everyone,
    /// Those who have the private link.
    Invited,
    Nobody,
}

impl Audience {
    pub fn admits(self, is_invited: bool) -> Result<(), Refusal> {
        match self {
            Audience::Nobody => Err(Refusal::NoSpectators),
            Audience::Invited if !is_invited => Err(Refusal::NotInvited),
            _ => Ok(()),
        }
    }

    /// The address of `watch` or `replay` that lets in someone with this key, if there is one.
    pub fn address(self, code: Code, page: &str, key: Option<&Secret>) -> Option<String> {
        match self {
            Audience::Everyone => Some(["/r/", code.as_str(), "/", page].concat()),
            Audience::Invited => Some(format!("/r/{code}/{page}?key={}", key?.reveal())),
            Audience::Nobody => None,
        }
    }
}
