//! A talon card is *sure* if it is next for home and loses nothing by being there. Where playing it
//! would shift no stop, no line need draw past it.

#[cfg(test)]
use super::Mutant;
use super::{Shortcut, safe_cards, worth_taking_back};
use crate::compact::{CardId, CardSet, Layout, Slots, State, Talon, UNLIMITED};

/// What is left to try in a state, once its sure cards are allowed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choices {
    /// Sending this card home, which takes no drawing that could be regretted.
    OnlyHome(CardId),
    /// Every step, but of the talon only these slots.
    Drawing(Slots),
}

impl State {
    #[inline]
    pub(crate) fn choices(&self, layout: &Layout, talon: &Talon) -> Choices {
        let (reach, sure) = (self.reach(layout), talon.slots(self.sure_cards(layout)));
        if sure.is_empty() {
            return Choices::Drawing(reach.all());
        }
        let fresh = layout.draws.stops(0, self.talon_size);
        if self.redeals == UNLIMITED {
            let (last, only_this_pass) = (self.last_slot(), reach.now - fresh);
            #[cfg(test)]
            let only_this_pass = match layout.switches.has(Mutant::SureWhateverItSkips) {
                true => Slots::NONE,
                false => only_this_pass,
            };
            return match (sure & last).next() {
                Some(slot) if only_this_pass.is_empty() => Choices::OnlyHome(talon.card(slot)),
                Some(_) => Choices::Drawing(only_this_pass | last),
                None => Choices::Drawing(reach.all()),
            };
        }
        let first_among =
            |stops, redeals| (sure & stops & self.slots_that_shift_nothing(layout, redeals)).next();
        match first_among(reach.now, self.redeals) {
            Some(slot) if slot + 1 == self.waste => Choices::OnlyHome(talon.card(slot)),
            Some(slot) => Choices::Drawing(reach.now & Slots::before(slot + 1)),
            None => Choices::Drawing(match first_among(fresh, self.redeals.saturating_sub(1)) {
                Some(slot) => reach.now | (reach.later & Slots::before(slot + 1)),
                None => reach.all(),
            }),
        }
    }

    /// With take-backs a card is as much use at home as in the talon, unless the card under it
    /// there may be wanted back.
    #[inline]
    fn sure_cards(&self, layout: &Layout) -> CardSet {
        let harmless = match layout.take_back {
            true => CardSet::ALL - worth_taking_back(layout, self.home).one_rank_up(),
            false => safe_cards(layout, self.home),
        };
        #[cfg(test)]
        let harmless =
            harmless | CardSet::ALL.only_if(layout.switches.has(Mutant::SureWhateverItCovers));
        let in_talon = (self.stock - layout.free).only_if(layout.uses(Shortcut::SureCards));
        self.home.next_cards() & harmless & in_talon
    }
}
