//! Sets of cards.
//!
//! ```text
//! bits   48-60    32-44    16-28    0-12      the ace is the lowest bit of each suit
//!        spades   hearts   clubs    diamonds
//! ```
//!
//! Neighbouring suits differ in colour, and suits two apart are the same colour.

use std::ops::{BitAnd, BitOr, Sub};

use super::{Card, Rank, Suit};

const SUITS: [Suit; 4] = [Suit::Diamonds, Suit::Clubs, Suit::Hearts, Suit::Spades];
const SUIT_WIDTH: u32 = 16;
const ACES: u64 = 0x0001_0001_0001_0001;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct CardSet(u64);

impl CardSet {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(ACES * 0x1fff);

    pub(crate) fn only(card: Card) -> Self {
        let suit = match card.suit() {
            Suit::Diamonds => 0,
            Suit::Clubs => 1,
            Suit::Hearts => 2,
            Suit::Spades => 3,
        };
        Self(1 << (suit * SUIT_WIDTH + u32::from(card.rank().number()) - 1))
    }

    /// A card and those below it in its suit.
    pub(crate) fn up_to(card: Card) -> Self {
        Self((Self::only(card).0 << 1) - Self::only(Card::new(Rank::Ace, card.suit())).0)
    }

    pub(crate) fn of_rank(rank: Rank) -> Self {
        Self(ACES << (rank.number() - 1))
    }

    pub(crate) fn contains(self, card: Card) -> bool {
        self & Self::only(card) != Self::NONE
    }

    pub(crate) fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub(crate) fn cards(mut self) -> impl Iterator<Item = Card> {
        std::iter::from_fn(move || {
            let bit = self.0.trailing_zeros();
            let suit = *SUITS.get((bit / SUIT_WIDTH) as usize)?;
            self.0 &= self.0 - 1;
            Some(Card::new(Rank::ALL[(bit % SUIT_WIDTH) as usize], suit))
        })
    }

    /// The next card of its suit in place of each card. Kings drop out.
    pub(crate) fn one_rank_up(self) -> Self {
        Self(self.0 << 1) & Self::ALL
    }

    /// The card before it in its suit in place of each card. Aces drop out.
    pub(crate) fn one_rank_down(self) -> Self {
        Self(self.0 >> 1) & Self::ALL
    }

    /// A card of the same rank and the other colour in place of each card. Twins stay twins.
    pub(crate) fn in_other_colour(self) -> Self {
        Self(self.0.rotate_left(SUIT_WIDTH))
    }

    /// These cards and their twins: the cards of the same rank and colour.
    pub(crate) fn either_twin(self) -> Self {
        self | self.twins()
    }

    /// The cards whose twin is here too.
    pub(crate) fn both_twins(self) -> Self {
        self & self.twins()
    }

    fn twins(self) -> Self {
        Self(self.0.rotate_left(2 * SUIT_WIDTH))
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().map(Self::only).fold(Self::NONE, Self::bitor)
    }
}

impl BitOr for CardSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CardSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CardSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
