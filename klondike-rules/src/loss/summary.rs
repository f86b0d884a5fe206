//! The gist of a checked reason for a loss, in one or two sentences.
//!
//! Some case holds at every moment of every line. So what holds in all the cases holds for ever,
//! and that is the only ground on which this says "never" or "stays".

use std::collections::BTreeSet;

use super::Fact::{self, Aside, Placed, Unmoved};
use super::check::{Known, To, is_king, lower, parents, talon, under};
use super::words::{listed, of_all};
use crate::cards::Card;
use crate::table::Position;

/// A longer list is cut short, since the table shows them all.
const MOST_NAMED: usize = 5;

/// Adds the cards that it blames to `awaited`.
pub(super) fn summary(
    start: &Position,
    cases: &[Vec<Fact>],
    awaited: &mut BTreeSet<Card>,
) -> String {
    let known = cases.iter().map(|case| Known::new(start, case.iter().copied())).collect();
    let proof = Proof { start, cases: known };
    let now = &proof.cases[0];

    // The cards on the table come first, as those are what a player sees.
    let named = cases[0].iter().filter(|fact| matches!(fact, Unmoved(_) | Placed(_)));
    let mut stuck = Vec::from_iter(named.map(|fact| fact.card()));
    stuck.retain(|&card| now.cover_of(card).is_none());
    stuck.sort_by_key(|&card| talon(start).any(|other| other == card));
    let mut frozen = stuck.clone();
    frozen.retain(|&card| proof.always(|case| case.has(Unmoved(card))));

    if let Some((card, needed)) = frozen.iter().find_map(|&card| Some((card, proof.need(card)?))) {
        awaited.extend(parents(card).chain([needed]));
        let subject = if frozen.len() == 1 { "It".to_owned() } else { card.to_string() };
        let (home, place) = (proof.why_not_home(card, needed), proof.why_no_place(card));
        return format!(
            "{} can never move. {subject} can't go home, as {home}, and it has nowhere to lie, as \
             {place}.",
            few(&frozen)
        );
    }
    frozen.retain(|&card| proof.always(|case| case.never_comes_up(card)));
    if !frozen.is_empty() {
        let them = if frozen.len() == 1 { "it" } else { "them" };
        let cards = few(&frozen);
        return format!(
            "{cards} can never be played. No draw brings {them} to the top of the waste."
        );
    }

    let are = if stuck.len() == 1 { "is in the way" } else { "are in each other's way" };
    let lost = stuck.iter().copied().chain(Card::all()).find(|&card| proof.is_never_home(card));
    awaited.extend(lost);
    let mut movers = stuck.clone();
    movers.retain(|&card| now.has(Unmoved(card)) && now.allows(card, To::Column));
    let choice = match movers[..] {
        [one] => format!("Even if {one} moves"),
        [one, other] => format!("Even if {one} or {other} moves"),
        _ => "Whatever you play".into(),
    };
    let end = match lost {
        Some(card) if movers == [card] => "it never gets home".into(),
        Some(card) => format!("{card} never gets home"),
        None => "some card is left stuck".into(),
    };
    format!("{} {are}. {choice}, {end}.", few(&stuck))
}

struct Proof<'a> {
    start: &'a Position,
    cases: Vec<Known<'a>>,
}

impl Proof<'_> {
    fn always(&self, holds: impl Fn(&Known<'_>) -> bool) -> bool {
        self.cases.iter().all(holds)
    }

    fn is_never_home(&self, card: Card) -> bool {
        self.always(|case| case.has(Unmoved(card)) || case.has(Placed(card)))
    }

    /// A lower card of its suit that never gets home, if this card also never has a place.
    fn need(&self, card: Card) -> Option<Card> {
        let has_no_place = self.always(|case| !case.has_a_place(card));
        lower(card).find(|&low| has_no_place && self.is_never_home(low))
    }

    /// Why `needed` is out of reach of `card`, as said of one card and of two.
    fn burial(&self, card: Card, needed: Card) -> Option<(&'static str, &'static str)> {
        if under(self.start, card).any(|other| other == needed) {
            Some(("lies under it", "lie under it"))
        } else {
            self.always(|case| case.cover_of(needed).is_some())
                .then_some(("stays buried", "stay buried"))
        }
    }

    fn why_not_home(&self, card: Card, needed: Card) -> String {
        let fate = match self.burial(card, needed) {
            Some((fate, _)) => fate,
            None if self.always(|case| case.never_comes_up(needed)) => "never comes up",
            None => "never gets there",
        };
        format!("{needed} {fate}")
    }

    fn why_no_place(&self, card: Card) -> String {
        let fate = |parent| match self.burial(card, parent) {
            Some(fate) => fate,
            None if self.always(|case| case.has(Aside(parent))) => {
                ("never reaches a column", "never reach a column")
            }
            None => ("is never free", "are never free"),
        };
        let parents = Vec::from_iter(parents(card));
        let alike = parents.chunk_by(|&one, &other| fate(one) == fate(other));
        let said = |cards: &[Card]| of_all(cards, fate(cards[0]).0, fate(cards[0]).1);
        let mut causes = Vec::from_iter(alike.filter_map(said));
        if is_king(card) || self.start.rules().any_card_fills_gap() {
            causes.push("no column is ever empty".into());
        }
        listed(&causes)
    }
}

fn few(cards: &[Card]) -> String {
    if cards.len() <= MOST_NAMED {
        return listed(cards);
    }
    let (named, others) = cards.split_at(MOST_NAMED - 2);
    let named = named.iter().map(ToString::to_string);
    listed(&Vec::from_iter(named.chain([format!("{} other cards", others.len())])))
}
