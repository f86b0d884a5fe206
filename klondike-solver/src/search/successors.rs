//! The steps that each state on the path has yet to try, all on one stack.

use crate::compact::Step;

/// Among this many steps, it is quickest to pass them all with no branch.
const FEW: usize = 24;

#[derive(Debug, Default)]
pub(super) struct Successors {
    steps: Vec<Step>,
    /// Each step's promise and then its index, which sort faster than the steps would.
    order: Vec<i64>,
}

impl Successors {
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.steps.len()
    }

    /// Adds a step to those from `first` on, which are kept ranked with the most promising last.
    #[inline(always)]
    pub(super) fn insert(&mut self, first: usize, step: Step, promise: i32) {
        let mut best = i64::from(promise) << 32 | self.steps.len() as i64;
        self.steps.push(step);
        if self.order.len() - first > FEW {
            return self.rank_among_many(first, best);
        }
        for rank in &mut self.order[first..] {
            (*rank, best) = (best.min(*rank), best.max(*rank));
        }
        self.order.push(best);
    }

    /// When any card fills a gap, a state can have thousands of steps.
    #[cold]
    fn rank_among_many(&mut self, first: usize, rank: i64) {
        let lower = self.order[first..].partition_point(|&other| other < rank);
        self.order.insert(first + lower, rank);
    }

    #[inline]
    pub(super) fn ranked(&self, rank: usize) -> &Step {
        &self.steps[self.order[rank] as u32 as usize]
    }

    #[inline]
    pub(super) fn truncate(&mut self, len: usize) {
        self.steps.truncate(len);
        self.order.truncate(len);
    }
}
