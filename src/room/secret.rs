//! Host keys and seat tokens. A room stores only their fingerprints, or a copy that it cannot open.

use std::fmt;

use rand::CryptoRng;
use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::code::Code;

/// About 130 bits.
const LENGTH: usize = 22;

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Secret(String);

/// Tells a secret when it is shown, and does not give it away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(String);

/// A secret that takes another to read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Sealed(Vec<u8>);

impl Fingerprint {
    /// One that no secret has.
    pub fn void() -> Self {
        Self(String::new())
    }

    /// The key of the results' link that goes with this host key. It ends up in logs and lists of
    /// downloads, where the host key must not.
    pub fn for_results(&self) -> Secret {
        Secret(Secret(self.0.clone()).hash("results"))
    }
}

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

    /// A browser's secret as one room knows it, so that stored rooms do not show who was in both.
    pub fn within(&self, code: Code) -> Secret {
        Secret(self.hash(code.as_str()))
    }

    /// A one-time pad: within a room, a browser's secret or a token seals nothing but the one host key.
    pub fn seal(&self, key: &Secret) -> Sealed {
        Sealed(self.mask(key.0.as_bytes()))
    }

    pub fn open(&self, sealed: &Sealed) -> Option<Secret> {
        String::from_utf8(self.mask(&sealed.0)).ok().map(Secret)
    }

    fn mask(&self, bytes: &[u8]) -> Vec<u8> {
        let pad = Sha256::digest(format!("seal {}", self.0));
        bytes.iter().zip(pad).map(|(byte, pad)| byte ^ pad).collect()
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
