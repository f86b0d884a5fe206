//! One number for each weight of the network: its value while it learns, or its gradient.
//!
//! The layers' sizes were set by judgement. Stored weights depend on them.

use super::features::{FACTS, PLANES};
use crate::knowledge::{Aim, SeededRng};

/// The units that look through each window.
pub(crate) const CHANNELS: usize = 64;
/// How many neighbouring ranks a window takes in.
pub(crate) const SPAN: usize = 4;
/// The first window has only the aces in it, and the last only the kings.
pub(crate) const WINDOWS: usize = 12 + SPAN;
/// The units of all a suit's windows, and of those in which one card shows.
pub(crate) const NEAR: usize = WINDOWS * CHANNELS;
pub(crate) const NEAR_ROW: usize = SPAN * CHANNELS;
/// The units of a suit that see every rank.
pub(crate) const FAR: usize = 32;
/// How many neighbouring windows are pooled.
pub(crate) const BAND: usize = 4;
pub(crate) const POOLED: usize = NEAR / BAND + FAR;
/// The units of the second layer.
pub(crate) const HIDDEN: usize = 16;
/// The rows of far weights, which are the first in a file.
pub(crate) const FAR_ROWS: usize = 13 * PLANES;
/// All the rows that come before the second layer's.
pub(crate) const FIRST_LAYER_ROWS: usize = FAR_ROWS + 3 * PLANES + FACTS + WINDOWS;

/// Starts on a cache line, which makes the sums over it much quicker.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Aligned<T>(pub(crate) T);

/// A card's weights: for its own suit, for both suits of its colour, and for the other two.
pub(crate) type CardRows<T, const N: usize> = Aligned<[[T; N]; 3]>;

#[derive(Clone, Debug)]
pub(crate) struct Parameters {
    pub(crate) first: FirstLayer<f32>,
    pub(crate) head: Box<Head<f32>>,
}

#[derive(Clone, Debug)]
pub(crate) struct FirstLayer<T> {
    /// For each plane, whatever the rank.
    pub(crate) near: Vec<CardRows<T, NEAR_ROW>>,
    /// For each plane and rank.
    pub(crate) far: Vec<CardRows<T, FAR>>,
    /// For each fact: what it adds in every window, and then to the far units.
    pub(crate) facts: Vec<Aligned<[T; CHANNELS + FAR]>>,
    /// All that tells one window from another.
    pub(crate) biases: Box<Aligned<[T; NEAR]>>,
}

/// The layers after the first.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub(crate) struct Head<T> {
    /// A row for each unit of the second layer.
    pub(crate) hidden: [[T; POOLED]; HIDDEN],
    pub(crate) biases: [f32; HIDDEN],
    /// A row for each aim.
    pub(crate) outputs: [[f32; HIDDEN]; Aim::COUNT],
}

impl<T: Copy + Default> FirstLayer<T> {
    pub(crate) fn zero() -> Self {
        let zero = T::default();
        Self {
            near: vec![Aligned([[zero; NEAR_ROW]; 3]); PLANES],
            far: vec![Aligned([[zero; FAR]; 3]); FAR_ROWS],
            facts: vec![Aligned([zero; CHANNELS + FAR]); FACTS],
            biases: Box::new(Aligned([zero; NEAR])),
        }
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[T]> {
        let far = self.far.iter().map(|rows| rows.0.as_flattened());
        let near = self.near.iter().flat_map(|rows| &rows.0).map(|row| &row[..]);
        let facts = self.facts.iter().map(|row| &row.0[..]);
        far.chain(near).chain(facts).chain(self.biases.0.chunks(CHANNELS))
    }

    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [T]> {
        let far = self.far.iter_mut().map(|rows| rows.0.as_flattened_mut());
        let near = self.near.iter_mut().flat_map(|rows| &mut rows.0).map(|row| &mut row[..]);
        let facts = self.facts.iter_mut().map(|row| &mut row.0[..]);
        far.chain(near).chain(facts).chain(self.biases.0.chunks_mut(CHANNELS))
    }
}

impl Parameters {
    pub(crate) fn zero() -> Self {
        let (hidden, biases) = ([[0.0; POOLED]; HIDDEN], [0.0; HIDDEN]);
        let head = Head { hidden, biases, outputs: [[0.0; HIDDEN]; Aim::COUNT] };
        Self { first: FirstLayer::zero(), head: Box::new(head) }
    }

    /// Small random weights. Most of the cards' are 0, so that those never used take no room in a file.
    pub(crate) fn untrained(rng: &mut SeededRng) -> Self {
        let mut parameters = Self::zero();
        let mut small = || 0.05 * rng.signed_fraction();
        for row in parameters.rows_mut().skip(FAR_ROWS + 3 * PLANES) {
            row.fill_with(&mut small);
        }
        for Aligned([own_suit, ..]) in &mut parameters.first.near {
            own_suit.fill_with(&mut small);
        }
        parameters
    }

    /// All the rows, in the order in which they are stored.
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[f32]> {
        let Head { hidden, biases, outputs } = &*self.head;
        let short = [biases].into_iter().chain(outputs).map(|row| &row[..]);
        self.first.rows().chain(hidden.iter().map(|row| &row[..])).chain(short)
    }

    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let Head { hidden, biases, outputs } = &mut *self.head;
        let short = [biases].into_iter().chain(outputs).map(|row| &mut row[..]);
        self.first.rows_mut().chain(hidden.iter_mut().map(|row| &mut row[..])).chain(short)
    }
}
