//! A checked reason for a loss, in plain sentences.

use std::collections::BTreeSet;
use std::fmt;

use super::Fact::{self, Aside, Home, Placed, Unmoved};
use super::check::{Known, To, is_king, parents, talon, twin};
use super::summary::summary;
use crate::cards::Card;
use crate::table::Position;

/// A reason for a loss as it is shown to a person. It names cards that may be face down.
///
/// `Display` writes the whole argument, one sentence to a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Explanation {
    /// The gist, in one or two sentences: what to show first.
    #[cfg_attr(feature = "serde", serde(default))]
    pub summary: String,
    /// The whole argument, in order.
    pub sentences: Vec<String>,
    /// The cards that the reason's facts are about.
    pub stuck: Vec<Card>,
    /// The other cards that they wait for: parents, and lower cards of their suits.
    pub awaited: Vec<Card>,
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.sentences.join("\n"))
    }
}

pub(super) fn explain(start: &Position, cases: &[Vec<Fact>]) -> Explanation {
    let (mut sentences, mut awaited) = (Vec::new(), BTreeSet::new());
    for (case, number) in cases.iter().zip(1..) {
        let known = Known::new(start, case.iter().copied());
        let mut teller = Teller { known, cases, case, awaited: &mut awaited };
        sentences.push(match (cases.len(), number) {
            (1, _) => format!("{}. Nothing can ever change that.", teller.facts()),
            (_, 1) => format!("Case 1, as now: {}.", teller.facts()),
            _ => format!("Case {number}: {}.", teller.facts()),
        });
        let (repeated, new): (Vec<_>, Vec<_>) =
            teller.each_card().into_iter().partition(|(_, said)| sentences.contains(said));
        sentences.extend(new.into_iter().map(|(_, sentence)| sentence).chain(teller.passed_over()));
        let repeated: Vec<Card> = repeated.into_iter().map(|(card, _)| card).collect();
        sentences.extend(of_all(&repeated, "is as before.", "are as before."));
    }
    if cases.len() > 1 {
        sentences.push("The game never leaves these cases, and none of them is a win.".into());
    }
    let summary = summary(start, cases, &mut awaited);
    let stuck: BTreeSet<Card> = cases.iter().flatten().map(|fact| fact.card()).collect();
    let awaited = awaited.difference(&stuck).copied().collect();
    Explanation { summary, sentences, stuck: stuck.into_iter().collect(), awaited }
}

/// Tells of one case.
struct Teller<'a> {
    known: Known<'a>,
    cases: &'a [Vec<Fact>],
    case: &'a [Fact],
    awaited: &'a mut BTreeSet<Card>,
}

impl Teller<'_> {
    fn cards(&self, is_wanted: impl Fn(Fact) -> bool) -> Vec<Card> {
        self.case.iter().filter(|&&fact| is_wanted(fact)).map(|fact| fact.card()).collect()
    }

    fn facts(&self) -> String {
        let unmoved = self.cards(|fact| matches!(fact, Unmoved(_)));
        let placed = self.cards(|fact| matches!(fact, Placed(_)));
        let (kings, placed): (Vec<_>, Vec<_>) = placed.into_iter().partition(|&card| is_king(card));
        let aside = self.cards(|fact| matches!(fact, Aside(_)));
        let home = self.cards(|fact| matches!(fact, Home(_)));
        let clauses = [
            of_all(&unmoved, "has not moved", "have not moved"),
            of_all(&kings, "holds a column", "hold a column each"),
            of_all(&placed, "takes up a place", "take up a place each"),
            of_all(&aside, "is in no column", "are in no column"),
            of_all(&home, "is home", "are home"),
        ];
        clauses.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }

    /// What stops each card that might be in reach, or where its move leads.
    fn each_card(&mut self) -> Vec<(Card, String)> {
        let mut sentences = Vec::new();
        for &fact in self.case {
            let card = fact.card();
            let ways = match (fact, self.known.cover_of(card)) {
                _ if self.known.never_comes_up(card) => continue,
                (_, Some(cover)) => vec![format!("lies under {cover}")],
                (Unmoved(_), _) => vec![self.way(card, To::Home), self.way(card, To::Column)],
                (Placed(_), _) => vec![self.way(card, To::Home)],
                (Aside(_) | Home(_), _) => vec![self.way(card, To::Column)],
            };
            sentences.push((card, format!("{card} {}.", ways.join("; it "))));
        }
        sentences
    }

    fn passed_over(&self) -> Option<String> {
        let cards: Vec<Card> =
            talon(self.known.start).filter(|&card| self.known.never_comes_up(card)).collect();
        of_all(
            &cards,
            "never comes up: no draw can stop on it, and the card after it stays unplayed.",
            "never come up: no draw can stop on them, and the card after each stays unplayed.",
        )
    }

    fn way(&mut self, card: Card, to: To) -> String {
        if self.known.allows(card, to) {
            let after = self.known.after(card, to);
            let next = self.cases.iter().position(|case| after.includes(case));
            let number = next.expect("the reason was checked") + 1;
            let how = if to == To::Home { "home" } else { "on to a column" };
            format!("might go {how}, which leads to case {number}")
        } else if to == To::Home {
            format!("can't go home, as {}", self.why_not_home(card))
        } else if self.known.has(Home(card)) && !self.known.start.rules().take_back() {
            "can't be taken back".into()
        } else {
            format!("has nowhere to lie, as {}", self.why_no_place(card))
        }
    }

    fn why_not_home(&mut self, card: Card) -> String {
        let first = self.known.in_the_way_home(card).expect("a card in reach was refused");
        self.awaited.insert(first);
        if let Some(cover) = self.known.cover_of(first) {
            format!("{first} lies under {cover}")
        } else if first != card && [Unmoved, Placed].iter().any(|is| self.known.has(is(first))) {
            format!("{first} must go first")
        } else {
            let children: Vec<Card> = self.known.placed_children(first).collect();
            match children[..] {
                [child] => format!("{child} lies on {first} and {}", self.no_parent(twin(first))),
                _ => format!("one of {} lies on {first}", listed(&children)),
            }
        }
    }

    fn why_no_place(&mut self, card: Card) -> String {
        let (usable, unusable): (Vec<Card>, Vec<Card>) =
            parents(card).partition(|&parent| self.known.might_be_a_parent(parent));
        self.awaited.extend(parents(card));
        let covers: Vec<Card> = unusable.iter().filter_map(|&c| self.known.cover_of(c)).collect();
        let mut causes: Vec<String> = match covers[..] {
            [one, other] if one == other => vec![format!("{} lie under {one}", listed(&unusable))],
            [] if unusable.len() == 2 => vec![format!("{} are in no column", listed(&unusable))],
            _ => unusable.iter().map(|&parent| self.no_parent(parent)).collect(),
        };
        causes.extend(usable.iter().map(|parent| format!("{} lies on {parent}", twin(card))));
        if is_king(card) || self.known.start.rules().any_card_fills_gap() {
            causes.push("no column is empty".into());
        }
        listed(&causes)
    }

    fn no_parent(&mut self, card: Card) -> String {
        self.awaited.insert(card);
        match self.known.cover_of(card) {
            Some(cover) => format!("{card} lies under {cover}"),
            None if self.known.has(Home(card)) => format!("{card} is home"),
            None => format!("{card} is in no column"),
        }
    }
}

/// "7H is home", or "7H and 2C are home".
pub(super) fn of_all(cards: &[Card], singular: &str, plural: &str) -> Option<String> {
    let verb = if cards.len() == 1 { singular } else { plural };
    (!cards.is_empty()).then(|| format!("{} {verb}", listed(cards)))
}

pub(super) fn listed(items: &[impl ToString]) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}
