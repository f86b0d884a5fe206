//! Taking a card back, and moving a base that has nothing under it, only make room for other cards.
//! Such a move can wait until some card that could move next is in need of that room.

#[cfg(test)]
use super::Mutant;
use super::{Shortcut, worth_taking_back};
use crate::compact::{CardSet, Layout, State};

impl State {
    /// The cards that need not move to the tableau yet, if of the talon only those `drawn` are played.
    #[inline]
    pub(crate) fn idle_cards(&self, layout: &Layout, drawn: CardSet) -> CardSet {
        if layout.any_card_fills_gap() || !layout.uses(Shortcut::Demand) {
            return CardSet::EMPTY;
        }
        let free = self.stock & layout.free;
        let entering = self.bases() | drawn | free.only_if(!layout.stock_is_lazy());
        let in_demand = self.in_demand(layout, entering, free);
        let on_the_way = self.loose() | entering | in_demand;
        #[cfg(test)]
        let on_the_way = on_the_way - free.only_if(layout.switches.has(Mutant::NoGapForAFreeKing));
        let kings = on_the_way.count_kings();
        let last_bases = (self.bases() & layout.bottoms).only_if(kings <= self.cleared);
        last_bases | (CardSet::ALL - self.locked - self.stock - in_demand)
    }

    /// The cards that could come from home or from the `free` stock, to serve one that is `entering`.
    #[inline]
    fn in_demand(&self, layout: &Layout, entering: CardSet, free: CardSet) -> CardSet {
        let homeward = self.home.built_up_with(self.up | free);
        let returning = (worth_taking_back(layout, self.home)
            | (homeward - self.home - self.locked))
            .only_if(layout.take_back);
        let covered = self.loose().either_twin().parents() & homeward.either_twin();
        #[cfg(test)]
        let covered = covered.only_if(!layout.switches.has(Mutant::NoDemandForATwin));
        let mut in_demand = (entering.either_twin().parents() | covered) & (free | returning);
        loop {
            let above = (in_demand & returning).one_rank_up() & returning;
            let more = above | (in_demand.either_twin().parents() & (free | returning));
            if (more - in_demand).is_empty() {
                return in_demand;
            }
            in_demand |= more;
        }
    }
}
