//! The shortest win: ever wider beams, until one is wide enough to drop nothing that matters.
//!
//! Most of the solver's shortcuts keep wins but not their lengths, so this search has a state and
//! rules of its own. docs/internals/proofs.md gives the argument for each.

mod beam;
mod bound;
mod guess;
mod layer;
mod layout;
mod state;
mod steps;
#[cfg(test)]
mod tests;
mod widening;
mod write;

use std::time::Duration;

use klondike_rules::{Budget, IllegalLine, Limit, Move, Position, Solution, Solver, Verdict};

use crate::FastSolver;
use widening::Widening;

/// Which moves count towards the length of a line. Choose with [`FastSolver::with_count`].
///
/// ```
/// use klondike_rules::Move;
/// use klondike_solver::Count;
///
/// let line = [Move::Draw, Move::Redeal, Move::Draw];
/// assert_eq!((Count::EveryMove.of(&line), Count::FreeRedeals.of(&line)), (3, 2));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Count {
    /// All of them.
    #[default]
    EveryMove,
    /// All but redeals, as most other solvers count.
    FreeRedeals,
}

impl Count {
    /// The length of a line.
    pub fn of(self, line: &[Move]) -> usize {
        line.iter().filter(|&&mv| self == Self::EveryMove || mv != Move::Redeal).count()
    }
}

/// The shortest win, as far as a search could tell: the answer of [`FastSolver::shortest`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortest {
    /// Whether there is a win, with the shortest that was found.
    pub verdict: Verdict,
    /// No win is shorter than this. It is 0 if the position is unwinnable.
    pub lower_bound: usize,
    /// The limit that stopped the search. If there is none, the answer is proved.
    pub limit: Option<Limit>,
    /// How many positions were searched.
    pub positions: u64,
    /// The time spent, if the budget asked for a clock.
    pub search_time: Option<Duration>,
}

impl Shortest {
    /// Whether it is certain that no win is shorter, or that there is no win at all.
    pub fn is_proved(&self) -> bool {
        self.limit.is_none()
    }
}

impl FastSolver {
    /// The win with the fewest moves. If a limit stops the search, it gives its best win and a
    /// lower bound. From a fresh deal, a proof usually takes under a second.
    ///
    /// ```
    /// use klondike_rules::{Budget, Deal, Rules, Verdict};
    /// use klondike_solver::{Count, FastSolver};
    ///
    /// let position = Deal::new(7).position(Rules::default());
    /// let mut solver = FastSolver::default().with_count(Count::FreeRedeals);
    /// let answer = solver.shortest(&position, &Budget::default());
    /// assert!(answer.is_proved());
    /// let Verdict::Winnable(line) = answer.verdict else { panic!("deal 7 can be won") };
    /// assert_eq!((Count::FreeRedeals.of(&line), answer.lower_bound), (106, 106));
    /// ```
    pub fn shortest(&mut self, position: &Position, budget: &Budget) -> Shortest {
        let mut meter = budget.start();
        let Solution { mut verdict, positions, .. } = self.solve(position, budget);
        // If that has used up the budget, the beams meet the same limit at their first position.
        let _ = meter.count_positions(positions);
        let mut search = self.widening(position);
        let limit = match &mut verdict {
            Verdict::Winnable(line) => search.improve(line, &mut meter).err(),
            Verdict::Unwinnable => None,
            Verdict::Undecided(limit) => Some(*limit),
        };
        Shortest {
            lower_bound: if verdict == Verdict::Unwinnable { 0 } else { search.lower_bound },
            verdict,
            limit,
            positions: meter.positions(),
            search_time: meter.elapsed(),
        }
    }

    /// A line that ends as `line` does, and is no longer. If `line` wins, the budget is spent on
    /// finding a shorter win; the search ends sooner if it has the shortest, or fills its memory.
    ///
    /// 150,000 positions take about a tenth of a second, and on average come within a move or two
    /// of the shortest.
    ///
    /// ```
    /// use klondike_rules::{Budget, Deal, Rules, Solver, Verdict};
    /// use klondike_solver::FastSolver;
    ///
    /// let position = Deal::new(1).position(Rules::default());
    /// let (mut solver, budget) = (FastSolver::default(), Budget::default().with_positions(20_000));
    /// let Verdict::Winnable(line) = solver.solve(&position, &budget).verdict else {
    ///     panic!("deal 1 can be won");
    /// };
    /// assert!(solver.shorten(&position, &line, &budget)?.len() < line.len());
    /// # Ok::<(), klondike_rules::IllegalLine>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a move of `line` is illegal.
    pub fn shorten(
        &mut self,
        position: &Position,
        line: &[Move],
        budget: &Budget,
    ) -> Result<Vec<Move>, IllegalLine> {
        let mut best = line.to_vec();
        if position.after(line)?.is_won() {
            // Whatever limit stops it, `best` is a win.
            let _ = self.widening(position).improve(&mut best, &mut budget.start());
        }
        Ok(best)
    }

    fn widening<'a>(&mut self, position: &'a Position) -> Widening<'a> {
        self.release_memory();
        Widening::new(position, self.count, self.memory)
    }
}
