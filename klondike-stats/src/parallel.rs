//! A parallel map that streams its results in order.
//!
//! Workers take one item at a time and run far ahead of a slow one, which the thread pools that
//! split their work into chunks do not.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// How many items each worker may get ahead of the slowest. It is all that bounds memory.
const LEAD_PER_THREAD: usize = 1 << 17;
/// Workers pause when this many results in order are unread.
const BACKLOG: usize = 1024;
/// The reader looks this often. Waking it for each result would cost as much as an easy deal.
const GLANCE: Duration = Duration::from_millis(5);

/// One thread for each core.
pub(crate) fn all_cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// Maps `items` with one worker a thread. A worker's panic is resumed in its result's place.
pub(crate) fn map<I, T, W, F>(
    items: I,
    threads: NonZeroUsize,
    new_worker: F,
) -> impl Iterator<Item = T> + use<I, T, W, F>
where
    I: Iterator + Send + 'static,
    T: Send + 'static,
    W: FnMut(I::Item) -> T,
    F: Fn() -> W + Send + Sync + 'static,
{
    let threads = threads.get().min(items.size_hint().1.unwrap_or(usize::MAX));
    let shared = Arc::new(Shared::new(items, threads.saturating_mul(LEAD_PER_THREAD)));
    let new_worker = Arc::new(new_worker);
    let spawn = |_| {
        let (shared, new_worker) = (Arc::clone(&shared), Arc::clone(&new_worker));
        thread::Builder::new().spawn(move || shared.work(&*new_worker)).ok()
    };
    // A lone worker runs on the reader's thread, as it must where there are no others.
    let spawned = if threads > 1 { (0..threads).map_while(spawn).count() } else { 0 };
    let mut lone_worker = (spawned == 0).then(|| new_worker());
    let mut reader = Reader { shared, taken: VecDeque::new() };
    std::iter::from_fn(move || match &mut lone_worker {
        Some(worker) => reader.shared.lock().items.as_mut()?.next().map(worker),
        None => reader.next().map(|result| result.unwrap_or_else(|panic| resume_unwind(panic))),
    })
}

struct Shared<I, T> {
    queue: Mutex<Queue<I, T>>,
    lead: usize,
    room_to_work: Condvar,
    time_to_read: Condvar,
}

struct Queue<I, T> {
    /// `None` once they have run out, or the reader has left.
    items: Option<I>,
    /// A slot for each item from the oldest that is unfinished, which has the index `oldest`.
    slots: VecDeque<Option<thread::Result<T>>>,
    oldest: u64,
    ready: VecDeque<thread::Result<T>>,
}

impl<I, T> Queue<I, T> {
    fn is_finished(&self) -> bool {
        self.items.is_none() && self.slots.is_empty()
    }

    fn fill(&mut self, index: u64, result: thread::Result<T>) {
        self.slots[(index - self.oldest) as usize] = Some(result);
        while let Some(result) = self.slots.front_mut().and_then(Option::take) {
            self.ready.push_back(result);
            self.slots.pop_front();
            self.oldest += 1;
        }
    }
}

impl<I, T> Shared<I, T> {
    fn new(items: I, lead: usize) -> Self {
        let queue =
            Queue { items: Some(items), slots: VecDeque::new(), oldest: 0, ready: VecDeque::new() };
        let (room_to_work, time_to_read) = (Condvar::new(), Condvar::new());
        Self { queue: Mutex::new(queue), lead, room_to_work, time_to_read }
    }

    fn lock(&self) -> MutexGuard<'_, Queue<I, T>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<I: Iterator, T> Shared<I, T> {
    fn work<W: FnMut(I::Item) -> T>(&self, new_worker: impl Fn() -> W) {
        let mut worker = None;
        let mut job = self.take_job(self.lock());
        while let Some((index, item)) = job {
            let run = || worker.get_or_insert_with(&new_worker)(item);
            let result = catch_unwind(AssertUnwindSafe(run));
            let mut queue = self.lock();
            queue.fill(index, result);
            if queue.ready.len() >= BACKLOG / 2 {
                self.time_to_read.notify_one();
            }
            job = self.take_job(queue);
        }
        self.time_to_read.notify_one();
    }

    fn take_job(&self, queue: MutexGuard<'_, Queue<I, T>>) -> Option<(u64, I::Item)> {
        let is_full = |queue: &mut Queue<I, T>| {
            queue.items.is_some()
                && (queue.slots.len() >= self.lead || queue.ready.len() >= BACKLOG)
        };
        let mut queue =
            self.room_to_work.wait_while(queue, is_full).unwrap_or_else(PoisonError::into_inner);
        let Some(item) = queue.items.as_mut()?.next() else {
            queue.items = None;
            return None;
        };
        let index = queue.oldest + queue.slots.len() as u64;
        queue.slots.push_back(None);
        Some((index, item))
    }
}

struct Reader<I, T> {
    shared: Arc<Shared<I, T>>,
    taken: VecDeque<thread::Result<T>>,
}

impl<I, T> Iterator for Reader<I, T> {
    type Item = thread::Result<T>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.taken.is_empty() {
            let mut queue = self.shared.lock();
            while queue.ready.is_empty() && !queue.is_finished() {
                let woken = self.shared.time_to_read.wait_timeout(queue, GLANCE);
                (queue, _) = woken.unwrap_or_else(PoisonError::into_inner);
            }
            std::mem::swap(&mut queue.ready, &mut self.taken);
            self.shared.room_to_work.notify_all();
        }
        self.taken.pop_front()
    }
}

impl<I, T> Drop for Reader<I, T> {
    fn drop(&mut self) {
        self.shared.lock().items = None;
        self.shared.room_to_work.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    const TWO: NonZeroUsize = NonZeroUsize::new(2).unwrap();

    #[test]
    fn results_keep_their_order_at_any_thread_count() {
        for threads in (1..=5).filter_map(NonZeroUsize::new) {
            assert!(map(0..5000, threads, || |n| n * 2).eq((0..5000).map(|n| n * 2)));
            assert_eq!(map(0..0, threads, || |n: u8| n).count(), 0);
        }
    }

    #[test]
    fn the_others_run_far_ahead_of_a_slow_item_and_no_further() {
        static DONE: AtomicUsize = AtomicUsize::new(0);
        const LEAD: usize = 2 * LEAD_PER_THREAD - 1;
        let work = |item| {
            while item == 0 && DONE.load(SeqCst) < LEAD {
                thread::sleep(GLANCE);
            }
            DONE.fetch_add(1, SeqCst)
        };
        assert_eq!(map(0_u64.., TWO, move || work).next(), Some(LEAD));
    }

    #[test]
    fn a_worker_is_made_once_a_thread() {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let new_worker = || {
            MADE.fetch_add(1, SeqCst);
            |n| n
        };
        assert_eq!(map(0..1000, TWO, new_worker).count(), 1000);
        assert!(MADE.load(SeqCst) <= 2);
    }

    #[test]
    #[should_panic(expected = "a bad item")]
    fn a_panic_reaches_the_reader() {
        map(0..100, TWO, || |n| assert!(n != 50, "a bad item")).for_each(drop);
    }
}
