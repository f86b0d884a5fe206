//! Which moves are legal. That never depends on a hidden card, so the view decides it.

use smallvec::SmallVec;

use super::{Column, Move, MoveList, View};
use crate::cards::{Card, CardSet, Rank, Suit};

/// Why a move was refused.
///
/// ```
/// use klondike_rules::{Deal, IllegalMove, Move, Rules};
///
/// let mut position = Deal::new(1).position(Rules::default());
/// assert_eq!(position.play(Move::Redeal), Err(IllegalMove::StockNotEmpty));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum IllegalMove {
    /// A won game has no moves.
    #[error("the game is already won")]
    GameWon,
    /// A draw from an empty stock.
    #[error("the stock is empty")]
    StockEmpty,
    /// A redeal before the end of the stock.
    #[error("the stock still has cards")]
    StockNotEmpty,
    /// A redeal of nothing.
    #[error("there is no waste to turn over")]
    WasteEmpty,
    /// A redeal in the last pass.
    #[error("no pass is left")]
    NoPassLeft,
    /// The card is not face up in a column, nor on top of the waste or a foundation.
    #[error("{0} cannot be reached")]
    OutOfReach(Card),
    /// A card with others on it cannot go home.
    #[error("{0} is covered")]
    Covered(Card),
    /// The card's foundation is not one rank below it.
    #[error("{0} is not next on its foundation")]
    NotNextHome(Card),
    /// The rules forbid taking this card back from its foundation.
    #[error("{0} is home, and take-backs are off")]
    NoTakeBack(Card),
    /// The first card is not one rank below the second, in the other colour.
    #[error("{0} does not fit on {1}")]
    DoesNotFit(Card, Card),
    /// The rules allow only kings into an empty column.
    #[error("{0} is not a king, so it cannot fill a gap")]
    NotAKing(Card),
    /// The card is on its foundation already.
    #[error("{0} is already home")]
    AlreadyHome(Card),
    /// The card is in that column already.
    #[error("{0} is already in column {1}")]
    AlreadyInColumn(Card, Column),
}

/// Where a movable card lies.
#[derive(Clone, Copy)]
pub(crate) enum Source {
    Waste,
    Foundation,
    /// In this column, at this index of its run.
    Run(Column, usize),
}

impl View {
    /// Checks that a move is legal.
    ///
    /// # Errors
    ///
    /// Why it is not.
    #[inline]
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        self.checked_source(mv).map(drop)
    }

    /// Every legal move, partial runs and take-backs included: first those that send a card home,
    /// then those on to a column, then the draw or redeal.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = SmallVec::new();
        if self.is_won() {
            return MoveList(moves);
        }
        moves.extend(self.uncovered().filter(|&card| self.is_next_home(card)).map(Move::Home));
        // Few cards fit anywhere, so only those are tried on each column.
        let taken = Column::ALL.map(|column| self.taken_by(column));
        let wanted = taken.into_iter().fold(CardSet::NONE, |all, cards| all | cards);
        let movable = self.face_up.iter().flatten().copied().chain(self.movable_from_above());
        movable.filter(|&card| wanted.contains(card)).for_each(|card| {
            let targets = Column::ALL.into_iter().filter(|to| taken[to.index()].contains(card));
            targets.for_each(|to| moves.push(Move::ToColumn(card, to)));
        });
        moves.extend([Move::Draw, Move::Redeal].into_iter().filter(|&mv| self.check(mv).is_ok()));
        MoveList(moves)
    }

    /// Checks a move, and finds its card if it has one.
    #[inline(always)]
    pub(crate) fn checked_source(&self, mv: Move) -> Result<Option<Source>, IllegalMove> {
        match mv {
            _ if self.is_won() => Err(IllegalMove::GameWon),
            Move::Draw if self.stock().is_empty() => Err(IllegalMove::StockEmpty),
            Move::Redeal if !self.stock().is_empty() => Err(IllegalMove::StockNotEmpty),
            Move::Redeal if self.waste().is_empty() => Err(IllegalMove::WasteEmpty),
            Move::Redeal if self.rules.passes() == Some(self.pass) => Err(IllegalMove::NoPassLeft),
            Move::Draw | Move::Redeal => Ok(None),
            Move::Home(card) if self.is_home(card) => Err(IllegalMove::AlreadyHome(card)),
            Move::Home(card) if !self.is_next_home(card) => Err(IllegalMove::NotNextHome(card)),
            Move::Home(card) => match self.source_of(card)? {
                Source::Run(column, index) if index + 1 < self.face_up(column).len() => {
                    Err(IllegalMove::Covered(card))
                }
                source => Ok(Some(source)),
            },
            Move::ToColumn(card, column) => match self.source_of(card)? {
                Source::Run(from, _) if from == column => {
                    Err(IllegalMove::AlreadyInColumn(card, column))
                }
                source => self.check_fit(card, column).map(|()| Some(source)),
            },
        }
    }

    #[inline]
    pub(crate) fn is_next_home(&self, card: Card) -> bool {
        self.home[card.suit() as usize] + 1 == card.rank().number()
    }

    #[inline(always)]
    pub(super) fn source_of(&self, card: Card) -> Result<Source, IllegalMove> {
        if self.waste_top() == Some(card) {
            Ok(Source::Waste)
        } else if self.foundation(card.suit()) == Some(card) {
            self.rules
                .take_back()
                .then_some(Source::Foundation)
                .ok_or(IllegalMove::NoTakeBack(card))
        } else {
            let (column, index) = self.locate(card).ok_or(IllegalMove::OutOfReach(card))?;
            Ok(Source::Run(column, index))
        }
    }

    /// The cards that could go home if they were next.
    #[inline]
    pub(crate) fn uncovered(&self) -> impl Iterator<Item = Card> {
        let tops = self.face_up.iter().filter_map(|run| run.last().copied());
        self.waste_top().into_iter().chain(tops)
    }

    /// The cards of the waste and the foundations that could go on to a column that took them.
    #[inline]
    pub(crate) fn movable_from_above(&self) -> impl Iterator<Item = Card> {
        let taken_back = Suit::ALL.into_iter().filter(|_| self.rules.take_back());
        self.waste_top().into_iter().chain(taken_back.filter_map(|suit| self.foundation(suit)))
    }

    /// The cards, wherever they are, that a column would take.
    #[inline]
    pub(crate) fn taken_by(&self, column: Column) -> CardSet {
        match self.face_up(column).last() {
            Some(&top) => CardSet::only(top).one_rank_down().in_other_colour().either_twin(),
            None if self.rules.any_card_fills_gap() => CardSet::ALL,
            None => CardSet::of_rank(Rank::King),
        }
    }

    #[inline]
    fn check_fit(&self, card: Card, column: Column) -> Result<(), IllegalMove> {
        match self.face_up(column).last() {
            Some(&top) if card.fits_on(top) => Ok(()),
            Some(&top) => Err(IllegalMove::DoesNotFit(card, top)),
            None if card.rank() == Rank::King || self.rules.any_card_fills_gap() => Ok(()),
            None => Err(IllegalMove::NotAKing(card)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{Rules, Setup};

    /// Three runs from king to two, the waste and the foundations all fit each of four gaps.
    #[test]
    fn a_table_crowded_with_moves_lists_them_all() {
        let mut setup = Setup::default();
        let suits = [
            [Suit::Clubs, Suit::Hearts],
            [Suit::Hearts, Suit::Clubs],
            [Suit::Spades, Suit::Diamonds],
        ];
        for (run, suits) in setup.face_up.iter_mut().zip(suits) {
            let ranks = Rank::ALL[1..].iter().rev();
            run.extend(
                ranks.zip(suits.into_iter().cycle()).map(|(&rank, suit)| Card::new(rank, suit)),
            );
        }
        setup.foundations = Suit::ALL.map(|suit| Card::new(Rank::Ace, suit)).to_vec();
        setup.stock = vec![None; 11];
        setup.waste = vec![Some(Card::new(Rank::King, Suit::Diamonds))];
        let moves =
            setup.view(Rules::default().with_any_card_fills_gap(true)).unwrap().legal_moves();
        assert_eq!(moves.into_iter().count(), 4 * (36 + 1 + 4) + 6 + 3 + 1);
    }
}
