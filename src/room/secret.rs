//! Host keys and seat tokens. A room keeps only their fingerprints.

use std::fmt;

use rand::CryptoRng;
use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// About 130 bits.
const LENGTH: usize = 22;

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Secret(String);

/// Tells a secret when it is shown, and does not give it away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(String);

impl Secret {
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        Self(Alphanumeric.sample_string(rng, LENGTH))
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint(self.hash("fingerprint"))
    }

    /// The key of the private spectator link that goes with this host key.
    pub fn for_spectators(&self) -> Secret {
        Secret(self.hash("spectators"))
    }

    /// A secret is random and long, so it needs no salt.
    fn hash(&self, purpose: &str) -> String {
        Sha256::digest(format!("{purpose} {}", self.0))[..16]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect()
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Secret(..)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_has_the_fingerprint_and_the_spectators_key_that_stored_rooms_rely_on() {
        let secret = Secret("abc".into());
        assert_eq!(secret.fingerprint().0, "ae27b7e2601f3776eed8dd026561aeb7");
        assert_eq!(secret.for_spectators().reveal(), "70034332e7aac400a9e43526032760d4");
    }

    #[test]
    fn a_secret_does_not_show_in_a_log() {
        assert_eq!(format!("{:?}", Secret("abc".into())), "Secret(..)");
    }
}
