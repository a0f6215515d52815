//! What the tests of every module share.

use proptest::test_runner::{Config, RngSeed};

pub mod sparring;

/// The settings of every property test. The seed is fixed, so that a run never fails by chance.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
