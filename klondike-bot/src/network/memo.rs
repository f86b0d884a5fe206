//! The network's latest answers. Between a fifth and a half of the states in playouts are repeats.

use std::hash::{BuildHasher, Hash};

/// Sixteen times as many catch only a sixth more repeats.
const SLOTS: usize = 1 << 14;

/// Each slot has the fingerprint of a question, and its answer.
#[derive(Clone, Debug)]
pub(super) struct Memo(Box<[(u64, f32)]>);

impl Memo {
    pub(super) fn new() -> Self {
        Self(vec![(0, 0.0); SLOTS].into())
    }

    #[inline(always)]
    pub(super) fn recall_or(&mut self, question: impl Hash, answer: impl FnOnce() -> f32) -> f32 {
        let fingerprint = foldhash::quality::FixedState::default().hash_one(question);
        let slot = &mut self.0[fingerprint as usize % SLOTS];
        if slot.0 != fingerprint {
            *slot = (fingerprint, answer());
        }
        slot.1
    }
}
