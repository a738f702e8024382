//! Host keys and seat tokens. A room stores only their fingerprints, or a copy that it cannot open.

use std::fmt;

use aes_gcm_siv::aead::{Aead, KeyInit};
use aes_gcm_siv::{Aes256GcmSiv, Nonce};
use rand::CryptoRng;
use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::code::Code;

/// The characters in a secret, which give about 130 bits.
const LENGTH: usize = 22;

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Secret(String);

/// A hash that recognises a secret without giving it away.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(String);

/// A secret that is encrypted with another secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Sealed(Vec<u8>);

impl Fingerprint {
    /// A fingerprint that no secret has.
    pub fn void() -> Self {
        Self(String::new())
    }

    /// A fingerprint of this one and the text together.
    pub fn with(&self, text: &str) -> Fingerprint {
        Fingerprint(Secret(format!("{} {text}", self.0)).hash("with"))
    }

    /// The key of the results' link that goes with this seat's token. It ends up in logs and lists of
    /// downloads, where the token must not.
    pub fn for_results(&self) -> Secret {
        Secret(Secret(self.0.clone()).hash("results"))
    }

    /// Likewise for the links by which a host opens the spectator's page and the replay.
    pub fn for_watching(&self) -> Secret {
        Secret(Secret(self.0.clone()).hash("watching"))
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

    /// The nonce is fixed, so that sealing again leaves the record as it was. AES-GCM-SIV is safe with that.
    pub fn seal(&self, key: &Secret) -> Sealed {
        let sealed = self.cipher().encrypt(&Nonce::default(), key.0.as_bytes());
        Sealed(sealed.expect("a key is short"))
    }

    pub fn open(&self, Sealed(sealed): &Sealed) -> Option<Secret> {
        let key = match sealed.len() {
            // Rooms in format 1 can hold a key that is only masked, and so has no tag. It is sealed anew
            // when its seat is next used.
            LENGTH => {
                sealed.iter().zip(self.derive("seal")).map(|(byte, mask)| byte ^ mask).collect()
            }
            _ => self.cipher().decrypt(&Nonce::default(), &sealed[..]).ok()?,
        };
        String::from_utf8(key).ok().map(Secret)
    }

    fn cipher(&self) -> Aes256GcmSiv {
        Aes256GcmSiv::new(&self.derive("cipher").into())
    }

    fn hash(&self, purpose: &str) -> String {
        self.derive(purpose)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// A secret is random and long, so it needs no salt.
    fn derive(&self, purpose: &str) -> [u8; 32] {
        Sha256::digest(format!("{purpose} {}", self.0)).into()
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
    fn a_sealed_key_opens_only_whole_and_with_its_secret_and_so_does_one_of_format_1() {
        let [secret, other, key] =
            ["abc", "abd", "ABCDEFGHIJKLMNOPQRSTUV"].map(|it| Secret(it.into()));
        let mut sealed = secret.seal(&key);
        assert_eq!((secret.open(&sealed), other.open(&sealed)), (Some(key.clone()), None));
        sealed.0[0] ^= 1;
        assert_eq!(secret.open(&sealed), None);
        let stored = serde_json::from_str(
            "[159,16,55,134,205,61,77,174,166,124,229,188,126,9,69,117,249,203,81,115,206,166]",
        )
        .unwrap();
        assert_eq!(secret.open(&stored), Some(key));
    }

    #[test]
    fn a_secret_does_not_show_in_a_log() {
        assert_eq!(format!("{:?}", Secret("abc".into())), "Secret(..)");
    }
}
