//! Any job on many deals, on all cores.

use std::num::NonZeroUsize;

use klondike_rules::{Deal, Deals};

use crate::parallel;

/// Deals to work through in parallel, with the results streamed in the deals' order.
///
/// Memory does not grow with the number of deals, and the other threads go on past a hard one.
///
/// ```
/// use klondike_rules::{Deal, Rules};
/// use klondike_stats::Batch;
///
/// let opening_moves = |deal: Deal| deal.position(Rules::default()).legal_moves().len();
/// let mut counts = Batch::new(1..=1000).run(move || opening_moves);
/// assert_eq!(counts.next(), Some(opening_moves(Deal::new(1))));
/// assert_eq!(counts.count(), 999);
/// ```
#[derive(Clone, Debug)]
pub struct Batch {
    deals: Deals,
    threads: NonZeroUsize,
}

impl Batch {
    /// These deals, on all cores.
    pub fn new(deals: impl Into<Deals>) -> Self {
        Self { deals: deals.into(), threads: parallel::all_cores() }
    }

    /// Uses this many threads. With one, the work is done on the caller's.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Makes one worker for each thread, which may keep a solver, and hands each deal to one.
    ///
    /// Dropping the results stops each worker after its present deal, without waiting for it.
    pub fn run<T, W, F>(self, new_worker: F) -> impl Iterator<Item = T>
    where
        T: Send + 'static,
        W: FnMut(Deal) -> T,
        F: Fn() -> W + Send + Sync + 'static,
    {
        let Self { deals, threads } = self;
        parallel::map((0..deals.len()).map_while(move |i| deals.get(i)), threads, new_worker)
    }
}
