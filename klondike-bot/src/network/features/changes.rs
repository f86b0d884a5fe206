//! How one state's features differ from the last one's, which is all that the first layer pays for.

use klondike_solver::planning::{CardId, CardSet};

use super::{COUNTS, Features, NO_FACT, OWN_SUIT_PLANES, PLANES};

/// The planes that each card has joined or left. Taken a card at a time, its weights can be totalled
/// in the processor's registers.
pub(crate) struct CardChanges<'a> {
    features: &'a Features,
    /// The cards that have joined or left any plane.
    pub(crate) cards: CardSet,
    /// For each card, a bit for each plane that concerns every suit.
    shared: [u64; 64],
    /// The same for the planes that concern the card's own suit alone.
    own: [u64; 64],
}

impl Features {
    #[inline(always)]
    pub(crate) fn card_changes(&self, last: &Self) -> CardChanges<'_> {
        let changed = |plane: usize| self.planes[plane].differences(last.planes[plane]);
        let (mut shared, mut own) = ([0; 64], [0; 64]);
        for (index, cards) in shared[..PLANES - OWN_SUIT_PLANES.len()].iter_mut().enumerate() {
            *cards = changed(shared_plane(index)).bits();
        }
        for (index, cards) in own[..OWN_SUIT_PLANES.len()].iter_mut().enumerate() {
            *cards = changed(OWN_SUIT_PLANES.start + index).bits();
        }
        let cards = (0..PLANES).fold(CardSet::EMPTY, |cards, plane| cards | changed(plane));
        CardChanges { features: self, cards, shared: transposed(shared), own: transposed(own) }
    }

    /// Tells of each fact that has come to hold, or ceased to, since `last`.
    #[inline(always)]
    pub(crate) fn fact_changes(&self, last: &Self, mut tell: impl FnMut(usize, bool)) {
        // Comparing them all at once spares a branch for each.
        let differs = |count: usize| u64::from(self.facts[count] != last.facts[count]) << count;
        for count in set_bits((0..COUNTS).fold(0, |counts, count| counts | differs(count))) {
            for (fact, holds) in [(last.facts[count], false), (self.facts[count], true)] {
                if fact != NO_FACT {
                    tell(fact.into(), holds);
                }
            }
        }
    }
}

impl CardChanges<'_> {
    /// Each plane that concerns every suit, and whether the card has joined it rather than left it.
    #[inline(always)]
    pub(crate) fn shared(&self, card: CardId) -> impl Iterator<Item = (usize, bool)> {
        set_bits(self.shared[card.index()]).map(move |index| self.change(shared_plane(index), card))
    }

    /// The same for the planes that concern its own suit alone.
    #[inline(always)]
    pub(crate) fn own(&self, card: CardId) -> impl Iterator<Item = (usize, bool)> {
        let first = OWN_SUIT_PLANES.start;
        set_bits(self.own[card.index()]).map(move |index| self.change(first + index, card))
    }

    /// The same for all the planes that use one of the card's three rows of weights.
    #[inline(always)]
    pub(crate) fn for_row(&self, card: CardId, row: usize) -> impl Iterator<Item = (usize, bool)> {
        self.shared(card).chain((row == 0).then(|| self.own(card)).into_iter().flatten())
    }

    #[inline(always)]
    pub(crate) fn concern_other_suits(&self, card: CardId) -> bool {
        self.shared[card.index()] != 0
    }

    #[inline(always)]
    fn change(&self, plane: usize, card: CardId) -> (usize, bool) {
        (plane, self.features.planes[plane].contains(card))
    }
}

#[inline(always)]
fn shared_plane(index: usize) -> usize {
    if index < OWN_SUIT_PLANES.start { index } else { index + OWN_SUIT_PLANES.len() }
}

#[inline(always)]
fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// Bit `j` of row `i` becomes bit `i` of row `j`, by swapping ever smaller squares. The rows are
/// riffled in each round, so that every round is the same loop, which vectorises.
#[inline(always)]
fn transposed(mut rows: [u64; 64]) -> [u64; 64] {
    for width in [32, 16, 8, 4, 2, 1] {
        let (before, low_halves) = (rows, u64::MAX / ((1 << width) + 1));
        for row in 0..32 {
            let swapped = (before[row] >> width ^ before[row + 32]) & low_halves;
            rows[2 * row] = before[row] ^ swapped << width;
            rows[2 * row + 1] = before[row + 32] ^ swapped;
        }
    }
    rows
}
