//! Help for an editor in which a table is entered a card at a time.

use super::{Pile, Setup};
use crate::cards::Card;

impl Setup {
    /// The cards that could be written next on a pile. None of them is in the layout already.
    ///
    /// For a column, they fit on its run. For a foundation, they could take the place of its top
    /// card. For the stock or the waste, they are all the cards that are left.
    ///
    /// ```
    /// use klondike_rules::{Column, Pile, Setup};
    ///
    /// let mut setup = Setup::default();
    /// setup.face_up[0].push("9S".parse()?);
    /// setup.foundations.push("TD".parse()?);
    /// assert_eq!(setup.cards_for(Pile::Column(Column::ALL[0])), ["8H".parse()?]);
    /// # Ok::<(), klondike_rules::ParseCardError>(())
    /// ```
    pub fn cards_for(&self, pile: Pile) -> Vec<Card> {
        let is_free = |card: &Card| !self.is_written(*card);
        let left = Card::all().filter(|card| is_free(card) && !self.is_home(*card));
        match pile {
            Pile::Foundation(suit) => {
                Card::all().filter(|card| card.suit() == suit).take_while(is_free).collect()
            }
            Pile::Column(column) => {
                let top = self.face_up[column.index()].last();
                left.filter(|card| top.is_none_or(|&top| card.fits_on(top))).collect()
            }
            Pile::Stock | Pile::Waste => left.collect(),
        }
    }

    /// Brings the layout to 52 cards, by adding unknown ones to the end of the stock or taking
    /// them away. Once the stock has none left, they are taken from the bottom of the waste.
    ///
    /// ```
    /// use klondike_rules::Setup;
    ///
    /// let mut setup = Setup::default();
    /// setup.foundations.push("TD".parse()?);
    /// setup.complete_the_deck();
    /// assert_eq!(setup.stock, [None; 42]);
    /// # Ok::<(), klondike_rules::ParseCardError>(())
    /// ```
    pub fn complete_the_deck(&mut self) {
        let home = Card::all().filter(|&card| self.is_home(card)).count();
        let count = home + self.face_up.iter().flatten().count() + self.out_of_play().count();
        self.stock.extend((count..52).map(|_| None));
        for _ in 52..count {
            if let Some(index) = self.stock.iter().rposition(Option::is_none) {
                self.stock.remove(index);
            } else if let Some(index) = self.waste.iter().position(Option::is_none) {
                self.waste.remove(index);
            }
        }
    }

    fn out_of_play(&self) -> impl Iterator<Item = &Option<Card>> {
        self.face_down.iter().flatten().chain(&self.stock).chain(&self.waste)
    }

    fn is_written(&self, card: Card) -> bool {
        self.out_of_play().flatten().chain(self.face_up.iter().flatten()).any(|&it| it == card)
    }

    fn is_home(&self, card: Card) -> bool {
        self.foundations.iter().any(|top| top.suit() == card.suit() && top.rank() >= card.rank())
    }
}
