//! The search takes stock cards in whatever order occurs to it. A person takes them as they come up.

use klondike_rules::Position;

use super::MoveWriter;
use super::tidy::{drop_some, drop_trip, may_start_a_trip, taken_back};
use crate::compact::{CardId, CardSet, Layout, Play, Slots, State, Talon, redeals_left};

/// What must be as planned once all the plays are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keep {
    /// Where the cards are. Nothing follows, so the waste may be left at any size.
    Cards,
    CardsAndWaste,
}

/// Writes the plays out, reordered to save drawing.
pub(crate) fn write_plays(
    position: &Position,
    layout: &Layout,
    mut state: State,
    mut plays: Vec<Play>,
    keep: Keep,
) -> MoveWriter {
    let mut writer = MoveWriter::new(position.clone(), &plays);
    let may_reorder = layout.stock_is_set() || keep == Keep::Cards;
    let returning = taken_back(&state, &plays);
    let placed = plays.iter().filter(|play| !play.is_home()).map(|play| play.card()).collect();
    while let Some(&first) = plays.first() {
        // The plays that have overtaken a trip may have made it needless, or a later one that it serves.
        if may_start_a_trip(&state, returning, first)
            && (drop_trip(layout, state, &mut plays, 0)
                || begins_with_a_trip(&state, &plays) && drop_some(layout, state, &mut plays))
        {
            continue;
        }
        let has_choice = may_reorder && state.stock.contains(first.card());
        let play = plays.remove(if has_choice {
            handiest(layout, &state, &writer, &plays, placed)
        } else {
            0
        });
        writer.write(play);
        state.play(layout, play);
        let view = writer.position().view();
        (state.waste, state.redeals) = (view.waste().len() as u8, redeals_left(view));
    }
    writer
}

/// Whether the first play moves a card that is in play already, and will move again.
fn begins_with_a_trip(state: &State, plays: &[Play]) -> bool {
    let card = plays[0].card();
    !(state.locked | state.stock).contains(card)
        && plays[1..].iter().any(|later| later.card() == card)
}

/// The play that needs the least drawing, of those that can come first and spoil nothing.
///
/// A play spoils nothing if none that it overtakes moves its card, takes a card back from its suit,
/// or needs a place of the kind that it uses up. No play puts a card on the tableau but those `placed`.
fn handiest(
    layout: &Layout,
    state: &State,
    writer: &MoveWriter,
    plays: &[Play],
    placed: CardSet,
) -> usize {
    let (room, position) = (state.room(layout), writer.position());
    let (mut best, further) = (0, state.stock - drawn_before(position, plays[0].card()));
    // The cards that could still come first, by either kind of play, and would need less drawing.
    let mut homeward = state.can_go_home(room) - further;
    let mut outward = (state.can_be_placed(room) & placed) - state.home - further;
    let mut moved = CardSet::EMPTY;
    for (index, &play) in plays.iter().enumerate() {
        let card = play.card();
        let from_stock = (state.stock - moved).contains(card);
        if (if play.is_home() { homeward } else { outward }).contains(card) {
            if !from_stock && !writer.needs_hop(play) {
                return index;
            }
            if from_stock
                && (layout.stock_is_set() || keeps_stock_in_reach(layout, state, play, plays))
            {
                let further = state.stock - drawn_before(position, card);
                (best, homeward, outward) = (index, homeward - further, outward - further);
            }
        }
        let is_take_back = !play.is_home() & (state.home | moved).contains(card);
        let barred = card.alone() | card.suit().only_if(is_take_back);
        let contested = places_used(layout, play, from_stock);
        let hosts = if layout.any_card_fills_gap() { contested } else { contested.parents() };
        homeward -= barred | (hosts - state.stock);
        outward -= barred | contested;
        moved |= card.alone();
        if (homeward | outward).is_empty() {
            break;
        }
    }
    best
}

/// The cards that drawing passes on the way to a card of the talon.
#[inline]
fn drawn_before(position: &Position, card: CardId) -> CardSet {
    let (covered, top) = position.waste().split_at(position.waste().len().saturating_sub(1));
    let mut passed = CardSet::EMPTY;
    for pile in [top, position.stock(), covered] {
        for other in pile.iter().map(|&other| CardId::from(other)) {
            if other == card {
                return passed;
            }
            passed |= other.alone();
        }
    }
    passed
}

/// Whether drawing still reaches every stock card of `plays`, in order, if `first` comes first.
fn keeps_stock_in_reach(layout: &Layout, state: &State, first: Play, plays: &[Play]) -> bool {
    let (talon, mut state, mut gone) = (Talon::new(layout, state.stock), *state, Slots::NONE);
    [first].iter().chain(plays).all(|play| {
        if !state.stock.contains(play.card()) {
            return true;
        }
        let first_slot = talon.slot(play.card());
        let slot = first_slot - (gone & Slots::before(first_slot)).len();
        let reach = state.reach(layout);
        state.draw_to(slot, reach);
        state.stock -= play.card().alone();
        state.talon_size -= 1;
        gone |= Slots::only(first_slot);
        reach.all().contains(slot)
    })
}

/// The cards that have one place fewer to lie in after a play.
#[inline]
fn places_used(layout: &Layout, play: Play, from_stock: bool) -> CardSet {
    let pair = play.card().alone().either_twin();
    match play {
        Play::Home(_) if from_stock => CardSet::EMPTY,
        _ if layout.any_card_fills_gap() => CardSet::ALL,
        Play::Home(_) => pair.children(),
        Play::Tableau(_) => pair | CardSet::KINGS.only_if(pair.meets(CardSet::KINGS)),
    }
}
