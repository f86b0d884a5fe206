//! Sets of slots in the talon. Slot 0 holds the first card of a pass.

use super::cards::set_operators;

/// A set of slots. Iterating takes them out, the earliest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Slots(u32);

set_operators!(Slots);

impl Slots {
    /// No slot.
    pub const NONE: Self = Self(0);

    /// The set of this slot alone.
    #[inline]
    pub fn only(slot: u8) -> Self {
        Self(1 << slot)
    }

    /// The slots that come before `slot`, which are all those of a talon with that many cards.
    #[inline]
    pub fn before(slot: u8) -> Self {
        Self((1 << slot) - 1)
    }

    /// The slots in the low 24 bits of a word, as [`to_bits`](Self::to_bits) put them there.
    #[inline]
    pub(crate) fn from_bits(bits: u64) -> Self {
        Self(bits as u32) & Self::before(24)
    }

    #[inline]
    pub(crate) fn to_bits(self) -> u64 {
        self.0.into()
    }

    /// Whether there is no slot here.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn contains(self, slot: u8) -> bool {
        self.0 >> slot & 1 == 1
    }

    #[inline]
    pub(crate) fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    #[inline]
    pub(crate) fn latest(self) -> Option<u8> {
        self.0.checked_ilog2().map(|slot| slot as u8)
    }

    /// The slot just before each of these: in the waste, the card that it lies on.
    #[inline]
    pub fn one_earlier(self) -> Self {
        Self(self.0 >> 1)
    }

    #[inline]
    pub(crate) fn later_by(self, slots: u8) -> Self {
        Self(self.0 << slots)
    }

    /// The slots that come before all of these: every slot, if there are none.
    #[inline]
    pub fn before_all(self) -> Self {
        Self(self.0.wrapping_sub(1) & !self.0)
    }

    /// The slots that come after the earliest of these.
    #[inline]
    pub(crate) fn after_earliest(self) -> Self {
        Self(self.0 ^ self.0.wrapping_neg())
    }

    #[inline]
    pub(crate) fn without_earliest(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }
}

impl Iterator for Slots {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let earliest = std::num::NonZeroU32::new(self.0)?.trailing_zeros();
        *self = self.without_earliest();
        Some(earliest as u8)
    }
}

impl FromIterator<u8> for Slots {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(slots: I) -> Self {
        slots.into_iter().fold(Self::NONE, |set, slot| set | Self::only(slot))
    }
}
