//! A suggestion, one card at a time.

use klondike_rules::{Move, View};

use super::reason::effect;
use crate::knowledge::view_after;

/// One card's move in a [`Suggestion`](crate::Suggestion), with the drawing that comes before it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Step {
    /// The moves. There is at least one.
    pub moves: Vec<Move>,
    /// What they are for, in a short English phrase whose wording may change.
    pub purpose: String,
}

pub(super) fn all(view: &View, moves: &[Move]) -> Vec<Step> {
    let mut made = 0;
    let step = |own: &[Move]| {
        made += own.len();
        Step { moves: own.to_vec(), purpose: purpose(view, moves.split_at(made)) }
    };
    moves.split_inclusive(|mv| mv.card().is_some()).map(step).collect()
}

/// What the last of the moves `so_far` does for the `rest`.
fn purpose(start: &View, (so_far, rest): (&[Move], &[Move])) -> String {
    let (&mv, earlier) = so_far.split_last().expect("a step has a move");
    let view = view_after(start, earlier);
    match mv {
        Move::Home(card) if start.is_home(card) => format!("puts {card} home again"),
        Move::ToColumn(card, _) if view.is_home(card) => {
            let child = rest.iter().find_map(|mv| match *mv {
                Move::ToColumn(child, _) if child.fits_on(card) => Some(child),
                _ => None,
            });
            let to_hold = child.map(|child| format!(", to hold {child}"));
            format!("takes {card} back{}", to_hold.unwrap_or_default())
        }
        Move::ToColumn(card, _) => {
            let run = view.column_of(card).map_or(&[][..], |column| view.face_up(column));
            match run.windows(2).find(|pair| pair[1] == card) {
                Some(pair) => format!("uncovers {}", pair[0]),
                None => effect(start, so_far).to_string(),
            }
        }
        _ => effect(start, so_far).to_string(),
    }
}
