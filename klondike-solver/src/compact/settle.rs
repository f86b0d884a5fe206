//! Moves that can be made without thought, because they lose nothing.

use super::{CardSet, Layout, Play, State};
use crate::shortcuts::safe_cards;

impl State {
    /// The safe cards that can go home now.
    #[inline]
    pub(crate) fn safe_plays(&self, layout: &Layout) -> CardSet {
        self.ready_for_home(layout) & safe_cards(layout, self.home)
    }

    /// A stock card counts only if the stock is a set: otherwise playing it shifts the others.
    #[inline]
    fn ready_for_home(&self, layout: &Layout) -> CardSet {
        let room = self.room(layout);
        let stock = (self.stock & layout.free) - self.undecided();
        self.home.next_cards() & (room.uncovered | self.undecided_and_uncovered(room) | stock)
    }

    /// Sends home every safe card, and every card that can come straight back.
    #[inline]
    pub(crate) fn settle(&mut self, layout: &Layout, record: impl FnMut(Play)) {
        self.settle_except(layout, CardSet::EMPTY, record);
    }

    /// Settles all but the `held` cards.
    #[inline]
    pub(crate) fn settle_except(
        &mut self,
        layout: &Layout,
        held: CardSet,
        mut record: impl FnMut(Play),
    ) {
        loop {
            let ready = self.ready_for_home(layout);
            if ready.is_empty() {
                return;
            }
            let can_come_back = (self.loose() - self.stand_ins).only_if(layout.take_back);
            let harmless = safe_cards(layout, self.home) | can_come_back;
            // One at a time: of two twins with one child between them, only one can go.
            let Some(card) = ((ready & harmless) - held).next() else { return };
            record(Play::Home(card));
            self.swap(self.stand_ins & card.twin().alone());
            self.play(layout, Play::Home(card));
        }
    }

    #[inline]
    #[must_use]
    pub(crate) fn settled(mut self, layout: &Layout) -> Self {
        self.settle(layout, |_| ());
        self
    }
}
