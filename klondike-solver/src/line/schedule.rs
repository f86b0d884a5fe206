//! The search takes stock cards in whatever order occurs to it. A person takes them as they come up.

use klondike_rules::Position;

use super::MoveWriter;
use super::tidy::{drop_some, drop_trip};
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
    while !plays.is_empty() {
        // The plays that have overtaken a trip may have made it needless, or a later one that it serves.
        if drop_trip(layout, state, &mut plays, 0)
            || begins_with_a_trip(&state, &plays) && drop_some(layout, state, &mut plays)
        {
            continue;
        }
        let play =
            plays.remove(if may_reorder { handiest(layout, &state, &writer, &plays) } else { 0 });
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
/// or needs a place of the kind that it uses up.
fn handiest(layout: &Layout, state: &State, writer: &MoveWriter, plays: &[Play]) -> usize {
    if !state.stock.contains(plays[0].card()) {
        return 0;
    }
    let room = state.room(layout);
    let [mut overtaken, mut barred_suits, mut contested] = [CardSet::EMPTY; 3];
    let distances = distances(writer.position());
    let mut best = (distances[plays[0].card().index()], 0);
    for (index, &play) in plays.iter().enumerate() {
        let card = play.card();
        let from_stock = (state.stock - overtaken).contains(card);
        let taken_back =
            matches!(play, Play::Tableau(_)) && (state.home | overtaken).contains(card);
        let places = places_used(layout, play, from_stock);
        if state.allows(room, play)
            && !taken_back
            && !(overtaken | barred_suits).contains(card)
            && !contested.meets(places)
        {
            if from_stock {
                let draws = distances[card.index()];
                if draws < best.0
                    && (layout.stock_is_set() || keeps_stock_in_reach(layout, state, play, plays))
                {
                    best = (draws, index);
                }
            } else if !writer.needs_hop(play) {
                return index;
            }
        }
        overtaken |= card.alone();
        barred_suits |= card.suit().only_if(taken_back);
        contested |= places;
    }
    best.1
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
fn places_used(layout: &Layout, play: Play, from_stock: bool) -> CardSet {
    let pair = play.card().alone().either_twin();
    match play {
        Play::Home(_) if from_stock => CardSet::EMPTY,
        _ if layout.any_card_fills_gap() => CardSet::ALL,
        Play::Home(_) => pair.children(),
        Play::Tableau(_) => pair | CardSet::KINGS.only_if(pair.meets(CardSet::KINGS)),
    }
}

/// For each card of the talon, how many others drawing passes on the way to it.
fn distances(position: &Position) -> [u8; 64] {
    let mut distances = [0; 64];
    let (covered, top) = position.waste().split_at(position.waste().len().saturating_sub(1));
    for (&card, distance) in top.iter().chain(position.stock()).chain(covered).zip(0..) {
        distances[CardId::from(card).index()] = distance;
    }
    distances
}
