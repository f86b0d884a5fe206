//! What stays fixed while one position is searched.

use arrayvec::ArrayVec;
use klondike_rules::{Column, Position};

use super::{CardId, CardSet, Shortcut, Shortcuts, StandIns, Turns};

/// The rules, and the order of the cards that have not moved yet.
#[derive(Clone, Debug)]
pub struct Layout {
    /// The face-down card directly under each card, if there is one.
    under: [CardSet; 64],
    /// The cards that may fill a gap.
    pub fillers: CardSet,
    /// The cards that have to move before their column is cleared. A filler at the very bottom is
    /// not one of them: it lies in a gap already.
    pub blockers: CardSet,
    /// Waste and stock, in the order of drawing.
    pub talon: ArrayVec<CardId, 24>,
    pub turns: Turns,
    pub take_back: bool,
    /// Whether every stock card can be played at any time.
    pub stock_is_set: bool,
    pub stand_ins: StandIns,
    pub shortcuts: Shortcuts,
}

impl Layout {
    pub fn new(position: &Position, shortcuts: Shortcuts) -> Self {
        let rules = position.rules();
        let fillers = if rules.any_card_fills_gap() { CardSet::ALL } else { CardSet::KINGS };
        let mut under = [CardSet::EMPTY; 64];
        let mut blockers = CardSet::EMPTY;
        for column in Column::ALL {
            let base = position.view().face_up(column).first();
            let mut below = CardSet::EMPTY;
            for card in
                position.face_down(column).iter().chain(base).map(|&card| CardId::from(card))
            {
                under[card.index()] = below;
                blockers |= card.alone() - fillers.only_if(below.is_empty());
                below = card.alone();
            }
        }
        let talon = position.waste().iter().chain(position.stock()).map(|&card| card.into());
        Self {
            under,
            fillers,
            blockers,
            talon: talon.collect(),
            turns: Turns::new(rules.draw()),
            take_back: rules.take_back(),
            stock_is_set: rules.draw() == 1 && rules.passes().is_none(),
            stand_ins: StandIns::NONE,
            shortcuts,
        }
    }

    /// Lets a lazy stock use stand-ins. Only for a win: a count of the cards home would miss them.
    pub fn allow_stand_ins(&mut self) {
        if self.uses(Shortcut::StandIns) {
            self.stand_ins = StandIns::among(self.talon.iter().copied().collect());
        }
    }

    /// The same cards at draw 1 with unlimited passes, where every line of this game still works.
    pub fn with_stock_as_set(&self) -> Self {
        Self { turns: Turns::new(1), stock_is_set: true, ..self.clone() }
    }

    #[inline]
    pub fn under(&self, card: CardId) -> CardSet {
        self.under[card.index()]
    }

    /// All the cards under a card, the nearest first.
    pub fn all_under(&self, card: CardId) -> impl Iterator<Item = CardId> {
        std::iter::successors(self.under(card).next(), |&card| self.under(card).next())
    }

    #[inline]
    pub fn any_card_fills_gap(&self) -> bool {
        self.fillers == CardSet::ALL
    }

    #[inline]
    pub fn uses(&self, shortcut: Shortcut) -> bool {
        self.shortcuts.has(shortcut)
    }

    /// Whether stock cards are played only at the moment they are needed.
    #[inline]
    pub fn stock_is_lazy(&self) -> bool {
        self.stock_is_set && !self.any_card_fills_gap() && self.uses(Shortcut::LazyStock)
    }
}
