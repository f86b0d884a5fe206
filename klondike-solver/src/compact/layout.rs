//! What stays fixed while one position is searched.

use arrayvec::ArrayVec;
use klondike_rules::{Column, Position};

use super::{CardId, CardSet, Draws};
use crate::shortcuts::{Shortcut, StandIns, Switches};

/// The rules, and the order of the cards that have not moved yet.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    /// The face-down card directly under each card, if there is one.
    under: [CardSet; 64],
    /// The cards that may fill a gap.
    pub(crate) fillers: CardSet,
    /// The cards that have to move before their column is cleared. A filler at the very bottom is
    /// not one of them: it lies in a gap already.
    pub(crate) blockers: CardSet,
    /// The cards that have nothing under them.
    pub(crate) bottoms: CardSet,
    /// The stock cards that have to be drawn, in the order of drawing.
    pub(crate) talon: ArrayVec<CardId, 24>,
    /// The other stock cards, which can be played at any time. In a real game that is all of them,
    /// at draw 1 with unlimited passes, or else none.
    pub(crate) free: CardSet,
    pub(crate) draws: Draws,
    pub(crate) limits_passes: bool,
    pub(crate) take_back: bool,
    pub(crate) stand_ins: StandIns,
    pub(crate) switches: Switches,
}

/// For each column, its face-down cards and then its first face-up one.
pub(crate) fn piles(position: &Position) -> [impl Iterator<Item = CardId>; 7] {
    Column::ALL.map(|column| {
        let first_face_up = position.view().face_up(column).first();
        position.face_down(column).iter().chain(first_face_up).map(|&card| CardId::from(card))
    })
}

impl Layout {
    /// At draw 1 with unlimited passes the stock's order is forgotten, for all its cards are free.
    pub(crate) fn new(position: &Position, switches: Switches) -> Self {
        let rules = position.rules();
        Self::with_stock(position, switches, rules.draw() == 1 && rules.passes().is_none())
    }

    /// Keeps the stock in order under any rules.
    pub(crate) fn in_order(position: &Position, switches: Switches) -> Self {
        Self::with_stock(position, switches, false)
    }

    fn with_stock(position: &Position, switches: Switches, is_free: bool) -> Self {
        let rules = position.rules();
        let fillers = if rules.any_card_fills_gap() { CardSet::ALL } else { CardSet::KINGS };
        let mut under = [CardSet::EMPTY; 64];
        let (mut blockers, mut bottoms) = (CardSet::EMPTY, CardSet::EMPTY);
        for pile in piles(position) {
            let mut below = CardSet::EMPTY;
            for card in pile {
                under[card.index()] = below;
                blockers |= card.alone() - fillers.only_if(below.is_empty());
                bottoms |= card.alone().only_if(below.is_empty());
                below = card.alone();
            }
        }
        let stock = position.waste().iter().chain(position.stock()).map(|&card| CardId::from(card));
        let (talon, free) = match is_free {
            true => (ArrayVec::new(), stock.collect()),
            false => (stock.collect(), CardSet::EMPTY),
        };
        Self {
            under,
            fillers,
            blockers,
            bottoms,
            talon,
            free,
            draws: Draws::new(rules.draw()),
            limits_passes: rules.passes().is_some(),
            take_back: rules.take_back(),
            stand_ins: StandIns::NONE,
            switches,
        }
    }

    #[inline]
    pub(crate) fn under(&self, card: CardId) -> CardSet {
        self.under[card.index()]
    }

    /// Puts each of the `locked` cards' and the talon's `substitute` in its place.
    #[inline]
    pub(crate) fn exchange(&mut self, locked: CardSet, substitute: impl Fn(CardId) -> CardId) {
        let under = self.under;
        self.blockers -= locked;
        self.bottoms -= locked;
        for card in locked {
            let (new, below) = (substitute(card), under[card.index()]);
            self.under[new.index()] = below.map(&substitute).collect();
            self.blockers |= new.alone() - self.fillers.only_if(below.is_empty());
            self.bottoms |= new.alone().only_if(below.is_empty());
        }
        self.talon.iter_mut().for_each(|card| *card = substitute(*card));
    }

    /// All the cards under a card, the nearest first.
    pub(crate) fn all_under(&self, card: CardId) -> impl Iterator<Item = CardId> {
        std::iter::successors(self.under(card).next(), |&card| self.under(card).next())
    }

    #[inline]
    pub(crate) fn any_card_fills_gap(&self) -> bool {
        self.fillers == CardSet::ALL
    }

    #[inline]
    pub(crate) fn uses(&self, shortcut: Shortcut) -> bool {
        self.switches.is_on(shortcut)
    }

    /// Whether every stock card can be played at any time.
    #[inline]
    pub(crate) fn stock_is_set(&self) -> bool {
        self.talon.is_empty()
    }
}
