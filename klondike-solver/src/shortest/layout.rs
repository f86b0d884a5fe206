//! What stays fixed while the shortest win from one position is sought.

use std::ops::Deref;

use klondike_rules::Position;

use super::Count;
use crate::compact::{CardId, CardSet, Layout};
use crate::shortcuts::Switches;

/// A set of cards for each card.
#[derive(Clone)]
pub(super) struct ByCard([CardSet; 64]);

impl std::ops::Index<CardId> for ByCard {
    type Output = CardSet;

    fn index(&self, card: CardId) -> &CardSet {
        &self.0[card.index()]
    }
}

impl std::ops::IndexMut<CardId> for ByCard {
    fn index_mut(&mut self, card: CardId) -> &mut CardSet {
        &mut self.0[card.index()]
    }
}

/// A layout with its stock in order, and what the bound needs to know of its piles.
pub(super) struct ExactLayout {
    layout: Layout,
    /// The cards that can't go home until this one has moved: those under it, and higher ones.
    pub(super) held_up_by: ByCard,
    /// The cards over a lower card of their own suit.
    pub(super) over_own_suit: CardSet,
    /// The cards over a lower card of any suit.
    pub(super) over_lower: CardSet,
    /// What a redeal costs.
    pub(super) redeal: u16,
}

impl ExactLayout {
    pub(super) fn new(position: &Position, count: Count, switches: Switches) -> Self {
        let layout = Layout::in_order(position, switches);
        let mut held_up_by = ByCard([CardSet::EMPTY; 64]);
        let [mut over_own_suit, mut over_lower] = [CardSet::EMPTY; 2];
        for card in layout.blockers {
            let mut under: CardSet = layout.all_under(card).collect();
            held_up_by[card] = under.and_higher();
            over_own_suit |= card.alone() & under.and_higher();
            over_lower |= card.alone().only_if(under.any(|other| other.rank() < card.rank()));
        }
        let redeal = u16::from(count == Count::EveryMove);
        Self { layout, held_up_by, over_own_suit, over_lower, redeal }
    }

    /// The draws that turn up this many cards.
    pub(super) fn draws_for(&self, cards: u8) -> u16 {
        cards.div_ceil(self.draws.size).into()
    }
}

impl Deref for ExactLayout {
    type Target = Layout;

    fn deref(&self) -> &Layout {
        &self.layout
    }
}
