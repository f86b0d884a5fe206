//! What the network is told about a state. Hidden cards are told apart by nothing but being hidden.
//!
//! A *plane* is a set of cards of which something is true. A *base* is a face-up card that has yet to
//! leave the column in which it was dealt. A card's *parents* are the two that it can lie on, and its
//! *twin* is the other card of its rank and colour. The *talon* is the stock and the waste together.
//!
//! The weights are stored in the order of the planes and the facts, so any change here needs a new
//! training.

mod changes;
mod obstacles;
mod prospects;
mod tableau;
mod talon;
#[cfg(test)]
mod tests;

use std::hash::Hash;
use std::ops::Range;

use klondike_solver::planning::{CardSet, Snapshot};

use self::prospects::Prospects;
use crate::knowledge::{Aim, KnownTable, Pending};

/// Stands for these inputs in a file of weights. It is a checksum of the features of some thousands
/// of states, and a test fails unless it changes when they do.
pub(super) const FINGERPRINT: u32 = 0x2ad9_2b04;

/// How many sets of cards describe a state.
pub(crate) const PLANES: usize =
    tableau::PLANES + talon::PLANES + obstacles::PLANES + prospects::PLANES;
/// The details of the talon are most of what changes, so only a card's own suit is told them.
const OWN_SUIT_PLANES: Range<usize> = tableau::PLANES..PLANES - prospects::PLANES;
/// How many counts describe the table as a whole.
const COUNTS: usize = 16;
/// A *fact* is one value of one count.
pub(super) const FACTS: usize = 157;
const NO_FACT: u8 = u8::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Features {
    planes: [CardSet; PLANES],
    facts: [u8; COUNTS],
    pub(crate) aim: Aim,
    /// The share of the aim that is in hand already.
    pub(crate) banked: f32,
}

impl Features {
    pub(crate) const NONE: Self = Self {
        planes: [CardSet::EMPTY; PLANES],
        facts: [NO_FACT; COUNTS],
        aim: Aim::Win,
        banked: 0.0,
    };

    #[inline(always)]
    pub(crate) fn new(table: &KnownTable, at: &Snapshot, pending: Pending) -> Self {
        let banked =
            if table.aim == Aim::MostCards { f32::from(at.home().len()) / 52.0 } else { 0.0 };
        let mut features = Self { aim: table.aim, banked, ..Self::NONE };
        let (tableau_planes, rest) = features.planes.split_at_mut(tableau::PLANES);
        let (talon_planes, rest) = rest.split_at_mut(talon::PLANES);
        let (obstacle_planes, prospect_planes) = rest.split_at_mut(obstacles::PLANES);
        let playable = table.board.fits(at) | at.home().next_cards();
        let order = table.board.stock_order(at);
        let reachable = match table.board.stock_is_set() {
            true => at.stock() - table.unknown,
            false => talon::describe(talon_planes, table, at, &order, playable),
        };
        tableau::describe(tableau_planes, table, at, reachable);
        let prospects = Prospects::new(table, at, &order, reachable);
        prospect_planes.copy_from_slice(&prospects.planes(reachable, playable));
        if !table.board.stock_is_set() {
            obstacle_planes.copy_from_slice(&obstacles::planes(&order, &prospects, playable));
        }
        features.facts = facts(table, at, pending, (reachable & playable).len(), &prospects);
        features
    }

    /// All that a value depends on, besides the network.
    #[inline(always)]
    pub(super) fn identity(&self) -> impl Hash {
        (&self.planes, &self.facts, self.banked.to_bits())
    }
}

#[inline(always)]
fn facts(
    table: &KnownTable,
    at: &Snapshot,
    pending: Pending,
    stock_plays: u8,
    prospects: &Prospects,
) -> [u8; COUNTS] {
    let rules = table.board.position().rules();
    let pending = match pending {
        Pending::Nothing => 0,
        Pending::Turn(depth) => depth,
        Pending::Draw | Pending::Uncover => 7,
    };
    let left_in_pass = at.redeals().map_or(0, |_| 1 + at.stock_size() - at.waste_size());
    // Each is a count, and how many values of it are told apart.
    let counts = [
        (pending, 8),
        (at.face_down().len(), 22),
        (at.stock_size(), 25),
        (left_in_pass, 26),
        (at.columns_for_kings(), 5),
        (at.cleared_columns(), 8),
        (stock_plays, 7),
        (at.redeals().unwrap_or(u8::MAX), 6),
        (rules.draw() - 1, 7),
        (u8::from(rules.take_back()), 2),
        (u8::from(rules.any_card_fills_gap()), 2),
        (u8::from(at.stock().meets(table.unknown)), 2),
        (u8::from(table.aim == Aim::MostCards), 2),
        (prospects.movable_bases().len(), 6),
        (prospects.stuck().len(), 16),
        (prospects.welcome_twelfths(), 13),
    ];
    let (mut facts, mut first) = ([NO_FACT; COUNTS], 0);
    for (fact, (count, values)) in facts.iter_mut().zip(counts) {
        *fact = first + count.min(values - 1);
        first += values;
    }
    debug_assert_eq!(usize::from(first), FACTS);
    facts
}

/// How many of its three rows of weights a plane uses.
pub(crate) fn rows_used(plane: usize) -> usize {
    if OWN_SUIT_PLANES.contains(&plane) { 1 } else { 3 }
}
