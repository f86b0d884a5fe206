//! The network, as it plays.
//!
//! What helps or hinders a card lies within a rank or two of it, and is much the same at every rank
//! and in every suit. So each suit has a row of *windows*, each on four neighbouring ranks, and all
//! of them share their *near* weights. A few *far* units see every rank. The units are rectified and
//! pooled, and go through one more layer to an output for each aim.
//!
//! Both layers are of whole numbers, so sums can be kept from one state to the next with no drift.
//! The rest is a few additions and multiplications in a fixed order, with `libm` for the one
//! exponential. So every platform computes the same bits.

use std::sync::Arc;

use klondike_solver::planning::Snapshot;

use super::memo::Memo;
use super::parameters::{BAND, CHANNELS, FAR, FirstLayer, HIDDEN, Head, NEAR_ROW, POOLED, WINDOWS};
use super::sums::{Sums, colour_part, parts, window_mut};
use super::{Features, Parameters, vectorised};
use crate::knowledge::{KnownTable, Pending};

/// What stands for 1 among the first layer's weights, and among the second's.
const FIRST_ONE: f32 = 1024.0;
const SECOND_ONE: f32 = 4096.0;
/// From 8 up, a weight of the second layer would overflow its whole number.
pub(crate) const LARGEST_HIDDEN_WEIGHT: f32 = 7.0;
/// What stands for 1 in a pooled unit. It and the output's scale keep the weights of all the layers
/// about the same size, so that like rates of learning suit them.
pub(crate) const POOLED_ONE: f32 = 2048.0;
const OUTPUT_SCALE: f32 = 0.25;

#[derive(Clone, Debug)]
pub(crate) struct Network {
    first: FirstLayer<i16>,
    head: Box<Head<i16>>,
}

impl Network {
    #[inline(always)]
    pub(crate) fn new(parameters: &Parameters) -> Self {
        let mut first = FirstLayer::zero();
        for (wholes, weights) in first.rows_mut().zip(parameters.first.rows()) {
            round(wholes, weights, FIRST_ONE);
        }
        let Head { ref hidden, biases, outputs } = *parameters.head;
        let mut head = Box::new(Head { hidden: [[0; POOLED]; HIDDEN], biases, outputs });
        round(head.hidden.as_flattened_mut(), hidden.as_flattened(), SECOND_ONE);
        Self { first, head }
    }
}

#[inline(always)]
fn round(wholes: &mut [i16], weights: &[f32], one: f32) {
    // Adding this leaves the nearest whole number in the low bits. Unlike `as`, it vectorises.
    const ROUNDER: f32 = (3 << 22) as f32;
    for (whole, weight) in wholes.iter_mut().zip(weights) {
        *whole = (weight * one + ROUNDER).to_bits() as i16;
    }
}

/// Values one state after another by a network.
#[derive(Clone, Debug)]
pub(crate) struct Evaluator {
    network: Arc<Network>,
    accumulator: Accumulator,
    memo: Option<Memo>,
}

/// The first layer's sums for the last state. The next pays only for the features that differ.
#[derive(Clone, Debug)]
pub(crate) struct Accumulator {
    pub(crate) sums: Box<Sums<i16>>,
    last: Features,
}

/// The units after the first layer's, rectified.
#[repr(C, align(64))]
pub(crate) struct Layers {
    pub(crate) pooled: [i16; POOLED],
    pub(crate) hidden: [f32; HIDDEN],
    pub(crate) value: f32,
}

impl Evaluator {
    pub(crate) fn new(network: Arc<Network>) -> Self {
        Self { accumulator: Accumulator::new(&network), network, memo: None }
    }

    /// It gives the same values, and sooner if it meets the same states again and again.
    pub(crate) fn remembering(self) -> Self {
        Self { memo: Some(Memo::new()), ..self }
    }

    /// The expected share of the table's aim: the chance of winning, or the cards home out of 52.
    #[inline]
    pub(crate) fn value(&mut self, table: &KnownTable, at: &Snapshot, pending: Pending) -> f32 {
        value(&mut self.accumulator, self.memo.as_mut(), &self.network, table, at, pending)
    }
}

vectorised! {
    fn value(
        accumulator: &mut Accumulator,
        memo: Option<&mut Memo>,
        network: &Network,
        table: &KnownTable,
        at: &Snapshot,
        pending: Pending,
    ) -> f32 {
        let features = Features::new(table, at, pending);
        match memo {
            None => accumulator.layers(network, &features).value,
            Some(memo) => memo.recall_or(
                features.identity(),
                #[inline(always)]
                || accumulator.layers(network, &features).value,
            ),
        }
    }
}

impl Accumulator {
    /// It serves this network and no other.
    pub(crate) fn new(network: &Network) -> Self {
        let mut sums = Box::new(Sums::zero());
        sums.near[colour_part(0)..].fill(network.first.biases.0);
        Self { sums, last: Features::NONE }
    }

    #[inline(always)]
    pub(crate) fn layers(&mut self, network: &Network, features: &Features) -> Layers {
        self.catch_up(network, features);
        let mut layers = Layers { pooled: [0; POOLED], hidden: [0.0; HIDDEN], value: 0.0 };
        pool(&self.sums, &mut layers.pooled);
        let Head { hidden, biases, outputs } = &*network.head;
        let (mut dots, mut log_odds) = ([0; HIDDEN], 0.0);
        for unit in 0..HIDDEN {
            dots[unit] = dot(&hidden[unit], &layers.pooled);
        }
        for unit in 0..HIDDEN {
            let sum = dots[unit] as f32 / (POOLED_ONE * SECOND_ONE);
            layers.hidden[unit] = (sum + biases[unit]) * slope(sum + biases[unit]);
            log_odds += layers.hidden[unit] * outputs[features.aim as usize][unit];
        }
        let odds_against = libm::expf(-OUTPUT_SCALE * log_odds);
        layers.value = features.banked + (1.0 - features.banked) / (1.0 + odds_against);
        layers
    }

    #[inline(always)]
    fn catch_up(&mut self, network: &Network, features: &Features) {
        let first = &network.first;
        let sums = &mut *self.sums;
        let changes = features.card_changes(&self.last);
        for card in changes.cards {
            let (rank, parts) = (usize::from(card.rank()), parts(card));
            let mut totals = [CardTotal::ZERO; 3];
            for (plane, joined) in changes.shared(card) {
                for (row, total) in totals.iter_mut().enumerate() {
                    total.shift(first, (plane, rank, row), joined);
                }
            }
            for (plane, joined) in changes.own(card) {
                totals[0].shift(first, (plane, rank, 0), joined);
            }
            totals[0].add_to(sums, parts[0], rank);
            if changes.concern_other_suits(card) {
                totals[1].add_to(sums, parts[1], rank);
                totals[2].add_to(sums, parts[2], rank);
            }
        }
        features.fact_changes(
            &self.last,
            #[inline(always)]
            |fact, holds| shift(&mut sums.facts, &first.facts[fact].0, holds),
        );
        self.last.clone_from(features);
    }
}

/// What one card's changes add to one part of the sums. In short pieces it stays in registers.
#[derive(Clone, Copy)]
struct CardTotal {
    near: [[i16; FAR]; NEAR_ROW / FAR],
    far: [i16; FAR],
}

impl CardTotal {
    const ZERO: Self = {
        assert!(NEAR_ROW.is_multiple_of(FAR));
        Self { near: [[0; FAR]; NEAR_ROW / FAR], far: [0; FAR] }
    };

    #[inline(always)]
    fn shift(&mut self, first: &FirstLayer<i16>, at: (usize, usize, usize), is_added: bool) {
        let (plane, rank, row) = at;
        for (total, piece) in self.near.iter_mut().zip(first.near[plane].0[row].as_chunks().0) {
            shift(total, piece, is_added);
        }
        shift(&mut self.far, &first.far[13 * plane + rank].0[row], is_added);
    }

    #[inline(always)]
    fn add_to(&self, sums: &mut Sums<i16>, part: usize, rank: usize) {
        let near = window_mut::<_, NEAR_ROW>(&mut sums.near[part], rank);
        for (piece, total) in near.as_chunks_mut().0.iter_mut().zip(&self.near) {
            shift(piece, total, true);
        }
        shift(&mut sums.far[part], &self.far, true);
    }
}

/// Adds a row or takes it away.
#[inline(always)]
fn shift<const N: usize>(sums: &mut [i16; N], row: &[i16; N], is_added: bool) {
    // A branch would be mispredicted half the time.
    let sign = 2 * i16::from(is_added) - 1;
    // The copy shows the compiler that the two don't overlap, which lets it vectorise.
    let row = *row;
    for (sum, weight) in sums.iter_mut().zip(&row) {
        *sum = sum.wrapping_add(weight.wrapping_mul(sign));
    }
}

/// Totals the rectified units over the suits, and over each band of windows.
#[inline(always)]
fn pool(sums: &Sums<i16>, pooled: &mut [i16; POOLED]) {
    for band in 0..WINDOWS / BAND {
        let mut totals = [0; CHANNELS];
        for index in band * BAND..(band + 1) * BAND {
            for suit in 0..4 {
                add_rectified(&mut totals, sums.near_units(suit, index));
            }
        }
        halve(window_mut(pooled, band), totals);
    }
    let mut totals = [0; FAR];
    for suit in 0..4 {
        add_rectified(&mut totals, sums.far_units(suit));
    }
    halve(window_mut(pooled, WINDOWS / BAND), totals);
}

#[inline(always)]
fn add_rectified<const N: usize>(totals: &mut [u16; N], units: [i16; N]) {
    for unit in 0..N {
        totals[unit] = totals[unit].saturating_add(units[unit].max(0) as u16);
    }
}

#[inline(always)]
fn halve<const N: usize>(pooled: &mut [i16; N], totals: [u16; N]) {
    for unit in 0..N {
        pooled[unit] = (totals[unit] / 2) as i16;
    }
}

#[inline(always)]
fn dot(weights: &[i16; POOLED], pooled: &[i16; POOLED]) -> i32 {
    let products =
        weights.iter().zip(pooled).map(|(&left, &right)| i32::from(left) * i32::from(right));
    products.fold(0, i32::wrapping_add)
}

/// The second layer's units leak, so that none can die in training.
#[inline(always)]
pub(crate) fn slope(unit: f32) -> f32 {
    if unit > 0.0 { 1.0 } else { 0.125 }
}
