//! What has been proved about one arrangement of the cards, whatever the waste's size.
//!
//! The waste's size and the passes used matter only through a line's *first draw*: the first card
//! that it plays from the talon, and the redeals left after that. So a loss is kept as "no win
//! starts with any of these slots, with this many redeals to spare", and it covers every state
//! that can reach no more than that.

use std::hint::select_unpredictable;

use super::Shortcut;
use crate::compact::{Layout, Reach, Slots, State};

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

/// The losses recorded under one key. It is one word, so that the table finds it with no branch.
///
/// ```text
/// bits 48-55   the most passes that any search here has had, its own included; 0 if there was none
/// bits 24-47   the slots that lose with that many
/// bits  0-23   the slots that lose with fewer
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Knowledge(u64);

impl Knowledge {
    /// The slots that may still win, or `None` if the state is lost.
    #[inline]
    pub(crate) fn open_slots(self, reach: Reach, redeals: u8) -> Option<Slots> {
        let open =
            (reach.now - self.lost_with(redeals + 1)) | (reach.later - self.lost_with(redeals));
        // Any search here has also tried the lines that draw nothing.
        (!open.is_empty() | (self.passes() == 0)).then_some(open)
    }

    #[inline]
    pub(crate) fn with_loss(self, reach: Reach, redeals: u8) -> Self {
        let passes = self.passes().max(redeals + 1);
        let lost_with = |passes: u8| {
            let news = match passes.cmp(&(redeals + 1)) {
                std::cmp::Ordering::Greater => Slots::NONE,
                std::cmp::Ordering::Equal => reach.now,
                std::cmp::Ordering::Less => reach.all(),
            };
            (self.lost_with(passes) | news).to_bits()
        };
        Self(u64::from(passes) << 48 | lost_with(passes) << 24 | lost_with(passes - 1))
    }

    #[inline]
    fn passes(self) -> u8 {
        (self.0 >> 48) as u8
    }

    #[inline]
    fn lost_with(self, passes: u8) -> Slots {
        let bits = select_unpredictable(passes == self.passes(), self.0 >> 24, self.0);
        Slots::from_bits(select_unpredictable(passes > self.passes(), 0, bits))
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
