//! What a candidate is worth for each goal, once its cost is counted.
//!
//! The costs were chosen by following hints on deals from 5,000,001 up, to give away the least
//! chance for the moves saved. `benches/coaching` measures the result.

use klondike_rules::{Column, Move, Rank, Scoring, View};

use super::Reason;
use crate::knowledge::{Goal, can_look, hiding_bases, stand_in};

/// The share of the chance that is given up to save one move.
const TOLL: f32 = 0.0011;
// These are in moves, over and above the candidate's own.
const REDEAL: f32 = 4.0;
/// Each draw that the plan after the candidate needs.
const LATER_DRAW: f32 = 0.5;
const TAKE_BACK: f32 = 4.0;
/// A card that goes to a column has yet to go home.
const DETOUR: f32 = 0.5;
/// Each move from column to column, which brings no card out of the stock.
const SHIFT: f32 = 1.0;
/// Drawing past a card that could be played, which may mean coming round for it.
const PASSING: f32 = 4.0;
/// Looking on before playing what there is, which might have made room for the cards to come.
const PUTTING_OFF: f32 = 6.0;
/// Clearing a column that nothing is waiting for.
const IDLE: f32 = 30.0;

// These were set by judgement.
/// The tolls for the goals in which effort does little more than break ties.
const SUREST_TOLL: f32 = 1e-6;
const SCORE_TOLL: f32 = 1e-4;
/// The standard points that come with each card home, its turning over and the rest included.
const POINTS_PER_CARD: f32 = 13.0;
/// Lets effort decide between candidates that are all hopeless.
const LEAST_VALUE: f32 = 1e-6;

/// Ranks a candidate that leads to this `value`, and would be followed by the `plan`.
pub(super) fn worth(
    view: &View,
    goal: Goal,
    moves: &[Move],
    plan: &[Move],
    reasons: &[Reason],
    value: f32,
) -> f32 {
    let effort = effort(view, moves, plan, reasons);
    let discounted = |toll: f32| (value + LEAST_VALUE) * libm::expf(-toll * effort);
    match goal {
        Goal::Win | Goal::MostCards => discounted(TOLL),
        Goal::SurestWin => discounted(SUREST_TOLL),
        Goal::Score => 52.0 * POINTS_PER_CARD * discounted(SCORE_TOLL) + side_points(view, moves),
    }
}

/// Whether the moves end by drawing, while some of the stock is unseen and there are passes to spare.
pub(super) fn is_look(view: &View, moves: &[Move]) -> bool {
    can_look(view) && moves.last() == Some(&Move::Draw)
}

/// What a candidate costs a person, in moves.
fn effort(view: &View, moves: &[Move], plan: &[Move], reasons: &[Reason]) -> f32 {
    let is_shift = |mv| matches!(mv, Move::ToColumn(card, _) if view.column_of(card).is_some());
    let once_if = f32::from;
    moves.len() as f32
        + REDEAL * count(moves, |mv| mv == Move::Redeal)
        + LATER_DRAW * count(plan, |mv| mv.card().is_none())
        + TAKE_BACK * take_backs(view, moves, plan)
        + SHIFT * count(moves, is_shift)
        + DETOUR * once_if(matches!(moves.last(), Some(Move::ToColumn(..))))
        + PASSING * once_if(passes_a_play(view, moves))
        + PUTTING_OFF * once_if(is_look(view, moves))
        + IDLE * once_if(is_idle(view, reasons))
}

fn count(moves: &[Move], is_counted: impl Fn(Move) -> bool) -> f32 {
    moves.iter().filter(|&&mv| is_counted(mv)).count() as f32
}

fn passes_a_play(view: &View, moves: &[Move]) -> bool {
    let mut position = stand_in(view);
    moves.iter().any(|&mv| {
        let now = position.view();
        let could_play = now.waste_top().is_some_and(|card| !now.moves_of(card).is_empty());
        position.play(mv).expect("a candidate is legal");
        could_play && mv.card().is_none()
    })
}

/// The cards that a candidate takes back, and those that it sends home for the plan to take back.
fn take_backs(view: &View, moves: &[Move], plan: &[Move]) -> f32 {
    let is_sent_home = |card| moves.contains(&Move::Home(card));
    count(moves, |mv| matches!(mv, Move::ToColumn(card, _) if view.is_home(card)))
        + count(plan, |mv| matches!(mv, Move::ToColumn(card, _) if is_sent_home(card)))
}

/// Whether it only clears a column that nothing is waiting for.
fn is_idle(view: &View, reasons: &[Reason]) -> bool {
    let ([Reason::EmptiesColumn { .. }] | [Reason::EmptiesColumn { .. }, Reason::KeepsWin]) =
        reasons
    else {
        return false;
    };
    let has_gap = Column::ALL.into_iter().any(|column| view.face_up(column).is_empty());
    let bases = hiding_bases(view).map(|(_, base)| base);
    let mut waiting = bases.chain(view.stock().iter().chain(view.waste()).flatten().copied());
    has_gap || !waiting.any(|card| card.rank() == Rank::King)
}

/// The standard points of some moves, apart from those for cards home, which the value counts.
/// A redeal's price is spread over the draws that bring it nearer.
fn side_points(view: &View, moves: &[Move]) -> f32 {
    let cards = view.stock().len() + view.waste().len();
    let draws_in_a_pass = cards.div_ceil(view.rules().draw().into()).max(1) as f32;
    let draw_price = Scoring::Standard.points(view, Move::Redeal) as f32 / draws_in_a_pass;
    let mut position = stand_in(view);
    let mut points = if is_look(view, moves) { PUTTING_OFF * draw_price } else { 0.0 };
    for &mv in moves {
        points += match mv {
            Move::Draw => draw_price,
            Move::Redeal | Move::Home(_) => 0.0,
            Move::ToColumn(..) => Scoring::Standard.points(position.view(), mv) as f32,
        };
        position.play(mv).expect("a candidate is legal");
    }
    points
}
