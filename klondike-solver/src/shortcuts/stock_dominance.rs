//! What has been proved about one arrangement of the cards, whatever the waste's size.
//!
//! The waste's size and the passes used matter only through a line's *first draw*: the first card
//! that it plays from the talon, and the redeals left after that. So a loss is kept as "no win
//! starts with any of these slots, with this many redeals to spare", and it covers every state
//! that can reach no more than that.

use super::Shortcut;
use crate::compact::{Layout, PackedSlots, Reach, Slots, State};

/// What the transposition table knows a state by: its cards, but not its waste or redeals.
#[inline(always)]
pub(crate) fn table_key(layout: &Layout, state: &State) -> u64 {
    if layout.uses(Shortcut::StockDominance) {
        state.key() | layout.stand_ins.key(state.stand_ins)
    } else {
        // Only tests come here, and with no stand-ins, which leaves their bits for the rest.
        state.key() | super::stand_ins::in_spare_bits(state.waste | (state.redeals % 8) << 5)
    }
}

/// The losses recorded under one key.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(8))]
pub(crate) struct Knowledge {
    /// The slots that lose with the most redeals to spare that any search here has had.
    lost: PackedSlots,
    /// The passes that that search had, its own included. 0 if none has been made.
    passes: u8,
    /// The slots that lose with fewer redeals to spare.
    lost_with_fewer: PackedSlots,
}

impl Knowledge {
    /// The slots that may still win, or `None` if the state is lost.
    #[inline]
    pub(crate) fn open_slots(self, reach: Reach, redeals: u8) -> Option<Slots> {
        let open =
            (reach.now - self.lost_with(redeals + 1)) | (reach.later - self.lost_with(redeals));
        // Any search here has also tried the lines that draw nothing.
        (!open.is_empty() || self.passes == 0).then_some(open)
    }

    #[inline]
    pub(crate) fn with_loss(self, reach: Reach, redeals: u8) -> Self {
        let passes = self.passes.max(redeals + 1);
        let lost_with = |passes: u8| {
            let news = match passes.cmp(&(redeals + 1)) {
                std::cmp::Ordering::Greater => Slots::NONE,
                std::cmp::Ordering::Equal => reach.now,
                std::cmp::Ordering::Less => reach.all(),
            };
            PackedSlots::from(self.lost_with(passes) | news)
        };
        Self { lost: lost_with(passes), passes, lost_with_fewer: lost_with(passes - 1) }
    }

    #[inline]
    fn lost_with(self, passes: u8) -> Slots {
        match passes.cmp(&self.passes) {
            std::cmp::Ordering::Greater => Slots::NONE,
            std::cmp::Ordering::Equal => self.lost.into(),
            std::cmp::Ordering::Less => self.lost_with_fewer.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reach(now: &[u8], later: &[u8]) -> Reach {
        Reach { now: now.iter().copied().collect(), later: later.iter().copied().collect() }
    }

    #[test]
    fn a_state_that_can_draw_nothing_is_open_until_it_has_been_searched() {
        let (fresh, nothing) = (Knowledge::default(), reach(&[], &[]));
        assert_eq!(fresh.open_slots(nothing, 0), Some(Slots::NONE));
        assert_eq!(fresh.with_loss(reach(&[2], &[]), 0).open_slots(nothing, 2), None);
    }

    #[test]
    fn a_loss_covers_the_same_slots_with_no_more_redeals() {
        let known = Knowledge::default().with_loss(reach(&[5, 23], &[2]), 1);
        assert_eq!(known.open_slots(reach(&[23], &[2, 5]), 1), None);
        assert_eq!(known.open_slots(reach(&[2, 5], &[]), 0), None);
        assert_eq!(known.open_slots(reach(&[2, 5], &[]), 1), Some(Slots::only(2)));
        assert_eq!(known.open_slots(reach(&[5], &[23]), 2), Some(Slots::only(5)));
    }

    #[test]
    fn a_loss_with_two_redeals_fewer_is_not_mistaken_for_one_with_one_fewer() {
        let known = Knowledge::default().with_loss(reach(&[5], &[]), 2);
        let known = known.with_loss(reach(&[8], &[]), 0);
        assert_eq!(known.open_slots(reach(&[5, 8], &[]), 1), Some(Slots::only(8)));
    }
}
