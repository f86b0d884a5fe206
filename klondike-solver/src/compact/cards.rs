//! Sets of cards as bits, laid out so that every relation between cards is one shift.
//!
//! ```text
//! bit 63        48 47        32 31        16 15         0
//!     ...K  ..  A  ...K  ..  A  ...K  ..  A  ...K  ..  A
//!        hearts       spades      diamonds      clubs
//! ```
//!
//! *Twins* are the two cards of one rank and colour: half a turn apart. The other colour is a
//! quarter turn away, and the next rank one bit up. The three spare bits above each king stop
//! shifts and carries from spilling into the next suit.

use klondike_rules::{Card, Rank, Suit};

const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Spades, Suit::Hearts];
const ACES: u64 = 0x0001_0001_0001_0001;

/// A card, as its bit's number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CardId(u8);

impl CardId {
    pub(crate) const FIRST: Self = Self(0);

    /// An index below 64, for tables of cards.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 & 63)
    }

    /// 0 for an ace, up to 12 for a king.
    #[inline]
    pub fn rank(self) -> u8 {
        self.0 & 15
    }

    /// The suit's number. Twins' suits are 2 apart, so colours alternate.
    #[inline]
    pub fn suit_index(self) -> usize {
        self.index() / 16
    }

    #[inline]
    pub(crate) fn twin(self) -> Self {
        Self(self.0 ^ 32)
    }

    /// The set of this card alone.
    #[inline]
    pub fn alone(self) -> CardSet {
        CardSet(1 << self.index())
    }

    /// The twins that this card may lie on.
    #[inline]
    pub(crate) fn parents(self) -> CardSet {
        self.alone().either_twin().parents()
    }

    /// This card's whole suit.
    #[inline]
    pub(crate) fn suit(self) -> CardSet {
        CardSet(0x1fff << (self.0 & 48))
    }

    /// The cards of this suit that go home before this one.
    #[inline]
    pub fn lower_in_suit(self) -> CardSet {
        CardSet(self.alone().0 - 1) & self.suit()
    }
}

impl From<Card> for CardId {
    #[inline]
    fn from(card: Card) -> Self {
        // Hearts and spades change places.
        let suit = card.suit() as u8;
        Self(16 * (suit ^ suit >> 1) + card.rank().number() - 1)
    }
}

impl From<CardId> for Card {
    #[inline]
    fn from(id: CardId) -> Self {
        Self::new(Rank::ALL[usize::from(id.rank())], SUITS[id.suit_index()])
    }
}

/// A set of cards. Iterating takes them out one by one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

impl CardSet {
    /// No card.
    pub const EMPTY: Self = Self(0);
    /// The whole deck.
    pub const ALL: Self = Self(ACES * 0x1fff);
    pub(crate) const KINGS: Self = Self(ACES << 12);

    /// A bit for each card, at its [index](CardId::index).
    #[inline]
    pub fn bits(self) -> u64 {
        self.0
    }

    /// Whether there is no card here.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether a card is here.
    #[inline]
    pub fn contains(self, card: CardId) -> bool {
        self.meets(card.alone())
    }

    /// Whether the two sets share a card.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// How many cards are here.
    #[inline]
    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Spares the count in the usual case, a question about the whole deck.
    #[inline]
    pub(crate) fn has_at_least(self, count: u8) -> bool {
        self == Self::ALL || count < 52 && self.len() >= count
    }

    /// The cards that are in one set and not the other.
    #[inline]
    pub fn differences(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    #[inline]
    pub(crate) fn count_kings(self) -> u8 {
        ((self.0 >> 12 & ACES).wrapping_mul(ACES) >> 48) as u8
    }

    /// Whether the two sets differ by at most one card.
    #[inline]
    pub(crate) fn is_beside(self, other: Self) -> bool {
        let difference = self.0 ^ other.0;
        difference & difference.wrapping_sub(1) == 0
    }

    /// This set if `condition` holds, or else no card.
    #[inline]
    pub fn only_if(self, condition: bool) -> Self {
        std::hint::select_unpredictable(condition, self, Self::EMPTY)
    }

    /// The cards from the aces up.
    #[inline]
    pub(crate) fn lowest_first(self) -> impl Iterator<Item = CardId> {
        (0..13).flat_map(move |rank| self & Self(ACES << rank))
    }

    /// Each card's twin.
    #[inline]
    pub fn twins(self) -> Self {
        Self(self.0.rotate_left(32))
    }

    /// The pairs of twins that have at least one card here.
    #[inline]
    pub fn either_twin(self) -> Self {
        self | self.twins()
    }

    /// The pairs of twins that have both cards here.
    #[inline]
    pub fn both_twins(self) -> Self {
        self & self.twins()
    }

    /// For whole pairs of twins: one card from each of those of this rank.
    #[inline]
    pub(crate) fn first_twins_of_rank(self, rank: u8) -> Self {
        self & Self(0x0001_0001 << rank)
    }

    /// For whole pairs of twins: the pairs that they may lie on.
    #[inline]
    pub fn parents(self) -> Self {
        Self(self.0.rotate_left(17)) & Self::ALL
    }

    /// For whole pairs of twins: the pairs that may lie on them.
    #[inline]
    pub fn children(self) -> Self {
        Self(self.0.rotate_right(17)) & Self::ALL
    }

    /// For whole pairs of twins: the pairs of the same rank in the other colour.
    #[inline]
    pub(crate) fn other_colour(self) -> Self {
        Self(self.0.rotate_left(16))
    }

    /// The card one rank down in each card's suit.
    #[inline]
    pub(crate) fn one_lower(self) -> Self {
        Self(self.0 >> 1) & Self::ALL
    }

    /// The card one rank up in each card's suit.
    #[inline]
    pub(crate) fn one_rank_up(self) -> Self {
        Self(self.0 << 1) & Self::ALL
    }

    /// These cards and all the lower ones of their suits.
    #[inline]
    pub(crate) fn and_lower(self) -> Self {
        let smear = |bits: u64, by: u32| bits | (bits >> by) & (ACES * (0xffff >> by));
        Self([1, 2, 4, 8].into_iter().fold(self.0, smear))
    }

    /// These cards and all the higher ones of their suits.
    #[inline]
    pub(crate) fn and_higher(self) -> Self {
        Self::ALL - self.below_all()
    }

    /// The cards that are lower than all of these in their own suit.
    #[inline]
    pub(crate) fn below_all(self) -> Self {
        Self::EMPTY.built_up_with(Self::ALL - self)
    }

    /// For foundations: as they would be with one more card each.
    #[inline]
    pub(crate) fn one_higher(self) -> Self {
        Self(self.0 << 1 | ACES) & Self::ALL
    }

    /// For foundations: the card that each needs next.
    #[inline]
    pub fn next_cards(self) -> Self {
        Self(self.0 + ACES) & Self::ALL
    }

    /// For foundations: the top card of each.
    #[inline]
    pub(crate) fn top_cards(self) -> Self {
        self - self.one_lower()
    }

    /// For foundations: as high as they can be built from `cards`.
    #[inline]
    pub fn built_up_with(self, cards: Self) -> Self {
        let available = self.0 | cards.0;
        Self(available & !(available + ACES))
    }

    /// For foundations: one word that is different for any other foundations or any other set of
    /// `absent` cards, none of them home. It is never 0.
    ///
    /// In each suit the lowest bit marks the foundation's height, and the absent cards, moved up by
    /// one, all lie above it.
    #[inline]
    pub(crate) fn key_with(self, absent: Self) -> u64 {
        (self.0 + ACES) | absent.0 << 1
    }
}

impl Iterator for CardSet {
    type Item = CardId;

    #[inline]
    fn next(&mut self) -> Option<CardId> {
        let lowest = std::num::NonZeroU64::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(CardId(lowest as u8))
    }
}

impl<C: Into<CardId>> FromIterator<C> for CardSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = C>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, |set, card| set | card.into().alone())
    }
}

/// Union, intersection and difference, for a set that is a word of bits.
macro_rules! set_operators {
    ($Set:ty) => {
        set_operators!($Set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        set_operators!($Set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        set_operators!($Set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    ($Set:ty, $Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl std::ops::$Op for $Set {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl std::ops::$Assign for $Set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = std::ops::$Op::$op(*self, other);
            }
        }
    };
}
pub(super) use set_operators;

set_operators!(CardSet);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shifts_agree_with_the_rules() {
        for card in Card::all() {
            let id = CardId::from(card);
            assert_eq!(Card::from(id), card);
            let pair = id.alone().either_twin();
            assert_eq!(pair.parents(), Card::all().filter(|&other| card.fits_on(other)).collect());
            assert_eq!(pair.children(), Card::all().filter(|other| other.fits_on(card)).collect());
            let lower = Card::all().filter(|other| other.suit() == card.suit() && *other < card);
            assert_eq!(id.lower_in_suit(), lower.collect());
            assert_eq!(id.alone().and_lower(), id.lower_in_suit() | id.alone());
            assert_eq!(id.alone().below_all(), id.lower_in_suit() | (CardSet::ALL - id.suit()));
            assert_eq!(id.lower_in_suit().next_cards() & id.suit(), id.alone());
        }
    }
}
