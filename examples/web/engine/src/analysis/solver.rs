//! Questions that are answered with every card known.

use klondike_rules::{self as lib, Budget, Move, Solver};
use klondike_solver::FastSolver;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::progress::{OnPositions, Reporting};
use crate::convert::{Result, read, read_options, read_or_default, write};
use crate::notation::Moves;
use crate::position::Position;

/// How much a search may spend. With the same limits, it answers the same everywhere.
#[derive(Tsify, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Limits {
    /// The default is ten million, which takes some seconds.
    max_positions: u64,
    /// In MiB, taken only as it is needed. The default is 64.
    max_memory: u16,
}

impl Default for Limits {
    fn default() -> Self {
        Self { max_positions: 10_000_000, max_memory: 64 }
    }
}

impl Limits {
    pub(super) fn solver(&self) -> FastSolver {
        FastSolver::default().with_memory(usize::from(self.max_memory).saturating_mul(1 << 20))
    }

    pub(super) fn budget(&self) -> Budget {
        Budget::default().with_positions(self.max_positions)
    }
}

/// `unwinnable` is a proof, and `undecided` means that a limit was hit first.
#[derive(Tsify, Serialize)]
#[serde(tag = "verdict", rename_all = "kebab-case")]
pub enum Verdict {
    Winnable { moves: Vec<Move> },
    Unwinnable,
    Undecided,
}

impl From<lib::Verdict> for Verdict {
    fn from(verdict: lib::Verdict) -> Self {
        match verdict {
            lib::Verdict::Winnable(moves) => Self::Winnable { moves },
            lib::Verdict::Unwinnable => Self::Unwinnable,
            lib::Verdict::Undecided(_) => Self::Undecided,
        }
    }
}

/// A verdict, and how many positions it took.
#[derive(Tsify, Serialize)]
#[tsify(type = "Verdict & { positions: number }")]
pub struct Solution {
    #[serde(flatten)]
    verdict: Verdict,
    positions: u64,
}

/// Can this position be won? A long search calls `onProgress`, which can stop it by throwing.
#[wasm_bindgen]
pub fn solve(
    position: Ts<Position>,
    limits: Option<Ts<Limits>>,
    #[wasm_bindgen(js_name = onProgress)] on_progress: Option<OnPositions>,
) -> std::result::Result<Ts<Solution>, JsValue> {
    let (position, limits) = (read(position)?.try_into()?, read_or_default(limits)?);
    let mut solver = Reporting::new(limits.solver(), on_progress)?;
    let solution = solver.solve(&position, &limits.budget());
    solver.finish()?;
    Ok(write(Solution { verdict: solution.verdict.into(), positions: solution.positions })?)
}

/// Looks for a shorter win than `moves`, until it has the shortest or has spent the limits.
#[wasm_bindgen]
pub fn shorten(position: Ts<Position>, moves: Ts<Moves>, limits: Ts<Limits>) -> Result<Ts<Moves>> {
    let (position, limits) = (read(position)?.try_into()?, read_options(limits)?);
    write(Moves(limits.solver().shorten(&position, &read(moves)?.0, &limits.budget())?))
}

/// The shortest win that was found.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ShortestWin {
    moves: Vec<Move>,
    /// Whether it is certain that no win is shorter.
    is_proved: bool,
}

/// Looks for the win with the fewest moves. There is none if it found no win within the limits.
#[wasm_bindgen(js_name = shortestWin)]
pub fn shortest_win(
    position: Ts<Position>,
    limits: Option<Ts<Limits>>,
) -> Result<Option<Ts<ShortestWin>>> {
    let (position, limits) = (read(position)?.try_into()?, read_or_default(limits)?);
    let shortest = limits.solver().shortest(&position, &limits.budget());
    let is_proved = shortest.is_proved();
    let lib::Verdict::Winnable(moves) = shortest.verdict else { return Ok(None) };
    write(ShortestWin { moves, is_proved }).map(Some)
}

/// Where a game was lost, if it was. Its `text` is an English sentence, whose wording may change.
#[derive(Tsify, Serialize)]
#[tsify(type = "ReviewVerdict & { text: string }")]
pub struct Review {
    #[serde(flatten)]
    pub(super) verdict: ReviewVerdict,
    pub(super) text: String,
}

/// A move is blamed only on proof.
#[derive(Tsify, Serialize)]
#[serde(tag = "verdict", rename_all = "kebab-case")]
pub enum ReviewVerdict {
    StillWinnable {
        moves: Vec<Move>,
    },
    NeverWinnable,
    Lost {
        /// The place in the list, from 0, of the move that threw the win away.
        index: usize,
        r#move: Move,
        /// A winning line to play in its place.
        instead: Vec<Move>,
    },
    #[serde(rename_all = "camelCase")]
    Undecided {
        /// The game could be won after this many moves.
        winnable_after: Option<usize>,
        /// The game could not be won after this many moves.
        lost_after: Option<usize>,
    },
}

impl From<lib::Review> for ReviewVerdict {
    fn from(review: lib::Review) -> Self {
        match review {
            lib::Review::StillWinnable(moves) => Self::StillWinnable { moves },
            lib::Review::NeverWinnable => Self::NeverWinnable,
            lib::Review::Lost { index, mv, instead } => Self::Lost { index, r#move: mv, instead },
            lib::Review::Undecided { winnable_after, lost_after, .. } => {
                Self::Undecided { winnable_after, lost_after }
            }
        }
    }
}

/// Can the game still be won after these moves, and if not, which of them lost it? `onProgress` is
/// as for `solve`.
#[wasm_bindgen]
pub fn hindsight(
    start: Ts<Position>,
    moves: Ts<Moves>,
    limits: Option<Ts<Limits>>,
    #[wasm_bindgen(js_name = onProgress)] on_progress: Option<OnPositions>,
) -> std::result::Result<Ts<Review>, JsValue> {
    let (start, limits) = (lib::Position::try_from(read(start)?)?, read_or_default(limits)?);
    let mut solver = Reporting::new(limits.solver(), on_progress)?;
    let review = start.review(&read(moves)?.0, &mut solver, &limits.budget());
    solver.finish()?;
    let review = review.map_err(JsError::from)?;
    Ok(write(Review { text: review.to_string(), verdict: review.into() })?)
}
