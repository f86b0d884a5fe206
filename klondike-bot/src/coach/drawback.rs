//! What a mistake gave away, in terms of the cards.

use std::fmt;

use klondike_rules::{Card, Move, View};
use klondike_solver::planning::has_plenty_of_redeals;

use crate::knowledge::view_after;

/// What a marked move gave away. It displays as an English sentence.
///
/// ```
/// use klondike_bot::Drawback;
///
/// assert_eq!(Drawback::TakesPlace { parent: "9S".parse()? }.to_string(), "It used up the place on 9S.");
/// # Ok::<(), klondike_rules::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Drawback {
    /// Drawing could reach a stock card, and no longer can.
    LosesReach {
        /// That card.
        card: Card,
    },
    /// It covers a card that another could have gone on.
    TakesPlace {
        /// The card that is covered.
        parent: Card,
    },
    /// It fills an empty column.
    FillsGap,
    /// It sends a card home, so nothing can go on it.
    LosesParent {
        /// The card.
        card: Card,
    },
    /// It draws past the waste's card, and coming back for that takes one of a few passes.
    PassesCard {
        /// The card.
        card: Card,
    },
    /// It begins a pass, of which there are few.
    BeginsPass,
}

impl fmt::Display for Drawback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::LosesReach { card } => format!("After it, drawing could no longer reach {card}."),
            Self::TakesPlace { parent } => format!("It used up the place on {parent}."),
            Self::FillsGap => "It used up an empty column.".into(),
            Self::LosesParent { card } => format!("It took {card} away as a card to build on."),
            Self::PassesCard { card } => format!("It left {card} for another pass."),
            Self::BeginsPass => "It began a pass before the columns were ready for it.".into(),
        })
    }
}

/// What a move gives away that the `better` line keeps. `None` if it only goes round the stock.
pub(super) fn of(view: &View, mv: Move, better: &[Move]) -> Option<Drawback> {
    let still_in_reach = in_reach(&view_after(view, &[mv]));
    let mut lost = in_reach(view);
    lost.retain(|&card| !still_in_reach.contains(&card) && Some(card) != mv.card());
    if let Some(card) = better.iter().filter_map(|mv| mv.card()).find(|card| lost.contains(card)) {
        return Some(Drawback::LosesReach { card });
    }
    let loses_reach = lost.first().map(|&card| Drawback::LosesReach { card });
    match mv {
        Move::ToColumn(_, column) => {
            let parent = view.face_up(column).last();
            Some(parent.map_or(Drawback::FillsGap, |&parent| Drawback::TakesPlace { parent }))
        }
        Move::Home(card) => loses_reach.or(Some(Drawback::LosesParent { card })),
        _ if loses_reach.is_some() || has_plenty_of_redeals(view) => loses_reach,
        _ => Some(
            view.waste_top().map_or(Drawback::BeginsPass, |card| Drawback::PassesCard { card }),
        ),
    }
}

/// The known cards that drawing alone brings to the top of the waste, in this pass or the next.
fn in_reach(view: &View) -> Vec<Card> {
    let has_next_pass = view.rules().passes() != Some(view.pass());
    let next_pass = if has_next_pass { [view.waste(), view.stock()].concat() } else { Vec::new() };
    let draw = view.rules().draw().into();
    let draws = view.stock().chunks(draw).chain(next_pass.chunks(draw));
    [view.waste()].into_iter().chain(draws).filter_map(|cards| *cards.last()?).collect()
}
