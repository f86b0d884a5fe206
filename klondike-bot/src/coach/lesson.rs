//! Which habit of the method a hint follows, or a mistake breaks.
//!
//! The hints come from the network, which knows nothing of the habits and often finds better. So a
//! habit is named only where its sentence is true of the move, and many moves get none.

use std::cell::OnceCell;
use std::fmt;

use klondike_rules::{Card, Move, Pile, View};
use klondike_solver::planning::has_plenty_of_redeals;

use crate::habits::{Habit, Tips, ways_to_turn};
use crate::knowledge::{can_look, hiding_bases, view_after};

/// The [`Habit`] that a hint follows, or that a marked move broke. It displays as a sentence.
///
/// ```
/// use klondike_bot::{Advisor, Habit};
/// use klondike_rules::{Deal, Rules};
///
/// let advice = Advisor::default().advise(Deal::new(1).position(Rules::default()).view());
/// let lesson = advice.best().and_then(|hint| hint.lesson()).expect("an ace can go home");
/// assert_eq!(lesson.habit, Habit::SendSafeCardsHome);
/// assert_eq!(lesson.to_string(), "Send a safe card home at once.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Lesson {
    /// The habit.
    pub habit: Habit,
    /// How it bears on the move, in an English sentence whose wording may change.
    pub text: String,
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

fn lesson(habit: Habit, text: impl Into<String>) -> Option<Lesson> {
    Some(Lesson { habit, text: text.into() })
}

/// What the method makes of one view.
pub(super) struct Method<'a> {
    pub(super) view: &'a View,
    /// The ways to turn a card over, each with its points.
    ways: Vec<(isize, Vec<Move>)>,
    next_moves: OnceCell<Option<(Habit, Vec<Move>)>>,
}

impl<'a> Method<'a> {
    pub(super) fn at(view: &'a View) -> Self {
        Self { view, ways: ways_to_turn(view, Tips::METHOD), next_moves: OnceCell::new() }
    }

    fn next_moves(&self) -> Option<(Habit, &[Move])> {
        let (habit, moves) =
            self.next_moves.get_or_init(|| Habit::next_moves(self.view)).as_ref()?;
        Some((*habit, moves))
    }

    /// The habit that a suggestion follows.
    pub(super) fn followed_by(&self, moves: &[Move]) -> Option<Lesson> {
        let plays = card_moves(moves);
        if plays.is_empty() && can_look(self.view) {
            let text = "Look through the whole stock before you play from it.";
            return lesson(Habit::LookThroughTheStock, text);
        }
        if is_safe(self.view, moves) {
            return lesson(Habit::SendSafeCardsHome, "Send a safe card home at once.");
        }
        if self.ways.is_empty() {
            return self.followed_with_no_way(moves);
        }
        let begun = self.ways.iter().filter(|(_, way)| begins_with(way, &plays));
        let points = begun.map(|&(points, _)| points).max()?;
        let has_worse = self.ways.iter().any(|&(other, _)| other < points);
        // While some of the stock is unseen, so are the ways that use it.
        if Some(points) == self.most_points() && has_worse && !can_look(self.view) {
            let text = "Choose the way to turn a card over by its column's face-down cards, \
                        and the stock cards that it frees or uses.";
            return lesson(Habit::ChooseTheBestWay, text);
        }
        lesson(Habit::TurnACardOver, "Make the moves that lead to a face-down card.")
    }

    fn followed_with_no_way(&self, moves: &[Move]) -> Option<Lesson> {
        let last = *moves.last()?;
        last.card().filter(|&card| is_in_stock(self.view, card) && self.hides_cards())?;
        let (habit, own) = self.next_moves()?;
        match habit {
            _ if !is_like(*own.last()?, last) => None,
            Habit::WhenStuckPlayTheLastCard => lesson(
                habit,
                "With no way to turn a card over, play the last stock card that you can.",
            ),
            Habit::UseEveryPass => lesson(habit, "With few passes, hold no stock card back."),
            _ => None,
        }
    }

    /// The habit that tells a mistake from the `better` moves: one that only the mistake breaks.
    pub(super) fn broken_by(&self, mv: Move, better: &[Move]) -> Option<Lesson> {
        let better_plays = card_moves(better);
        if can_look(self.view) && better_plays.is_empty() && mv.card().is_some() {
            let text = "This was played before the whole stock had been seen.";
            return lesson(Habit::LookThroughTheStock, text).filter(|_| !is_safe(self.view, &[mv]));
        }
        let better_breaks = self.fault_of(*better_plays.first().unwrap_or(&better[0]));
        let fault = self.fault_of(mv).filter(|_| !is_safe(self.view, &[mv]))?;
        better_breaks.is_none_or(|other| other.habit != fault.habit).then_some(fault)
    }

    /// What the method has against a move. One that it might make later gets the benefit of the doubt.
    fn fault_of(&self, mv: Move) -> Option<Lesson> {
        let (habit, own) = self.next_moves()?;
        if own.iter().any(|&other| is_like(other, mv)) || !self.hides_cards() {
            return None;
        }
        let Some(card) = mv.card() else {
            return match habit {
                Habit::UseEveryPass => {
                    lesson(habit, "This passed a stock card that could have been played.")
                }
                Habit::TurnACardOver | Habit::ChooseTheBestWay
                    if !has_plenty_of_redeals(self.view) =>
                {
                    lesson(
                        Habit::TurnACardOver,
                        "This went on through the stock when a card could have been turned over.",
                    )
                }
                _ => None,
            };
        };
        let through = self.ways.iter().filter(|(_, way)| way.iter().any(|&it| is_like(it, mv)));
        let points = through.map(|&(points, _)| points).max();
        match (points, habit) {
            (Some(_), _) if points == self.most_points() || can_look(self.view) => None,
            (Some(_), _) => lesson(
                Habit::ChooseTheBestWay,
                "Another way to turn a card over had more points than this one.",
            ),
            (None, Habit::UseEveryPass) if is_in_stock(self.view, card) => None,
            (None, Habit::WhenStuckPlayTheLastCard) if is_in_stock(self.view, card) => {
                let last = own.last()?.card().filter(|&last| is_in_stock(self.view, last))?;
                lesson(
                    habit,
                    format!("With no card to turn over, the stock card to play was {last}."),
                )
            }
            (None, Habit::SendSafeCardsHome) if self.ways.is_empty() => None,
            (None, _) if is_in_stock(self.view, card) => {
                lesson(Habit::TurnACardOver, "This used a stock card that turned nothing over.")
            }
            (None, _) if mv == Move::Home(card) => lesson(
                Habit::TurnACardOver,
                "This sent home a card that was not yet safe, and turned nothing over.",
            ),
            (None, _) => lesson(Habit::TurnACardOver, "This move turned nothing over."),
        }
    }

    fn most_points(&self) -> Option<isize> {
        self.ways.iter().map(|&(points, _)| points).max()
    }

    fn hides_cards(&self) -> bool {
        hiding_bases(self.view).next().is_some()
    }
}

fn card_moves(moves: &[Move]) -> Vec<Move> {
    moves.iter().copied().filter(|mv| mv.card().is_some()).collect()
}

/// Whether two moves are the same but for the choice between twin parents, or between gaps.
fn is_like(one: Move, other: Move) -> bool {
    one == other || matches!((one, other), (Move::ToColumn(a, _), Move::ToColumn(b, _)) if a == b)
}

fn begins_with(line: &[Move], plays: &[Move]) -> bool {
    let line = card_moves(line);
    (1..=line.len()).contains(&plays.len()) && line.iter().zip(plays).all(|(&a, &b)| is_like(a, b))
}

fn is_in_stock(view: &View, card: Card) -> bool {
    matches!(view.pile_of(card), Some(Pile::Stock | Pile::Waste))
}

/// Whether the moves only send a safe card home, after any drawing that it needs.
fn is_safe(view: &View, moves: &[Move]) -> bool {
    let (&last, draws) = moves.split_last().expect("there is a move");
    card_moves(draws).is_empty() && view_after(view, draws).is_safe(last)
}
