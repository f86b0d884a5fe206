//! The default solver's front: from a position to a search, and from its result to an answer.

use klondike_rules::{BestLine, Budget, Position, Solution, Solver, Verdict};

use crate::compact::{Layout, Scribe, Shortcuts, State, Talon, might_get_home};
use crate::line;
use crate::search::{Search, Workspace};

/// Decides positions under any rule set, usually in microseconds.
///
/// It prunes only what it can prove useless, so "unwinnable" is a proof, and every line that it
/// returns has been played through the plain rules. Keep one to solve many positions: its memory
/// is reused, and an answer never depends on those before it.
///
/// ```
/// use klondike_rules::{Budget, Deal, Rules, Solver, Verdict};
/// use klondike_solver::FastSolver;
///
/// let mut solver = FastSolver::default();
/// let position = Deal::new(1).position(Rules::default());
/// let Verdict::Winnable(line) = solver.solve(&position, &Budget::default()).verdict else {
///     panic!("deal 1 can be won");
/// };
/// assert!(position.after(&line)?.is_won());
/// # Ok::<(), klondike_rules::IllegalLine>(())
/// ```
#[derive(Debug)]
pub struct FastSolver {
    space: Workspace,
    shortcuts: Shortcuts,
}

impl Default for FastSolver {
    fn default() -> Self {
        Self { space: Workspace::new(crate::DEFAULT_MEMORY), shortcuts: Shortcuts::default() }
    }
}

impl FastSolver {
    /// Caps the solver's memory, in bytes. The default is 256 MiB, taken only as it is needed.
    ///
    /// A search that fills it goes on more slowly. The verdict is the same under any cap.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { space: Workspace::new(bytes), ..self }
    }

    #[cfg(test)]
    pub(crate) fn with_shortcuts(self, shortcuts: Shortcuts) -> Self {
        Self { shortcuts, ..self }
    }

    /// Whether the position can be won, without writing the line out. Not API.
    #[doc(hidden)]
    pub fn can_win(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<bool, klondike_rules::Limit> {
        let layout = Layout::new(position, self.shortcuts);
        let root = State::new(position, &layout).settled(&layout);
        Search::new(&layout, root).reaches(52, &mut self.space, &mut budget.start())
    }

    fn write_out(&mut self, position: &Position, layout: &Layout) -> Scribe {
        let path = self.space.found.iter().rev().skip(1).copied();
        line::write_out(position, layout, &mut self.space.stances, path)
    }
}

impl Solver for FastSolver {
    fn solve(&mut self, position: &Position, budget: &Budget) -> Solution {
        let mut meter = budget.start();
        let layout = Layout::new(position, self.shortcuts);
        let root = State::new(position, &layout).settled(&layout);
        let outcome = Search::new(&layout, root).reaches(52, &mut self.space, &mut meter);
        let verdict = outcome.map_or_else(Verdict::Undecided, |_| Verdict::Unwinnable);
        let mut solution = Solution::new(verdict, &meter);
        if outcome == Ok(true) {
            let line = self.write_out(position, &layout);
            assert!(line.position().is_won(), "a winning path writes out as a win");
            solution.verdict = Verdict::Winnable(line.into_moves());
        }
        solution
    }

    /// Asks again and again for one card more than the best line so far.
    fn most_cards(&mut self, position: &Position, budget: &Budget) -> BestLine {
        let mut meter = budget.start();
        let layout = Layout::new(position, self.shortcuts);
        let root = State::new(position, &layout).settled(&layout);
        let mut upper_bound =
            might_get_home(&layout, &root, &Talon::new(&layout, root.stock)).len();
        let (mut moves, mut cards_home) = (Vec::new(), position.view().cards_home());
        let mut search = Search::new(&layout, root);
        let mut limit = None;
        while cards_home < upper_bound && limit.is_none() {
            match search.reaches(cards_home + 1, &mut self.space, &mut meter) {
                Ok(true) => {
                    let line = self.write_out(position, &layout);
                    assert!(line.position().view().cards_home() > cards_home, "the line is better");
                    cards_home = line.position().view().cards_home();
                    moves = line.into_moves();
                }
                Ok(false) => upper_bound = cards_home,
                Err(hit) => limit = Some(hit),
            }
        }
        let mut best = BestLine::new(moves, cards_home, &meter);
        (best.upper_bound, best.limit) = (upper_bound, limit);
        best
    }
}
