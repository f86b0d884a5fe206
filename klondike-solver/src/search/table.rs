//! What is known about the states searched so far.
//!
//! Entries hold their whole key, so a hit is never another state's. A full bucket forgets its
//! oldest entry, which costs time and nothing else. The table starts small, so that an easy deal
//! stays in the cache, and grows by linear hashing, so that growing never causes a long pause.

use super::knowledge::Knowledge;

const FIRST_BUCKETS: usize = 32;
/// The table moves to its full-size block of memory when it outgrows this many buckets.
const SMALL_BUCKETS: usize = 1 << 12;
const MOST_SPLITS_AT_ONCE: usize = 1 << 11;

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    /// 0 in an empty entry.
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
    /// The next power of two from the count of buckets, less one.
    mask: usize,
    most_buckets: usize,
    added: usize,
}

impl Table {
    pub(super) fn new(bytes: usize) -> Self {
        let most_buckets = (bytes / size_of::<Bucket>()).clamp(FIRST_BUCKETS, 1 << 31);
        Self { buckets: Vec::new(), mask: 0, most_buckets, added: 0 }
    }

    /// Shrinks back to a size that is quick to wipe, and keeps the memory.
    pub(super) fn clear(&mut self) {
        self.buckets.clear();
        self.buckets.resize(FIRST_BUCKETS, Bucket::default());
        (self.mask, self.added) = (FIRST_BUCKETS - 1, 0);
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Knowledge {
        let Bucket(entries) = &self.buckets[self.index(key)];
        entries.iter().fold(Knowledge::default(), |found, entry| {
            std::hint::select_unpredictable(entry.key == key, entry.knowledge, found)
        })
    }

    #[inline]
    pub(super) fn update(&mut self, key: u64, change: impl FnOnce(Knowledge) -> Knowledge) {
        let index = self.index(key);
        let Bucket(entries) = &mut self.buckets[index];
        if let Some(entry) = entries.iter_mut().find(|entry| entry.key == key) {
            entry.knowledge = change(entry.knowledge);
            return;
        }
        let knowledge = change(Knowledge::default());
        *entries = [Entry { key, knowledge }, entries[0], entries[1], entries[2]];
        self.added = self.added.saturating_add(1);
        if self.added > self.buckets.len() && self.buckets.len() < self.most_buckets {
            self.grow();
        }
    }

    /// A bucket that doesn't exist yet is still part of the one that it will split from.
    #[inline]
    fn index(&self, key: u64) -> usize {
        let index = hash(key) & self.mask;
        std::hint::select_unpredictable(index < self.buckets.len(), index, index & self.mask >> 1)
    }

    #[cold]
    fn grow(&mut self) {
        let size = self.buckets.len();
        let room = if size < SMALL_BUCKETS { 2 * size } else { usize::MAX }.min(self.most_buckets);
        if self.buckets.try_reserve_exact(room - size).is_err() {
            // The machine has less to give than the cap allows.
            self.most_buckets = size + (self.most_buckets - size) / 2;
            return;
        }
        let half = 1 << size.ilog2();
        self.mask = 2 * half - 1;
        for new in size..(size + size.min(MOST_SPLITS_AT_ONCE)).min(self.most_buckets) {
            let (mut halves, mut filled) = ([Bucket::default(); 2], [0; 2]);
            for entry in self.buckets[new - half].0 {
                let side = usize::from(hash(entry.key) & half != 0);
                halves[side].0[filled[side] % 4] = entry;
                filled[side] += usize::from(entry.key != 0);
            }
            self.buckets[new - half] = halves[0];
            self.buckets.push(halves[1]);
        }
    }
}

/// 32 bits, so that the table fills in the same way on every platform.
#[inline]
fn hash(key: u64) -> usize {
    let product = u128::from(key) * 0x9e37_79b9_7f4a_7c15;
    ((product >> 64) as u32 ^ (product >> 32) as u32) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_nearly_everything_until_it_reaches_its_cap() {
        let mut table = Table::new(10_001 * size_of::<Bucket>());
        table.clear();
        let key = |number: u64| number.wrapping_mul(0x2545_f491_4f6c_dd1d).rotate_left(29);
        (1..=9_000).for_each(|number| table.update(key(number), |_| Knowledge::HOPELESS));
        let kept = (1..=9_000).filter(|&number| table.get(key(number)).is_hopeless()).count();
        assert!(kept > 8_500, "{kept}");

        (9_001..200_000).for_each(|number| table.update(key(number), |_| Knowledge::HOPELESS));
        assert_eq!(table.buckets.capacity(), 10_001);
        assert!((200_000..300_000).all(|number| !table.get(key(number)).is_hopeless()));
    }
}
