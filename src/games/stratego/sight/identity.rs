//! A name for a thing in sight, which tells nothing of it.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

/// Tells a thing apart from others of its kind for as long as it lasts, without saying whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Identity(u64);

impl Identity {
    pub(super) fn of(thing: impl Hash) -> Self {
        Self(FxBuildHasher.hash_one(thing))
    }
}
