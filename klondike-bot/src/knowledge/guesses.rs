//! Every guess that is made at the unknown cards. Filling them all in is a *determinisation*.
//!
//! A guess depends on the view and a seed alone, so it can't give a hidden card away. Guesses come
//! in rounds: one shuffle, cut at evenly spaced places. Cut at every place, it puts each card once
//! in each blank, so that the luck of the next card to show cancels out exactly.

use klondike_rules::{Card, Position, Setup, View};
use klondike_solver::planning::{CardId, CardSet};

use super::SeededRng;

/// Each pack for an unseen stock is cut in this many places, so that every card has about its share
/// of the stock. Set by judgement.
const CUTS: usize = 4;

/// A position that looks like the view, on which to try moves. Read only known cards from it.
/// It has nothing to do with the solver's stand-ins, which are cards.
pub(crate) fn stand_in(view: &View) -> Position {
    view.guess(0)
}

/// One whole round of guesses. There is at least one.
pub(crate) fn each_card_in_each_place(view: &View) -> Vec<Position> {
    let pack = shuffled_unknown(view, &mut SeededRng::new(0));
    cuts(&pack, pack.len().max(1)).map(|cards| deal(view, cards)).collect()
}

/// An endless series of guesses that change little from one move to the next.
///
/// Fresh shuffles would make a chance jump about with every card drawn. So the unknown cards are
/// always taken in the order of the same packs, and seeing one only takes it out of the queue.
pub(crate) fn stock_guesses(view: &View) -> impl Iterator<Item = Position> {
    let mut rng = SeededRng::new(0);
    std::iter::repeat_with(move || shuffled_unknown(view, &mut rng))
        .flat_map(move |pack| cuts(&pack, CUTS).map(|cards| deal(view, cards)).collect::<Vec<_>>())
}

fn shuffled_unknown(view: &View, rng: &mut SeededRng) -> Vec<Card> {
    let mut pack: Vec<Card> = Card::all().collect();
    (1..pack.len()).for_each(|index| pack.swap(index, rng.below(index + 1)));
    pack.retain(|&card| view.pile_of(card).is_none());
    pack
}

/// The pack in `count` orders, each cut further down.
fn cuts<T: Copy>(pack: &[T], count: usize) -> impl Iterator<Item = impl Iterator<Item = T>> {
    (0..count).map(move |cut| {
        let (top, bottom) = pack.split_at(cut * pack.len() / count);
        bottom.iter().chain(top).copied()
    })
}

/// Fills a view's blanks. The stock is filled from its far end, which is the last to be seen.
fn deal(view: &View, cards: impl Iterator<Item = Card>) -> Position {
    let mut setup = Setup::from(view);
    let Setup { face_down, waste, stock, .. } = &mut setup;
    let spots =
        waste.iter_mut().chain(stock.iter_mut().rev()).chain(face_down.iter_mut().flatten());
    spots.filter(|spot| spot.is_none()).zip(cards).for_each(|(spot, card)| *spot = Some(card));
    setup.position(view.rules()).expect("the unknown cards fill the blanks")
}

/// A guess for an imagined table, where dealing a position would be too slow: the card to put in
/// each card's place. Only unknown cards change places.
#[derive(Clone, Debug)]
pub(crate) struct Reshuffle([CardId; 64]);

impl Reshuffle {
    #[inline]
    pub(super) fn substitute(&self, card: CardId) -> CardId {
        self.0[card.index()]
    }

    /// A round of at most this many guesses, and at least one.
    pub(crate) fn round(unknown: CardSet, most: usize, rng: &mut SeededRng) -> Vec<Self> {
        let mut unchanged = Self([CardId::default(); 64]);
        CardSet::ALL.for_each(|card| unchanged.0[card.index()] = card);
        // The cards stay sorted, so that evenly spaced cuts try unlike ones in each place.
        let (pack, mut places): (Vec<_>, Vec<_>) = (unknown.collect(), unknown.collect());
        // Training is repeatable to the bit only while this shuffle stays as it is.
        (1..places.len()).rev().for_each(|last| places.swap(last, rng.below(last + 1)));
        let guesses = cuts(&pack, pack.len().min(most).max(1)).map(|cards| {
            let mut guess = unchanged.clone();
            places.iter().zip(cards).for_each(|(place, card)| guess.0[place.index()] = card);
            guess
        });
        guesses.collect()
    }
}
