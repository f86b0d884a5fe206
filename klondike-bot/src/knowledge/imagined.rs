//! Tables of games that are only imagined, in looking ahead and in training. They can be planned
//! on, but no moves can be written from them.

use klondike_solver::planning::{CardSet, Slots, Snapshot};

use super::{KnownTable, Pending, Reshuffle};

impl KnownTable {
    /// The table at a state of a plan.
    pub(crate) fn imagined_at(&self, state: Snapshot) -> Self {
        let mut table = self.clone();
        table.board.skip_to(state);
        table
    }

    /// An imagined table with another guess at the unknown cards.
    pub(crate) fn with_guess(&self, guess: &Reshuffle) -> Self {
        let mut table = self.clone();
        table.board.exchange(|card| guess.substitute(card));
        table.on_unknown = self.on_unknown.map(|card| guess.substitute(card)).collect();
        for card in self.unknown {
            table.depths[guess.substitute(card).index()] = self.depth(card);
        }
        table
    }

    /// An imagined table with another guess, once what is pending has been shown.
    pub(crate) fn revealing(&self, guess: &Reshuffle, pending: Pending) -> Self {
        let mut table = self.with_guess(guess);
        table.reveal(pending);
        table
    }

    /// Shows what is pending at an imagined table, as it was guessed.
    pub(crate) fn reveal(&mut self, pending: Pending) {
        let shown = match pending {
            Pending::Nothing => CardSet::EMPTY,
            Pending::Turn(_) => self.board.turn_over(),
            Pending::Draw => self.draw_to_unknown(),
            Pending::Uncover => {
                let start = self.board.start();
                self.board.stock_order(start).card(start.waste_size() - 1).alone()
            }
        };
        let (start, unknown) = (self.board.start(), self.unknown - shown);
        self.unknown = unknown.only_if(unknown.len() > 1);
        self.on_unknown &= (start.bases() | start.face_down()).only_if(!self.unknown.is_empty());
    }

    /// Returns the cards that were drawn.
    fn draw_to_unknown(&mut self) -> CardSet {
        let start = *self.board.start();
        let order = self.board.stock_order(&start);
        let unknown = order.slots(start.stock() & self.unknown);
        let slot = (unknown - Slots::before(start.waste_size())).chain(unknown).next();
        let first = self.board.draw_through(slot.expect("an unknown card can be drawn"));
        order.cards(Slots::before(self.board.start().waste_size()) - Slots::before(first))
    }
}
