//! The search takes cards from a set in any order. A person takes them as they come up.

use klondike_rules::{Card, Position};

use super::{CardSet, Layout, Play, Scribe, State};

/// Writes the plays out, reordered to save drawing where the stock's order doesn't bind them.
pub fn write_plays(
    position: &Position,
    layout: &Layout,
    mut state: State,
    mut plays: Vec<Play>,
) -> Scribe {
    let mut scribe = Scribe::new(position.clone(), &plays);
    while !plays.is_empty() {
        let next = if layout.stock_is_set { handiest(layout, &state, &scribe, &plays) } else { 0 };
        let play = plays.remove(next);
        state.play(layout, play);
        scribe.write(play);
    }
    scribe
}

/// The play that needs the least drawing, of those that can come first and spoil nothing.
///
/// A play spoils nothing if none that it overtakes moves its card, takes a card back from its suit,
/// or needs a place of the kind that it uses up.
fn handiest(layout: &Layout, state: &State, scribe: &Scribe, plays: &[Play]) -> usize {
    let room = state.room(layout);
    let (mut overtaken, mut barred_suits, mut contested) =
        (CardSet::EMPTY, CardSet::EMPTY, CardSet::EMPTY);
    let mut best = (usize::MAX, 0);
    for (index, &play) in plays.iter().enumerate() {
        let card = play.card();
        let from_stock = (state.stock - overtaken).contains(card);
        let taken_back =
            matches!(play, Play::Tableau(_)) && (state.home | overtaken).contains(card);
        if index == 0 && !from_stock {
            return 0;
        }
        let places = places_used(layout, play, from_stock);
        if state.allows(room, play)
            && !taken_back
            && !(overtaken | barred_suits).contains(card)
            && !contested.meets(places)
        {
            if from_stock {
                best = best.min((draws_to(scribe.position(), card.into()), index));
            } else if !scribe.needs_hop(play) {
                return index;
            }
        }
        overtaken |= card.alone();
        barred_suits |= card.suit().only_if(taken_back);
        contested |= places;
    }
    best.1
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

fn draws_to(position: &Position, card: Card) -> usize {
    let (top, waste) = (position.waste().last(), position.waste());
    let in_order = top.into_iter().chain(position.stock()).chain(waste);
    in_order.take_while(|&&other| other != card).count()
}
