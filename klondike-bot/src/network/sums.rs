//! The first layer, in parts that a card can be added to and taken from.
//!
//! A unit of a suit is the sum of that suit's part, its colour's and the facts'. So a card touches
//! three parts, not four suits, and only the windows that it shows in.

use klondike_solver::planning::CardId;

use super::parameters::{CHANNELS, FAR, NEAR};

/// A number for each unit of each part: its sum in play, or its error in training.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub(crate) struct Sums<T> {
    /// The four suits' parts, and then the two colours'.
    pub(crate) near: [[T; NEAR]; 6],
    pub(crate) far: [[T; FAR]; 6],
    pub(crate) facts: [T; CHANNELS + FAR],
}

impl<T: Copy + Default> Sums<T> {
    pub(crate) fn zero() -> Self {
        let zero = T::default();
        Self { near: [[zero; NEAR]; 6], far: [[zero; FAR]; 6], facts: [zero; CHANNELS + FAR] }
    }
}

impl Sums<i16> {
    /// The units of one of a suit's windows, before they are rectified.
    #[inline(always)]
    pub(crate) fn near_units(&self, suit: usize, index: usize) -> [i16; CHANNELS] {
        let [own, colour] = [suit, colour_part(suit)];
        sum_of(
            window(&self.near[own], index),
            window(&self.near[colour], index),
            window(&self.facts, 0),
        )
    }

    #[inline(always)]
    pub(crate) fn far_units(&self, suit: usize) -> [i16; FAR] {
        sum_of(&self.far[suit], &self.far[colour_part(suit)], window(&self.facts, 1))
    }
}

#[inline(always)]
fn sum_of<const N: usize>(own: &[i16; N], colour: &[i16; N], facts: &[i16; N]) -> [i16; N] {
    let mut units = *own;
    for unit in 0..N {
        units[unit] = units[unit].wrapping_add(colour[unit].wrapping_add(facts[unit]));
    }
    units
}

/// The part that each of a card's three rows goes to.
#[inline(always)]
pub(crate) fn parts(card: CardId) -> [usize; 3] {
    let suit = card.suit_index();
    [suit, colour_part(suit), colour_part(suit + 1)]
}

#[inline(always)]
pub(crate) fn colour_part(suit: usize) -> usize {
    4 + suit % 2
}

/// `N` units, from the start of a window on.
#[inline(always)]
pub(crate) fn window<T, const N: usize>(units: &[T], index: usize) -> &[T; N] {
    units[index * CHANNELS..].first_chunk().expect("there are so many windows")
}

#[inline(always)]
pub(crate) fn window_mut<T, const N: usize>(units: &mut [T], index: usize) -> &mut [T; N] {
    units[index * CHANNELS..].first_chunk_mut().expect("there are so many windows")
}
