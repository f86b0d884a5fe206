//! What is known about the states searched so far.
//!
//! Entries hold their whole key, so a hit is never another state's. When the table is full it
//! forgets old entries, which costs time and nothing else.

use klondike_rules::{Limit, Meter};

use super::knowledge::Knowledge;

const FIRST_BUCKETS: usize = 32;

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    key: u64,
    knowledge: Knowledge,
}

/// One cache line, the newest entry first.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

#[derive(Debug)]
pub(super) struct Table {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    added: usize,
}

impl Table {
    pub(super) fn new(bytes: usize) -> Self {
        let most_buckets = 1 << (bytes / size_of::<Bucket>()).max(1).ilog2();
        Self { buckets: Vec::new(), most_buckets, added: 0 }
    }

    /// Shrinks back to a size that is quick to wipe, and keeps the memory.
    pub(super) fn clear(&mut self) {
        self.buckets.clear();
        self.buckets.resize(FIRST_BUCKETS.min(self.most_buckets), Bucket::default());
        self.added = 0;
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Knowledge {
        let Bucket(entries) = &self.buckets[hash(key) & (self.buckets.len() - 1)];
        entries.iter().fold(Knowledge::default(), |found, entry| {
            std::hint::select_unpredictable(entry.key == key, entry.knowledge, found)
        })
    }

    #[inline]
    pub(super) fn set(&mut self, key: u64, knowledge: Knowledge) {
        let index = hash(key) & (self.buckets.len() - 1);
        let Bucket(entries) = &mut self.buckets[index];
        if let Some(entry) = entries.iter_mut().find(|entry| entry.key == key) {
            entry.knowledge = knowledge;
        } else {
            *entries = [Entry { key, knowledge }, entries[0], entries[1], entries[2]];
            self.added += 1;
        }
    }

    /// Doubles the table if it is crowded. After an error it must be cleared.
    #[inline]
    pub(super) fn make_room(&mut self, meter: &mut Meter) -> Result<(), Limit> {
        let size = self.buckets.len();
        if self.added > size && size < self.most_buckets { self.double(meter) } else { Ok(()) }
    }

    #[cold]
    fn double(&mut self, meter: &mut Meter) -> Result<(), Limit> {
        let size = self.buckets.len();
        self.buckets.reserve_exact(size);
        for index in 0..size {
            let mut halves = [Bucket::default(); 2];
            let mut filled = [0; 2];
            for entry in self.buckets[index].0.into_iter().filter(|entry| entry.key != 0) {
                let half = usize::from(hash(entry.key) & size != 0);
                halves[half].0[filled[half]] = entry;
                filled[half] += 1;
            }
            self.buckets[index] = halves[0];
            self.buckets.push(halves[1]);
        }
        let _ = meter;
        Ok(())
    }
}

#[inline]
fn hash(key: u64) -> usize {
    let product = u128::from(key) * 0x9e37_79b9_7f4a_7c15;
    ((product >> 64) as u32 ^ (product >> 32) as u32) as usize
}
