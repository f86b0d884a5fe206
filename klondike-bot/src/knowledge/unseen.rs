//! Which cards a player knows, and the drawing that shows more of them.

use klondike_rules::{Card, Column, Move, Position, Rules, Setup, View};
use klondike_solver::planning::{CardSet, has_plenty_of_redeals};

use super::stand_in;

/// The face-down cards of all the columns.
pub(crate) fn face_down(view: &View) -> impl Iterator<Item = &Option<Card>> {
    Column::ALL.into_iter().flat_map(|column| view.face_down(column))
}

/// The columns that have face-down cards, each with the base that lies on them.
pub(crate) fn hiding_bases(view: &View) -> impl Iterator<Item = (Column, Card)> {
    let hiding = Column::ALL.into_iter().filter(|&column| !view.face_down(column).is_empty());
    hiding.map(|column| (column, view.face_up(column)[0]))
}

/// The known cards that are face down, in the stock or in the waste.
pub(crate) fn known_out_of_play(view: &View) -> CardSet {
    face_down(view).chain(view.waste()).chain(view.stock()).flatten().copied().collect()
}

/// The view of a position, for a player who knows these cards too. Its waste is known already.
pub(crate) fn view_knowing(position: &Position, cards: CardSet) -> View {
    let seen = known_out_of_play(position.view());
    let face_down = Column::ALL.into_iter().flat_map(|column| position.face_down(column));
    if !face_down.chain(position.stock()).any(|&card| (cards - seen).contains(card.into())) {
        return position.view().clone();
    }
    view_of(position, cards | seen)
}

/// The view after some legal moves. If they show an unknown card, that is only a stand-in.
pub(crate) fn view_after(view: &View, moves: &[Move]) -> View {
    let after = stand_in(view).after(moves).expect("the moves are legal");
    view_of(&after, known_out_of_play(view) | after.view().waste_top().into_iter().collect())
}

/// How many cards the player does not know.
pub(crate) fn unknown_count(view: &View) -> usize {
    face_down(view).chain(view.waste()).chain(view.stock()).filter(|card| card.is_none()).count()
}

/// The view of a position in which only these of the cards out of play are known.
pub(super) fn view_of(position: &Position, known: CardSet) -> View {
    let mut setup = Setup::from(position);
    for card in setup.face_down.iter_mut().flatten().chain(&mut setup.waste).chain(&mut setup.stock)
    {
        *card = card.filter(|&card| known.contains(card.into()));
    }
    setup.view(position.rules()).expect("each card that shows is known")
}

/// Whether some of the stock is unseen, and passes are so many that a player may as well see it.
pub(crate) fn can_look(view: &View) -> bool {
    has_plenty_of_redeals(view) && view.stock().iter().chain(view.waste()).any(Option::is_none)
}

/// Whether a look loses nothing. Once a waste card has been played, the rest of a pass may stop
/// at cards that the next pass won't.
pub(crate) fn look_is_free(view: &View) -> bool {
    let in_step = view.waste().len().is_multiple_of(view.rules().draw().into());
    can_look(view) && (in_step || view.stock().is_empty())
}

/// Whether the player has been shown stock cards and has not kept them in mind.
pub(crate) fn is_forgetful(view: &View) -> bool {
    view.waste().contains(&None) || view.pass() > 1 && view.stock().contains(&None)
}

/// The moves that show the rest of the stock, if that costs nothing.
pub(crate) fn free_look(view: &View) -> Option<Vec<Move>> {
    if !look_is_free(view) {
        return None;
    }
    draws_to(view.rules(), view.stock(), view.waste(), |cards| {
        cards.iter().rposition(Option::is_none)
    })
}

/// The moves that draw the next of the `unknown` cards.
pub(super) fn draws_to_unknown(position: &Position, unknown: CardSet) -> Vec<Move> {
    let first = |cards: &[Card]| cards.iter().position(|&card| unknown.contains(card.into()));
    draws_to(position.rules(), position.stock(), position.waste(), first)
        .expect("an unknown card can be drawn")
}

/// Draws as far as the card that `find` picks in the stock, or else in the next pass.
fn draws_to<C>(
    rules: Rules,
    stock: &[C],
    waste: &[C],
    find: impl Fn(&[C]) -> Option<usize>,
) -> Option<Vec<Move>> {
    let draws = |cards: usize| vec![Move::Draw; cards.div_ceil(rules.draw().into())];
    match find(stock) {
        Some(index) => Some(draws(index + 1)),
        None => Some([draws(stock.len()), vec![Move::Redeal], draws(find(waste)? + 1)].concat()),
    }
}
