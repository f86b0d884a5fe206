//! The shortest win: ever wider beams, until one is wide enough to drop nothing that matters.
//!
//! Most of the solver's shortcuts keep wins but not their lengths, so this search has a state and
//! rules of its own. docs/internals/proofs.md gives the argument for each.

mod beam;
mod board;
mod bound;
mod guess;
mod layer;
mod passes;
mod shortcuts;
mod steps;
mod table;
#[cfg(test)]
mod tests;
mod widening;
mod write;

use std::time::Duration;

use klondike_rules::{Budget, IllegalLine, Limit, Move, Position, Solver, Verdict};

use crate::FastSolver;
use widening::Widening;

/// Which moves count towards the length of a line.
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

/// The shortest win, as far as a search could tell.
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
    /// let count = Count::FreeRedeals;
    /// let answer = FastSolver::default().shortest(&position, count, &Budget::default());
    /// assert!(answer.is_proved());
    /// let Verdict::Winnable(line) = answer.verdict else { panic!("deal 7 can be won") };
    /// assert_eq!((count.of(&line), answer.lower_bound), (106, 106));
    /// ```
    pub fn shortest(&mut self, position: &Position, count: Count, budget: &Budget) -> Shortest {
        let (mut meter, memory) = (budget.start(), self.memory);
        let solution = self.solve(position, budget);
        // The beams get all of the memory, and what is left of the budget. If nothing is left,
        // they meet the same limit again at their first position.
        *self = std::mem::take(self).with_memory(memory);
        let _ = (0..solution.positions).try_for_each(|_| meter.count_position());

        let (mut verdict, mut search) = (solution.verdict, Widening::new(position, count, memory));
        let limit = match &mut verdict {
            Verdict::Winnable(line) => search.improve(line, &mut meter).err(),
            Verdict::Unwinnable => None,
            Verdict::Undecided(limit) => Some(*limit),
        };
        Shortest {
            lower_bound: if verdict == Verdict::Unwinnable { 0 } else { search.lower_bound },
            verdict,
            limit,
            positions: meter.positions().max(solution.positions),
            search_time: meter.elapsed(),
        }
    }

    /// A line that ends as `line` does, and is no longer. If `line` wins, the budget is spent on
    /// finding a shorter win; the search ends sooner if it has the shortest, or fills its memory.
    ///
    /// 150,000 positions take about a tenth of a second, and on average come within a move or two
    /// of the shortest.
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
            let mut search = Widening::new(position, Count::EveryMove, self.memory);
            // Whatever limit stops it, `best` is a win.
            let _ = search.improve(&mut best, &mut budget.start());
        }
        Ok(best)
    }
}
