//! Limits on a search.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How much a search may spend. The default has no limit and reads no clock.
///
/// With a limit on positions alone, results are the same on every platform.
///
/// ```
/// use klondike_rules::{Budget, Limit};
///
/// let mut meter = Budget::default().with_positions(1).start();
/// assert_eq!(meter.count_position(), Ok(()));
/// assert_eq!(meter.count_position(), Err(Limit::Positions));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Budget {
    positions: Option<u64>,
    time: Option<Duration>,
    cancel: Option<Arc<AtomicBool>>,
    stopwatch: bool,
}

impl Budget {
    /// Stops after this many positions.
    #[must_use]
    pub fn with_positions(self, positions: u64) -> Self {
        Self { positions: Some(positions), ..self }
    }

    /// Lowers the limit on positions to `positions`, unless it is lower already.
    #[must_use]
    pub fn at_most(self, positions: u64) -> Self {
        let most = self.positions.map_or(positions, |most| most.min(positions));
        self.with_positions(most)
    }

    /// Stops after this long. It needs a clock: on `wasm32-unknown-unknown`, which has none, a
    /// search with this budget panics.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self.with_stopwatch() }
    }

    /// Stops once `flag` is set, from any thread.
    #[must_use]
    pub fn with_cancel(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Asks for [`Solution::search_time`](crate::Solution::search_time). It needs a clock too.
    #[must_use]
    pub fn with_stopwatch(self) -> Self {
        Self { stopwatch: true, ..self }
    }

    /// The limit on positions, if there is one.
    pub fn positions(&self) -> Option<u64> {
        self.positions
    }

    /// Starts spending. This is for those who write a [`Solver`](crate::Solver).
    pub fn start(&self) -> Meter {
        let started = self.stopwatch.then(Instant::now);
        Meter { budget: self.clone(), started, positions: 0, next_check: 0 }
    }
}

/// The limit that stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Limit {
    /// The budget's count of positions.
    Positions,
    /// The budget's time.
    Time,
    /// The solver's cap on memory.
    Memory,
    /// The budget's cancel flag.
    Cancelled,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Positions => "positions",
            Self::Time => "time",
            Self::Memory => "memory",
            Self::Cancelled => "cancelled",
        })
    }
}

/// A [`Budget`] being spent.
///
/// One meter can pay for a job that is made of many searches. Give each search what
/// [remains](Self::remaining), and then [count](Self::count_positions) what it spent.
///
/// ```
/// use klondike_rules::{Budget, Limit};
///
/// let mut meter = Budget::default().with_positions(100).start();
/// assert_eq!(meter.count_positions(70), Ok(()));
/// assert_eq!(meter.remaining().at_most(50).positions(), Some(30));
/// assert_eq!(meter.count_positions(70), Err(Limit::Positions));
/// assert_eq!(meter.positions(), 100);
/// ```
#[derive(Debug)]
pub struct Meter {
    budget: Budget,
    started: Option<Instant>,
    positions: u64,
    next_check: u64,
}

impl Meter {
    /// Reading the clock this seldom costs nothing, and is still well within a millisecond.
    const CHECK_EVERY: u64 = 16;

    /// Pays for one position.
    ///
    /// # Errors
    ///
    /// The limit that forbids it.
    #[inline]
    pub fn count_position(&mut self) -> Result<(), Limit> {
        if self.positions >= self.next_check {
            self.check(self.positions)?;
        }
        self.positions += 1;
        Ok(())
    }

    /// Pays for many positions, or for as many of them as are left. They are counted even if the
    /// time is up or the job is cancelled, since they may have been searched already.
    ///
    /// # Errors
    ///
    /// The limit that forbids the last of them.
    #[inline]
    pub fn count_positions(&mut self, count: u64) -> Result<(), Limit> {
        let total = self.positions.saturating_add(count);
        self.positions = total.min(self.budget.positions.unwrap_or(u64::MAX));
        if total > self.next_check { self.check(total - 1) } else { Ok(()) }
    }

    /// How many positions have been paid for.
    #[inline]
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// The time since the start, if the budget asked for a clock.
    pub fn elapsed(&self) -> Option<Duration> {
        self.started.map(|started| started.elapsed())
    }

    /// What is left: the positions and the time not yet spent, with the same cancel flag.
    pub fn remaining(&self) -> Budget {
        self.share(1)
    }

    /// One of `parts` equal shares of what is left.
    pub(crate) fn share(&self, parts: u32) -> Budget {
        let positions = self.budget.positions.map(|most| most - self.positions);
        let time =
            self.budget.time.zip(self.elapsed()).map(|(most, used)| most.saturating_sub(used));
        Budget {
            positions: positions.map(|left| left.div_ceil(parts.into())),
            time: time.map(|left| left / parts),
            ..self.budget.clone()
        }
    }

    /// Whether there may be another position, after `spent` of them.
    #[cold]
    fn check(&mut self, spent: u64) -> Result<(), Limit> {
        let most = self.budget.positions.unwrap_or(u64::MAX);
        if self.budget.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            Err(Limit::Cancelled)
        } else if spent >= most {
            Err(Limit::Positions)
        } else if self.budget.time.is_some() && self.elapsed() >= self.budget.time {
            Err(Limit::Time)
        } else {
            self.next_check = most.min(spent.saturating_add(Self::CHECK_EVERY));
            Ok(())
        }
    }
}
