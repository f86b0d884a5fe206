//! The transposition table: what is known about the states searched so far.
//!
//! Entries hold their whole key, so a hit is never another state's. A full bucket forgets its
//! oldest entry, which costs time and nothing else. The table starts small, so that an easy deal
//! stays in the cache. It grows a page at a time, by linear hashing, so it reserves no more than it
//! uses and never causes a long pause.

use crate::shortcuts::Knowledge;

const FIRST_BUCKETS: usize = 32;
const BUCKETS_IN_A_PAGE: usize = 1 << 10;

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

/// The memory that all the tables of a search share.
#[derive(Debug)]
pub(super) struct PagePool {
    buckets_left: usize,
    /// Empty pages from earlier searches.
    spare: Vec<Vec<Bucket>>,
}

impl PagePool {
    pub(super) fn new(bytes: usize) -> Self {
        Self { buckets_left: (bytes / size_of::<Bucket>()).min(1 << 31), spare: Vec::new() }
    }

    /// `None` if the machine has less to give than the cap allows.
    fn page(&mut self) -> Option<Vec<Bucket>> {
        let mut page = self.spare.pop().unwrap_or_default();
        page.clear();
        page.try_reserve_exact(BUCKETS_IN_A_PAGE).ok().map(|()| page)
    }
}

/// It must be cleared before its first use.
#[derive(Debug, Default)]
pub(super) struct TranspositionTable {
    pages: Vec<Vec<Bucket>>,
    /// How many buckets there are.
    size: usize,
    /// The next power of two from that, less one.
    mask: usize,
    added: usize,
}

impl TranspositionTable {
    /// Forgets everything, and gives back the memory.
    pub(super) fn clear(&mut self, pool: &mut PagePool) {
        if self.is_empty() && self.size > 0 {
            return;
        }
        pool.buckets_left += self.size.saturating_sub(FIRST_BUCKETS);
        pool.spare.append(&mut self.pages);
        let mut page = pool.page().unwrap_or_default();
        page.resize(FIRST_BUCKETS, Bucket::default());
        self.pages.push(page);
        (self.size, self.mask, self.added) = (FIRST_BUCKETS, FIRST_BUCKETS - 1, 0);
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.added == 0
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Knowledge {
        let index = self.index(key);
        let Bucket(entries) = &self.pages[index / BUCKETS_IN_A_PAGE][index % BUCKETS_IN_A_PAGE];
        entries.iter().fold(Knowledge::default(), |found, entry| {
            std::hint::select_unpredictable(entry.key == key, entry.knowledge, found)
        })
    }

    #[inline]
    pub(super) fn update(
        &mut self,
        key: u64,
        pool: &mut PagePool,
        change: impl FnOnce(Knowledge) -> Knowledge,
    ) {
        let Bucket(entries) = self.bucket_mut(self.index(key));
        if let Some(entry) = entries.iter_mut().find(|entry| entry.key == key) {
            entry.knowledge = change(entry.knowledge);
            return;
        }
        let knowledge = change(Knowledge::default());
        *entries = [Entry { key, knowledge }, entries[0], entries[1], entries[2]];
        self.added = self.added.saturating_add(1);
        if self.added > self.size && pool.buckets_left > 0 {
            self.grow(pool);
        }
    }

    /// A bucket that doesn't exist yet is still part of the one that it will split from.
    #[inline]
    fn index(&self, key: u64) -> usize {
        let index = hash(key) & self.mask;
        std::hint::select_unpredictable(index < self.size, index, index & self.mask >> 1)
    }

    #[inline]
    fn bucket_mut(&mut self, index: usize) -> &mut Bucket {
        &mut self.pages[index / BUCKETS_IN_A_PAGE][index % BUCKETS_IN_A_PAGE]
    }

    /// Grows to the next power of two or the end of a page, or as far towards that as is allowed.
    #[cold]
    fn grow(&mut self, pool: &mut PagePool) {
        if self.size.is_multiple_of(BUCKETS_IN_A_PAGE) {
            let Some(page) = pool.page() else { return };
            self.pages.push(page);
        }
        let half = 1 << self.size.ilog2();
        let goal = (self.size + 1).next_multiple_of(BUCKETS_IN_A_PAGE).min(2 * half);
        let splits = (goal - self.size).min(pool.buckets_left);
        for new in self.size..self.size + splits {
            let (mut halves, mut filled) = ([Bucket::default(); 2], [0; 2]);
            let old = self.bucket_mut(new - half);
            for entry in old.0 {
                let side = usize::from(hash(entry.key) & half != 0);
                halves[side].0[filled[side] % 4] = entry;
                filled[side] += usize::from(entry.key != 0);
            }
            *old = halves[0];
            self.pages[new / BUCKETS_IN_A_PAGE].push(halves[1]);
        }
        (self.size, self.mask) = (self.size + splits, 2 * half - 1);
        pool.buckets_left -= splits;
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
    use std::ops::Range;

    use super::*;
    use crate::compact::{Reach, Slots};

    const NOTHING: Reach = Reach { now: Slots::NONE, later: Slots::NONE };

    fn key(number: u64) -> u64 {
        number.wrapping_mul(0x2545_f491_4f6c_dd1d).rotate_left(29)
    }

    fn add(table: &mut TranspositionTable, numbers: Range<u64>, pool: &mut PagePool) {
        for number in numbers {
            table.update(key(number), pool, |known| known.with_loss(NOTHING, 0));
        }
    }

    fn kept(table: &TranspositionTable, numbers: Range<u64>) -> usize {
        numbers.filter(|&number| table.get(key(number)).open_slots(NOTHING, 0).is_none()).count()
    }

    fn empty_table(pool: &mut PagePool) -> TranspositionTable {
        let mut table = TranspositionTable::default();
        table.clear(pool);
        table
    }

    #[test]
    fn keeps_nearly_everything_until_it_reaches_its_cap() {
        let pool = &mut PagePool::new(10_001 * size_of::<Bucket>());
        let mut table = empty_table(pool);
        add(&mut table, 1..9_001, pool);
        assert!(kept(&table, 1..9_001) > 8_500);

        add(&mut table, 9_001..200_000, pool);
        assert_eq!(table.pages.iter().flatten().count(), FIRST_BUCKETS + 10_001);
        assert_eq!(kept(&table, 200_000..300_000), 0);
    }

    #[test]
    fn grows_on_from_any_size_when_another_table_gives_memory_back() {
        for left_over in [5, 70, 700, 1_056, 2_500] {
            let buckets = 8_192 - FIRST_BUCKETS + left_over;
            let pool = &mut PagePool::new(buckets * size_of::<Bucket>());
            let (mut other, mut table) = (empty_table(pool), empty_table(pool));
            add(&mut other, 1..8_000, pool);
            add(&mut table, 1..3_000, pool);
            assert_eq!(table.size, FIRST_BUCKETS + left_over);

            other.clear(pool);
            add(&mut table, 3_000..10_000, pool);
            assert!(table.size > 8_192);
            assert!(kept(&table, 3_000..10_000) > 6_500);
        }
    }
}
