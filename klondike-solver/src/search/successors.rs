//! The steps that each state on the path has yet to try, all on one stack.

use crate::compact::Step;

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
        for rank in &mut self.order[first..] {
            (*rank, best) = (best.min(*rank), best.max(*rank));
        }
        self.order.push(best);
        self.steps.push(step);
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
