//! Which stock cards drawing can reach.
//!
//! The *talon* is the waste followed by the stock. Drawing and redealing keep its order, so a set
//! of its cards is a mask of *places*, with bit 0 the first card of a pass.

use super::{CardId, CardSet, Layout};

/// The places where drawing stops.
#[derive(Clone, Copy, Debug)]
pub struct Turns {
    pub draw: u8,
    /// Bits 0, `draw`, 2 `draw` and so on.
    stride: u32,
}

impl Turns {
    pub fn new(draw: u8) -> Self {
        Self { draw, stride: (0..26).step_by(draw.into()).map(|place| 1 << place).sum() }
    }

    /// The places that are or will be on top of the waste in this pass, if nothing is played.
    #[inline]
    pub fn stops(self, waste: u8, size: u8) -> u32 {
        let all = (1 << size) - 1;
        (self.stride << waste >> 1 | 1 << size >> 1) & all
    }

    /// The places where a fresh pass could stop, if any of the cards in `gone` were gone.
    ///
    /// A card comes up when its place, less the cards gone before it, ends a draw.
    #[inline]
    pub fn possible_stops(self, mut gone: u32, size: u8) -> u32 {
        let mut stops = self.stops(0, size);
        for shift in 0..self.draw - 1 {
            let after_next_gone = gone ^ gone.wrapping_neg();
            stops |= self.stride << shift & after_next_gone;
            gone &= gone.wrapping_sub(1);
        }
        stops & ((1 << size) - 1)
    }
}

/// The talon's remaining cards, by place. A stock that is a set has no places.
#[derive(Clone, Debug)]
pub struct Talon {
    cards: [CardId; 32],
    places: [u8; 64],
}

impl Talon {
    pub const UNORDERED: Self = Self { cards: [CardId::FIRST; 32], places: [0; 64] };

    #[inline]
    pub fn new(layout: &Layout, stock: CardSet) -> Self {
        let mut talon = Self::UNORDERED;
        let mut size = 0;
        for &card in if layout.stock_is_set { &[][..] } else { &layout.talon } {
            talon.cards[usize::from(size) % 32] = card;
            talon.places[card.index()] = size;
            size += u8::from(stock.contains(card));
        }
        talon
    }

    #[inline]
    pub fn card(&self, place: u32) -> CardId {
        self.cards[place as usize % 32]
    }

    #[inline]
    pub fn place(&self, card: CardId) -> u8 {
        self.places[card.index()]
    }

    #[inline]
    pub fn cards(&self, mut places: u32) -> CardSet {
        let mut cards = CardSet::EMPTY;
        while places != 0 {
            cards |= self.card(places.trailing_zeros()).alone();
            places &= places - 1;
        }
        cards
    }

    #[inline]
    pub fn places(&self, cards: CardSet) -> u32 {
        cards.fold(0, |places, card| places | 1 << self.place(card))
    }
}
