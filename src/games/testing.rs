//! What the tests of several modules share.

use proptest::test_runner::{Config, RngSeed};

/// Every run tries the same cases, so a failure repeats.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// For a test of a whole room or game, which must hold whatever chance brings. A failure prints its seed.
pub fn seeds() -> impl Iterator<Item = u64> {
    [1, 2, 0x9e37_79b9_7f4a_7c15].into_iter().inspect(|seed| println!("seed {seed}"))
}
