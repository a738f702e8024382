//! What the tests of several modules share.

use proptest::test_runner::{Config, RngSeed};

/// Every run tries the same cases, so a failure repeats.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
