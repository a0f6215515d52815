use std::sync::atomic::{AtomicU64, Ordering};

use sha2::{Digest, Sha256};

use crate::battle::{DiceSeed, Stream};
use crate::host::fresh_seed;

/// Where the dice of each new fight come from.
pub enum DiceSource {
    Random,
    /// The next fight's seed. Whoever knows it knows every roll, so it is only for tests.
    Counted(AtomicU64),
}

impl DiceSource {
    pub fn new(first_seed: Option<u64>) -> Self {
        first_seed.map_or(Self::Random, |seed| Self::Counted(seed.into()))
    }

    /// A seed for what is settled and shown before the first move, such as the deal, and the dice
    /// for the rest.
    pub fn next_fight(&self) -> (DiceSeed, SecretDice) {
        let (seed, secret) = match self {
            Self::Random => (fresh_seed(), rand::random()),
            Self::Counted(next) => {
                let seed = next.fetch_add(1, Ordering::Relaxed);
                (seed, Sha256::digest(seed.to_le_bytes()).into())
            }
        };
        (DiceSeed::new(seed), SecretDice(secret))
    }
}

/// The dice of a fight between people. No session is ever given them.
///
/// A seed of 64 bits could be found by trying them all against the first few rolls, so each step
/// has dice of its own, hashed from 256 secret bits.
#[derive(Clone, Copy)]
pub struct SecretDice(pub [u8; 32]);

impl SecretDice {
    /// For the action that follows `step` others.
    pub fn combat(self, step: usize) -> Stream {
        let hash = Sha256::new().chain_update(self.0).chain_update((step as u64).to_le_bytes());
        Stream::new(hash.finalize()[..8].iter().fold(0, |word, &byte| word << 8 | u64::from(byte)))
    }
}
