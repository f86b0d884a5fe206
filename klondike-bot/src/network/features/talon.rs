//! The planes that say how drawing would reach each known card of an ordered stock.

use klondike_solver::planning::{CardId, CardSet, Slots, Snapshot, StockOrder};

use crate::knowledge::KnownTable;

// Where each group of planes starts.
const IN_A_FRESH_PASS: usize = 0;
const BY_COVER: usize = IN_A_FRESH_PASS + 13;
const BY_DEPTH_IN_WASTE: usize = BY_COVER + 5;
const BY_REACH: usize = BY_DEPTH_IN_WASTE + 7;
const UNDER_A_HIGHER_OF_ITS_SUIT: usize = BY_REACH + 8;
pub(super) const PLANES: usize = UNDER_A_HIGHER_OF_ITS_SUIT + 1;

/// Fills the planes, and returns the known cards that drawing can reach.
#[inline(always)]
pub(super) fn describe(
    planes: &mut [CardSet],
    table: &KnownTable,
    at: &Snapshot,
    order: &StockOrder,
    playable: CardSet,
) -> CardSet {
    let known = at.stock() - table.unknown;
    let (draw, size) = (table.board.position().rules().draw(), at.stock_size());
    // The waste is a pile to dig through only if it can't be turned over at will.
    let waste = at.redeals().map_or(0, |_| at.waste_size());
    for (draws_before, first) in (0..size).step_by(draw.into()).enumerate() {
        let top = (first + draw).min(size) - 1;
        for slot in (first..=top).filter(|&slot| known.contains(order.card(slot))) {
            let (card, cover) = (order.card(slot), order.card(slot + 1));
            planes[IN_A_FRESH_PASS + fresh_pass_band(draws_before, top - slot)] |= card.alone();
            if slot < waste {
                planes[BY_DEPTH_IN_WASTE + waste_band(waste - 1 - slot)] |= card.alone();
            }
            if known.contains(cover) && slot + 1 < size && (slot < top || slot < waste) {
                planes[BY_COVER + rank_band(cover)] |= card.alone();
                planes[UNDER_A_HIGHER_OF_ITS_SUIT] |= card.alone() & cover.lower_in_suit();
            }
        }
    }
    let by_reach = by_reach(order, order.slots(playable & known));
    for (plane, slots) in planes[BY_REACH..].iter_mut().zip(by_reach) {
        *plane = order.cards(slots) & known;
    }
    planes[BY_REACH] | planes[BY_REACH + 1]
}

#[inline(always)]
fn by_reach(order: &StockOrder, playable: Slots) -> [Slots; 8] {
    let (now, later) = (order.reached_now(), order.reached_later());
    let at_hand = playable & (now | later);
    let only_in_this_pass = now - order.reached_afresh(Slots::NONE);
    let once_others_are_played = order.reached_afresh(at_hand) - (now | later);
    let (under_playable, under_one_at_hand) = (playable.one_earlier(), at_hand.one_earlier());
    [
        now,
        later,
        only_in_this_pass,
        under_playable,
        under_one_at_hand,
        once_others_are_played,
        once_others_are_played & playable,
        under_one_at_hand & playable,
    ]
}

/// Early draws are told apart, because few plays can shift them.
#[inline(always)]
fn fresh_pass_band(draws_before: usize, cards_on_it: u8) -> usize {
    let earliness = [0, 1, 2, 2, 3][draws_before.min(4)];
    (4 * usize::from(cards_on_it) + earliness).min(12)
}

#[inline(always)]
fn waste_band(cards_on_it: u8) -> usize {
    [0, 1, 2, 3, 4, 4, 5, 5, 5, 6][usize::from(cards_on_it.min(9))]
}

/// Aces, low cards, middling ones, high ones and kings.
#[inline(always)]
fn rank_band(card: CardId) -> usize {
    [0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4][usize::from(card.rank())]
}
