//! Seeded chance that is the same on every platform.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

#[derive(Clone, Debug)]
pub(crate) struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub(crate) fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// One of a seed's many independent streams.
    pub(crate) fn stream(seed: u64, stream: u64) -> Self {
        let mut rng = Self::new(seed);
        rng.0.set_stream(stream);
        rng
    }

    pub(crate) fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    /// From -1 up to 1.
    pub(crate) fn signed_fraction(&mut self) -> f32 {
        (self.0.next_u32() as i32 >> 8) as f32 / (1 << 23) as f32
    }

    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }
}
