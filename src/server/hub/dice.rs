use sha2::{Digest, Sha256};

use crate::battle::Stream;

/// The dice of a fight between people. No session is ever given them.
///
/// A seed of 64 bits could be found by trying them all against the first few rolls, so each step
/// has dice of its own, hashed from 256 secret bits.
#[derive(Clone, Copy)]
pub struct SecretDice(pub [u8; 32]);

impl SecretDice {
    pub fn fresh() -> Self {
        Self(rand::random())
    }

    /// For the action that follows `step` others.
    pub fn combat(self, step: usize) -> Stream {
        let hash = Sha256::new().chain_update(self.0).chain_update((step as u64).to_le_bytes());
        Stream::new(hash.finalize()[..8].iter().fold(0, |word, &byte| word << 8 | u64::from(byte)))
    }
}
