//! What a suggestion achieves.

use std::fmt;

use klondike_rules::{Card, Column, Move, View};

use super::analysis::{Appraisal, Tables};
use super::candidates::Candidate;
use crate::knowledge::{KnownTable, hiding_bases, look_is_free, view_after};

/// One thing that is true of a [`Suggestion`](crate::Suggestion). It displays as an English phrase.
///
/// ```
/// use klondike_bot::Reason;
///
/// assert_eq!(Reason::SendsHome { card: "5D".parse()? }.to_string(), "sends 5D home");
/// # Ok::<(), klondike_rules::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Reason {
    /// It draws an unknown card, and every card that it passes can be reached again.
    FreeLook,
    /// It draws an unknown card, which may leave others behind or cost points.
    DrawsUnknown,
    /// It sends a card home that no win needs on the table.
    SafeHome {
        /// The card.
        card: Card,
    },
    /// It sends a card home.
    SendsHome {
        /// The card.
        card: Card,
    },
    /// It moves a card off a face-down one, which turns over.
    TurnsOver {
        /// The card that moves.
        card: Card,
        /// The column that it leaves.
        column: Column,
        /// How many cards were face down there.
        hidden: u8,
    },
    /// It leaves a column empty.
    EmptiesColumn {
        /// The card that moves.
        card: Card,
        /// The column that it leaves.
        column: Column,
    },
    /// It plays the waste's card on to a column.
    BringsIntoPlay {
        /// The card.
        card: Card,
        /// The column that it joins.
        column: Column,
    },
    /// It is part of a line, through known cards only, that moves a card off a face-down one.
    PreparesTurn {
        /// The card that is to move.
        card: Card,
        /// The column that it is to leave.
        column: Column,
    },
    /// Drawing can now reach a card that the plan needs, and could not before.
    BringsWithinReach {
        /// The card in the stock or the waste.
        card: Card,
    },
    /// The game can then be won for certain.
    KeepsWin,
}

impl Reason {
    pub(super) fn card(self) -> Option<Card> {
        match self {
            Self::FreeLook | Self::DrawsUnknown | Self::KeepsWin => None,
            Self::SafeHome { card }
            | Self::SendsHome { card }
            | Self::TurnsOver { card, .. }
            | Self::EmptiesColumn { card, .. }
            | Self::BringsIntoPlay { card, .. }
            | Self::PreparesTurn { card, .. }
            | Self::BringsWithinReach { card } => Some(card),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::FreeLook => {
                "shows more of the stock and loses no card, since it all comes round again".into()
            }
            Self::DrawsUnknown => "shows more of the stock".into(),
            Self::SafeHome { card } => {
                format!("sends {card} home, where it is safe")
            }
            Self::SendsHome { card } => format!("sends {card} home"),
            Self::TurnsOver { card, hidden: 1, .. } => format!("turns over the card under {card}"),
            Self::TurnsOver { card, hidden, .. } => {
                format!("turns over one of the {hidden} cards under {card}")
            }
            Self::EmptiesColumn { card, .. } => format!("moves {card} to leave its column empty"),
            Self::BringsIntoPlay { card, .. } => format!("brings {card} into play"),
            Self::PreparesTurn { card, .. } => {
                format!("on the way to turning over the card under {card}")
            }
            Self::BringsWithinReach { card } => format!("so that drawing can reach {card}"),
            Self::KeepsWin => "on the way to a certain win".into(),
        })
    }
}

/// What a candidate does, then what it prepares.
pub(super) fn of(
    view: &View,
    tables: &Tables,
    candidate: &Candidate,
    ahead: &Appraisal,
) -> Vec<Reason> {
    let effect = effect(view, &candidate.moves);
    let purpose = match (tables, effect) {
        (Tables::Known(_), _) if ahead.value >= 1.0 => Some(Reason::KeepsWin),
        (_, Reason::FreeLook | Reason::DrawsUnknown | Reason::TurnsOver { .. }) => None,
        (_, Reason::SafeHome { .. }) => None,
        (Tables::Known(table), _) => planned_turn(view, table, candidate, ahead)
            .or_else(|| newly_in_reach(table, &candidate.moves, &ahead.plan)),
        (Tables::Guessed(_), _) => next_turn(view, &view_after(view, &candidate.moves)),
    };
    std::iter::once(effect).chain(purpose).collect()
}

/// The reasons for the first `part` of a candidate that has the `whole` of these.
pub(super) fn of_part(view: &View, part: &[Move], whole: Vec<Reason>) -> Vec<Reason> {
    let purpose = whole.into_iter().rev().find_map(|reason| match reason {
        Reason::TurnsOver { card, column, .. } => Some(Reason::PreparesTurn { card, column }),
        Reason::PreparesTurn { .. } | Reason::KeepsWin => Some(reason),
        _ => None,
    });
    std::iter::once(effect(view, part)).chain(purpose).collect()
}

/// What the last of the moves does. If it only puts back a card that was home, what they gain.
pub(super) fn effect(start: &View, moves: &[Move]) -> Reason {
    let (&last, earlier) = moves.split_last().expect("a candidate has a move");
    let view = view_after(start, earlier);
    let Some(card) = last.card() else {
        return if look_is_free(start) { Reason::FreeLook } else { Reason::DrawsUnknown };
    };
    if last == Move::Home(card) && start.is_home(card) {
        let moved = earlier.iter().filter_map(|mv| mv.card());
        let mut gained = moved.filter(|&card| view.is_home(card) && !start.is_home(card));
        return Reason::SendsHome { card: gained.next_back().unwrap_or(card) };
    }
    let headed = view.column_of(card).filter(|&column| view.face_up(column)[0] == card);
    match (headed, last) {
        (Some(column), _) if !view.face_down(column).is_empty() => {
            Reason::TurnsOver { card, column, hidden: view.face_down(column).len() as u8 }
        }
        _ if view.safe_move() == Some(last) => Reason::SafeHome { card },
        (Some(column), Move::ToColumn(..)) => Reason::EmptiesColumn { card, column },
        (None, Move::ToColumn(_, column)) => Reason::BringsIntoPlay { card, column },
        _ => Reason::SendsHome { card },
    }
}

/// The turn that ends the plan, if the plan can't do without the candidate.
fn planned_turn(
    view: &View,
    table: &KnownTable,
    candidate: &Candidate,
    ahead: &Appraisal,
) -> Option<Reason> {
    let (step, card) = (candidate.plays.last()?.card(), ahead.turning_plays.last()?.card().into());
    let needed = table.bare([&candidate.plays[..], &ahead.turning_plays].concat());
    let column = view.column_of(card)?;
    needed.iter().any(|play| play.card() == step).then_some(Reason::PreparesTurn { card, column })
}

/// A card that can be moved off a face-down one straight after the candidate, and could not before.
fn next_turn(view: &View, after: &View) -> Option<Reason> {
    hiding_bases(view).find_map(|(column, card)| {
        let is_freed = view.moves_of(card).is_empty() && !after.moves_of(card).is_empty();
        is_freed.then_some(Reason::PreparesTurn { card, column })
    })
}

/// The plan's first stock card, if it is the candidate that lets drawing reach it.
fn newly_in_reach(table: &KnownTable, moves: &[Move], plan: &[Move]) -> Option<Reason> {
    let (board, start) = (&table.board, table.board.start());
    let unplayed = start.stock() - moves.iter().filter_map(|mv| mv.card()).collect();
    let card =
        plan.iter().filter_map(|mv| mv.card()).find(|&card| unplayed.contains(card.into()))?;
    let order = board.stock_order(start);
    let reached = order.cards(order.reached_now() | order.reached_later());
    (!board.stock_is_set() && !reached.contains(card.into()))
        .then_some(Reason::BringsWithinReach { card })
}
