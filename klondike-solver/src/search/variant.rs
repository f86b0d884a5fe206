//! The real game or a relaxed one, and the positions that its descents get.

use crate::compact::{Layout, State};

/// The positions that a game's first descent gets. Each later one gets an eighth more.
const FIRST_SHARE: u64 = 300;

#[derive(Debug)]
pub(super) struct Variant {
    pub(super) layout: Layout,
    /// The settled state that every descent starts from.
    pub(super) root: State,
    share: u64,
}

impl Variant {
    pub(super) fn new(layout: Layout, root: State) -> Self {
        Self { root: root.settled(&layout), layout, share: FIRST_SHARE }
    }

    /// This game with only the first `ordered` cards of its talon kept in order.
    pub(super) fn relaxed(&self, ordered: usize, target: u8) -> Self {
        let (mut layout, root) = self.layout.relaxed(&self.root, ordered);
        if target == 52 {
            layout.allow_stand_ins();
        }
        Self::new(layout, root)
    }

    /// How many positions the next descent may take.
    pub(super) fn next_share(&mut self) -> u64 {
        let share = self.share;
        self.share += share / 8;
        share
    }

    pub(super) fn forget_shares(&mut self) {
        self.share = FIRST_SHARE;
    }
}
