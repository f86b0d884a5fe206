//! The checker of reasons for a loss.
//!
//! It shows that some case holds at every moment of every line, by induction on the moves:
//!
//! 1. The first case holds at the start.
//! 2. A fact can be made false only by a move of its own card. (A run carries only placed cards,
//!    and they stay placed.) So a case still holds after any move of a card that it doesn't name.
//! 3. Each card that it names is tried both ways: home, and on to a column. Either the case's facts
//!    make that move illegal, or the facts that are left after it include those of some case.
//!
//! Every case has a card that is not home, so no line wins. For this to be sound, each fact in a
//! [`Known`] must be true, and [`Known::allows`] must never forbid a legal move. It may well allow
//! an illegal one: that only rejects a good reason.

use std::collections::BTreeSet;

use super::Fact::{self, Aside, Home, Placed, Unmoved};
use super::Flaw;
use crate::cards::{Card, Rank};
use crate::table::{Column, Position};

pub(super) fn check(start: &Position, cases: &[Vec<Fact>]) -> Result<(), Flaw> {
    if !cases.first().is_some_and(|first| Known::at_first(start).includes(first)) {
        return Err(Flaw::NotTrueNow);
    }
    for (case, number) in cases.iter().zip(1..) {
        if !case.iter().any(|fact| matches!(fact, Unmoved(_) | Placed(_))) {
            return Err(Flaw::AllowsAWin(number));
        }
        let known = Known::new(start, case.iter().copied());
        for card in case.iter().map(|fact| fact.card()) {
            for to in [To::Home, To::Column].into_iter().filter(|&to| known.allows(card, to)) {
                let after = known.after(card, to);
                if !cases.iter().any(|next| after.includes(next)) {
                    return Err(Flaw::WayOut(number, card));
                }
            }
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum To {
    Home,
    Column,
}

/// What is known of some position that is reached from `start`.
pub(super) struct Known<'a> {
    pub(super) start: &'a Position,
    facts: BTreeSet<Fact>,
}

impl<'a> Known<'a> {
    /// These facts, and what follows from each.
    pub(super) fn new(start: &'a Position, given: impl IntoIterator<Item = Fact>) -> Self {
        let mut facts = BTreeSet::new();
        for fact in given {
            facts.insert(fact);
            match fact {
                Unmoved(card) if talon(start).any(|other| other == card) => {
                    facts.insert(Aside(card));
                }
                Unmoved(card) => facts.extend(under(start, card).map(Unmoved)),
                Home(card) => {
                    facts.extend(lower(card).chain([card]).flat_map(|c| [Home(c), Aside(c)]));
                }
                Placed(_) | Aside(_) => {}
            }
        }
        Self { start, facts }
    }

    pub(super) fn at_first(start: &'a Position) -> Self {
        let mut facts: Vec<Fact> = talon(start).map(Unmoved).collect();
        facts.extend(Card::all().filter(|&card| start.view().is_home(card)).map(Home));
        for column in Column::ALL {
            facts.extend(pile(start, column).map(Unmoved));
            facts.extend(pile(start, column).take(1).filter(|&foot| is_king(foot)).map(Placed));
            facts.extend(start.view().face_up(column).iter().skip(1).copied().map(Placed));
        }
        Self::new(start, facts)
    }

    pub(super) fn has(&self, fact: Fact) -> bool {
        self.facts.contains(&fact)
    }

    pub(super) fn includes(&self, case: &[Fact]) -> bool {
        case.iter().all(|&fact| self.has(fact))
    }

    /// A move keeps the facts about all other cards.
    pub(super) fn after(&self, card: Card, to: To) -> Self {
        let kept = self.facts.iter().copied().filter(|fact| fact.card() != card);
        Self::new(self.start, kept.chain([if to == To::Home { Home(card) } else { Placed(card) }]))
    }

    /// False only if the move is certainly illegal.
    pub(super) fn allows(&self, card: Card, to: To) -> bool {
        let in_reach = self.cover_of(card).is_none() && !self.never_comes_up(card);
        let stays_home = self.has(Home(card)) && !self.start.rules().take_back();
        match to {
            To::Home => in_reach && self.in_the_way_home(card).is_none(),
            To::Column => in_reach && !stays_home && self.has_a_place(card),
        }
    }

    /// An unmoved card that lies over this one, which is therefore face down.
    pub(super) fn cover_of(&self, card: Card) -> Option<Card> {
        let over = |column| pile(self.start, column).skip_while(|&c| c != card).skip(1);
        Column::ALL.into_iter().flat_map(over).filter(|&cover| self.has(Unmoved(cover))).last()
    }

    /// A card can go home only when the lower cards of its suit are there, and nothing lies on it
    /// or on them. This is one of those cards for which that is certainly not so.
    pub(super) fn in_the_way_home(&self, card: Card) -> Option<Card> {
        let not_home = |&low: &Card| self.has(Unmoved(low)) || self.has(Placed(low));
        lower(card).find(not_home).or_else(|| lower(card).chain([card]).find(|&c| self.bears(c)))
    }

    /// Whether a card certainly lies on this one: its twin alone can't bear the placed children.
    pub(super) fn bears(&self, card: Card) -> bool {
        let children = self.placed_children(card).count();
        let might_be_in_gaps = self.start.rules().any_card_fills_gap() && self.might_have_a_gap();
        children > usize::from(self.might_be_a_parent(twin(card))) && !might_be_in_gaps
    }

    pub(super) fn placed_children(&self, card: Card) -> impl Iterator<Item = Card> {
        Card::all().filter(move |&child| child.fits_on(card) && self.has(Placed(child)))
    }

    /// A card needs a gap that it may fill, or a parent that its twin isn't lying on.
    pub(super) fn has_a_place(&self, card: Card) -> bool {
        let fills_gaps = is_king(card) || self.start.rules().any_card_fills_gap();
        let places = parents(card).filter(|&parent| self.might_be_a_parent(parent)).count();
        fills_gaps && self.might_have_a_gap() || places > usize::from(self.has(Placed(twin(card))))
    }

    pub(super) fn might_be_a_parent(&self, card: Card) -> bool {
        !self.has(Aside(card)) && self.cover_of(card).is_none()
    }

    /// If not, each column has at its foot a card that hasn't moved or a placed king. Every other
    /// placed card then lies on a parent, whatever may fill a gap.
    fn might_have_a_gap(&self) -> bool {
        let feet = Column::ALL.into_iter().filter_map(|column| pile(self.start, column).next());
        let unmoved = feet.filter(|&foot| self.has(Unmoved(foot)));
        let kings = Card::all().filter(|&card| is_king(card) && self.has(Placed(card)));
        unmoved.chain(kings).collect::<BTreeSet<Card>>().len() < Column::ALL.len()
    }

    /// While the next card of the talon is unplayed, a card is on top of the waste only if it was
    /// at the start, or a draw has stopped on it. The stops of this pass are fixed. In a later one,
    /// it is a stop only if its number among the cards then left is a multiple of the draw.
    pub(super) fn never_comes_up(&self, card: Card) -> bool {
        let mut from_here = talon(self.start).skip_while(|&other| other != card);
        if !self.has(Unmoved(card)) || !from_here.nth(1).is_some_and(|n| self.has(Unmoved(n))) {
            return false;
        }
        let earlier = || talon(self.start).take_while(|&other| other != card);
        let highest = earlier().count() + 1;
        let lowest = earlier().filter(|&other| self.has(Unmoved(other))).count() + 1;
        let (rules, drawn) = (self.start.rules(), self.start.waste().len());
        let is_a_stop = |number: usize| number.is_multiple_of(rules.draw().into());
        let in_this_pass = highest >= drawn && is_a_stop(highest - drawn);
        let is_last_pass = rules.passes() == Some(self.start.view().pass());
        !in_this_pass && (is_last_pass || !(lowest..=highest).any(is_a_stop))
    }
}

/// A column's face-down cards and then its first face-up one.
fn pile(start: &Position, column: Column) -> impl Iterator<Item = Card> + Clone {
    start.face_down(column).iter().chain(start.view().face_up(column).first()).copied()
}

/// The face-down cards under a card of a pile.
pub(super) fn under(start: &Position, card: Card) -> impl Iterator<Item = Card> {
    let piles = Column::ALL.into_iter().map(|column| pile(start, column));
    let own = piles.filter(move |pile| pile.clone().any(|other| other == card));
    own.flat_map(move |pile| pile.take_while(move |&other| other != card))
}

/// The waste and then the stock, whose order drawing never changes.
pub(super) fn talon(start: &Position) -> impl Iterator<Item = Card> {
    start.waste().iter().chain(start.stock()).copied()
}

pub(super) fn lower(card: Card) -> impl Iterator<Item = Card> {
    let ranks = Rank::ALL.into_iter().take_while(move |&rank| rank < card.rank());
    ranks.map(move |rank| Card::new(rank, card.suit()))
}

pub(super) fn parents(card: Card) -> impl Iterator<Item = Card> {
    Card::all().filter(move |&parent| card.fits_on(parent))
}

pub(super) fn twin(card: Card) -> Card {
    let is_alike = |other: &Card| (other.rank(), other.colour()) == (card.rank(), card.colour());
    Card::all().filter(is_alike).find(|&other| other != card).expect("a colour has two suits")
}

pub(super) fn is_king(card: Card) -> bool {
    card.rank() == Rank::King
}
