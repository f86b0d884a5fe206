//! What a player knows.

use arrayvec::ArrayVec;

use super::{Column, Move, Position, Rules};
use crate::cards::{Card, CardSet, Rank, Suit, shuffle};

// A search clones positions all the time, and a `SmallVec` would make each half as large again.

/// The waste and then the stock, in the order of drawing.
pub(crate) type Talon<T> = ArrayVec<T, 24>;
/// A column's face-down cards, the deepest first.
pub(crate) type Buried<T> = ArrayVec<T, 6>;
/// A column's face-up cards, the deepest first.
pub(crate) type Run = ArrayVec<Card, 13>;

/// What a player with a perfect memory knows of a game. An unknown card is `None`.
///
/// The view of a [`Position`] holds its face-up cards and every stock card that has been turned
/// over, and nothing else: no hidden card, no unseen order, no deal number. The view of a
/// [`Game`](crate::Game) also knows the cards that were seen before an undo, and one made from a
/// [`Setup`](crate::Setup) knows the cards that were written in it.
///
/// ```
/// use klondike_rules::{Column, Deal, Rules};
///
/// let position = Deal::new(1).position(Rules::default());
/// let view = position.view();
/// assert_eq!(view.face_down(Column::ALL[2]), [None, None]);
/// assert_eq!(view.face_up(Column::ALL[2]), ["9S".parse()?]);
/// assert!(view.stock().iter().all(Option::is_none));
/// # Ok::<(), klondike_rules::ParseCardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(crate) rules: Rules,
    pub(crate) face_down: [Buried<Option<Card>>; 7],
    pub(crate) face_up: [Run; 7],
    /// How many cards of each suit are home.
    pub(crate) home: [u8; 4],
    pub(crate) talon: Talon<Option<Card>>,
    /// How much of the talon is the waste.
    pub(crate) drawn: usize,
    pub(crate) pass: u32,
}

impl View {
    /// The rules of this game.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// A column's face-down cards, the deepest first.
    #[inline]
    pub fn face_down(&self, column: Column) -> &[Option<Card>] {
        &self.face_down[column.index()]
    }

    /// A column's face-up run, the deepest card first. It is empty only if the column is.
    #[inline]
    pub fn face_up(&self, column: Column) -> &[Card] {
        &self.face_up[column.index()]
    }

    /// The top card of a suit's foundation.
    #[inline]
    pub fn foundation(&self, suit: Suit) -> Option<Card> {
        Rank::new(self.home[suit as usize]).map(|rank| Card::new(rank, suit))
    }

    /// The cards still to be drawn in this pass, the next one first.
    #[inline]
    pub fn stock(&self) -> &[Option<Card>] {
        &self.talon[self.drawn..]
    }

    /// The waste, the playable card last.
    #[inline]
    pub fn waste(&self) -> &[Option<Card>] {
        &self.talon[..self.drawn]
    }

    /// The waste's playable card.
    #[inline]
    pub fn waste_top(&self) -> Option<Card> {
        *self.waste().last()?
    }

    /// Which trip through the stock this is, from 1.
    #[inline]
    pub fn pass(&self) -> u32 {
        self.pass
    }

    /// How many cards are on the foundations.
    #[inline]
    pub fn cards_home(&self) -> u8 {
        self.home.iter().sum()
    }

    /// Whether every card is home.
    #[inline]
    pub fn is_won(&self) -> bool {
        self.home == [13; 4]
    }

    /// The column in which a card lies face up.
    #[inline]
    pub fn column_of(&self, card: Card) -> Option<Column> {
        self.locate(card).map(|(column, _)| column)
    }

    /// Whether this view knows a card that has not yet shown: one face down in a column, or in the
    /// stock during the first pass. It was then written down, or seen in an earlier try.
    pub fn knows_hidden_cards(&self) -> bool {
        let unseen_stock = if self.pass == 1 { self.stock() } else { &[] };
        self.face_down.iter().flatten().chain(unseen_stock).any(Option::is_some)
    }

    pub(crate) fn forget_hidden_cards(&mut self) {
        self.face_down.iter_mut().for_each(|pile| pile.fill(None));
        if self.pass == 1 {
            self.talon[self.drawn..].fill(None);
        }
    }

    /// One of the positions that look like this, with the unknown cards shuffled by `seed`.
    ///
    /// The result depends on the view and the seed alone, so a bot may use it freely.
    pub fn guess(&self, seed: u64) -> Position {
        let mut unknown = self.unknown_cards();
        shuffle::for_guess(&mut unknown, seed);
        let mut known = |card: &Option<Card>| {
            card.or_else(|| unknown.pop()).expect("a view has as many blanks as unknown cards")
        };
        let face_down = self.face_down.each_ref().map(|pile| pile.iter().map(&mut known).collect());
        let talon = self.talon.iter().map(known).collect();
        Position::assemble(self.clone(), face_down, talon)
    }

    pub(crate) fn unknown_cards(&self) -> Vec<Card> {
        let known = self.known_cards();
        Card::all().filter(|&card| !known.contains(card)).collect()
    }

    pub(crate) fn known_cards(&self) -> CardSet {
        let out_of_play = self.face_down.iter().flatten().chain(&self.talon).flatten();
        let home = Card::all().filter(|&card| self.is_home(card));
        out_of_play.chain(self.face_up.iter().flatten()).copied().chain(home).collect()
    }

    /// Whether a card is on its foundation, at the top or below it.
    #[inline]
    pub fn is_home(&self, card: Card) -> bool {
        card.rank().number() <= self.home[card.suit() as usize]
    }

    pub(crate) fn turns_a_card_up(&self, mv: Move) -> bool {
        let found = mv.card().and_then(|card| self.locate(card));
        matches!(found, Some((column, 0)) if !self.face_down(column).is_empty())
    }

    /// The column of a face-up card, and its index in that column's run.
    #[inline(always)]
    pub(crate) fn locate(&self, card: Card) -> Option<(Column, usize)> {
        for (column, run) in Column::ALL.into_iter().zip(&self.face_up) {
            let Some(top) = run.last() else { continue };
            // Ranks fall by one along a run, so there is one index to try.
            let above = card.rank().number().wrapping_sub(top.rank().number());
            let index = (run.len() - 1).saturating_sub(above.into());
            if run[index] == card {
                return Some((column, index));
            }
        }
        None
    }
}
