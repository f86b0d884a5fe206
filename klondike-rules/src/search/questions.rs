//! Questions about a game that take several searches, all paid for from one budget.

use std::fmt;

use super::{Budget, Limit, Meter, Solver, Verdict};
use crate::table::{IllegalLine, Move, Position};

/// Where a game was lost, if it was: the answer of [`Position::review`].
///
/// It displays as one sentence for a player.
///
/// ```
/// use klondike_rules::{Move, Review};
///
/// let review = Review::Lost { index: 11, mv: Move::Draw, instead: Vec::new() };
/// assert_eq!(review.to_string(), "With every card known, the game was lost at move 12 (draw).");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Review {
    /// It can still be won, by these moves after the last one played.
    StillWinnable(Vec<Move>),
    /// It could not be won even before the first move.
    NeverWinnable,
    /// One move threw the win away.
    Lost {
        /// The move's index in the list, from 0.
        index: usize,
        /// The move.
        mv: Move,
        /// A winning line to play in its place.
        instead: Vec<Move>,
    },
    /// A limit was hit first. The rest is what had been proved by then.
    Undecided {
        /// The limit.
        limit: Limit,
        /// The game could be won after this many moves.
        winnable_after: Option<usize>,
        /// The game could not be won after this many moves.
        lost_after: Option<usize>,
    },
}

impl Review {
    /// The sentence that it displays as, with the losing move in your own words.
    pub fn sentence(&self, name_move: impl FnOnce(Move) -> String) -> String {
        let known = "With every card known, the game";
        match *self {
            Self::StillWinnable(ref rest) if rest.is_empty() => "The game was won.".into(),
            Self::StillWinnable(_) => format!("{known} can still be won."),
            Self::NeverWinnable => {
                "Even with every card known, the game could never have been won.".into()
            }
            Self::Lost { index, mv, .. } => {
                format!("{known} was lost at move {} ({}).", index.saturating_add(1), name_move(mv))
            }
            Self::Undecided { lost_after: Some(_), .. } => {
                "The game can no longer be won; the solver could not tell since when.".into()
            }
            Self::Undecided { .. } => {
                "The solver could not tell whether the game can still be won.".into()
            }
        }
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.sentence(|mv| mv.to_string()))
    }
}

/// A review gives up after this many searches that decide nothing, even if the budget is endless.
const MOST_UNDECIDED: usize = 8;

impl Position {
    /// Which moves keep the win: every legal move, with the verdict on the position after it.
    ///
    /// The budget is for the whole question.
    pub fn judge_moves(
        &self,
        solver: &mut (impl Solver + ?Sized),
        budget: &Budget,
    ) -> Vec<(Move, Verdict)> {
        let mut meter = budget.start();
        let now = solve_with_share(solver, self, &mut meter, 2);
        let moves = self.legal_moves();
        let moves_left = (1..=moves.len() as u32).rev();
        let judge = |(mv, moves_left)| match &now {
            Verdict::Unwinnable => (mv, Verdict::Unwinnable),
            Verdict::Winnable(line) if line.first() == Some(&mv) => {
                (mv, Verdict::Winnable(line[1..].to_vec()))
            }
            _ => {
                let next = self.after(&[mv]).expect("a generated move is legal");
                (mv, solve_with_share(solver, &next, &mut meter, moves_left))
            }
        };
        moves.iter().copied().zip(moves_left).map(judge).collect()
    }

    /// Where these moves lost the game and what would have saved it.
    ///
    /// The budget is for the whole question.
    ///
    /// # Errors
    ///
    /// The first illegal move, with its index and cause.
    pub fn review(
        &self,
        moves: &[Move],
        solver: &mut (impl Solver + ?Sized),
        budget: &Budget,
    ) -> Result<Review, IllegalLine> {
        self.after(moves)?;
        let mut meter = budget.start();
        let (mut last_win, mut lost_after, mut limits) = (None, None, Vec::new());
        // A lost game stays lost, so bisect: each verdict settles every moment on one side of it.
        let mut open: Vec<usize> = (0..=moves.len()).collect();
        let mut next = moves.len();
        while !open.is_empty() && limits.len() < MOST_UNDECIDED {
            let played = open.remove(next);
            let position = self.after(&moves[..played])?;
            let parts = if open.is_empty() { 1 } else { 2 };
            match solve_with_share(solver, &position, &mut meter, parts) {
                Verdict::Winnable(line) => {
                    open.drain(..next);
                    last_win = Some((played, line));
                }
                Verdict::Unwinnable => {
                    open.truncate(next);
                    lost_after = Some(played);
                }
                Verdict::Undecided(limit) => limits.push(limit),
            }
            next = open.len() / 2;
        }
        Ok(match (last_win, lost_after) {
            (Some((played, line)), _) if played == moves.len() => Review::StillWinnable(line),
            (_, Some(0)) => Review::NeverWinnable,
            (Some((index, instead)), Some(lost)) if index + 1 == lost => {
                Review::Lost { index, mv: moves[index], instead }
            }
            (last_win, lost_after) => Review::Undecided {
                limit: limits.pop().expect("only an undecided search leaves a gap"),
                winnable_after: last_win.map(|(played, _)| played),
                lost_after,
            },
        })
    }
}

/// Spends at most one of `parts` shares of what is left, so that a hard search starves no other.
fn solve_with_share(
    solver: &mut (impl Solver + ?Sized),
    position: &Position,
    meter: &mut Meter,
    parts: u32,
) -> Verdict {
    let solution = solver.solve(position, &meter.share(parts));
    // A limit that has been hit stops the next search too, which then names it.
    let _ = meter.count_positions(solution.positions);
    solution.verdict
}
