//! The planes that say where each card is, and where it could go.

use klondike_solver::planning::{CardSet, Snapshot};

use crate::knowledge::KnownTable;

const RELATIONS: usize = 23;
/// The bases, by how many cards they hide.
const BASE_DEPTHS: usize = 7;
pub(super) const PLANES: usize = RELATIONS + BASE_DEPTHS;

/// `reachable` are the known stock cards that drawing can reach.
#[inline(always)]
pub(super) fn describe(
    planes: &mut [CardSet],
    table: &KnownTable,
    at: &Snapshot,
    reachable: CardSet,
) {
    let (relation_planes, by_depth) = planes.split_at_mut(RELATIONS);
    relation_planes.copy_from_slice(&relations(table, at, reachable));
    for base in at.bases() {
        by_depth[usize::from(table.depth(base))] |= base.alone();
    }
}

#[inline(always)]
fn relations(table: &KnownTable, at: &Snapshot, reachable: CardSet) -> [CardSet; RELATIONS] {
    let hidden = at.face_down() | (at.stock() & table.unknown);
    let (stock, bases, face_up) = (at.stock() - hidden, at.bases(), at.face_up());
    let (fits, uncovered) = (table.board.fits(at), table.board.uncovered(at));
    let fits_with_help = fits_with_parents_from(reachable, fits);
    let needs_help = fits_with_help - fits;
    let has_no_parent_coming = CardSet::ALL - fits_with_help - children_of(hidden | stock);
    let due_home = at.home().next_cards();
    let could_be_home = at.home().built_up_with(reachable | uncovered);
    [
        // Where the card is.
        table.board.worth_taking_back(at),
        hidden,
        stock,
        at.loose(),
        face_up - uncovered,
        // Whether it has a place.
        fits & hidden,
        fits & reachable,
        fits & (stock - reachable),
        fits_with_help & bases,
        needs_help & hidden,
        needs_help & stock,
        // Whether it could go home.
        due_home & hidden,
        due_home & stock,
        due_home & face_up,
        could_be_home - at.home(),
        could_be_home.next_cards() & hidden,
        // Where its twin and its parents are.
        hidden.both_twins(),
        bases & children_of(hidden),
        bases & children_of(stock),
        has_no_parent_coming & hidden,
        has_no_parent_coming & (stock | bases),
        face_up.both_twins(),
        (hidden | bases) & face_up.twins(),
    ]
}

#[inline(always)]
pub(super) fn children_of(parents: CardSet) -> CardSet {
    parents.either_twin().children()
}

/// The cards that would fit once a chain of parents had been fetched from the `stock`.
#[inline(always)]
pub(super) fn fits_with_parents_from(stock: CardSet, mut fits: CardSet) -> CardSet {
    while !(children_of(fits & stock) - fits).is_empty() {
        fits |= children_of(fits & stock);
    }
    fits
}
