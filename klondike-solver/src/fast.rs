//! The default solver's front: from a position to a search, and from its result to an answer.

use klondike_rules::{BestLine, Budget, Limit, Position, Solution, Solver, Verdict};

use crate::ceiling::Matching;
use crate::compact::{Layout, State, Talon};
use crate::search::{Search, Workspace};
use crate::shortcuts::{Shortcut, Sleepers, Switches, might_get_home};
use crate::{Count, line};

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
    pub(crate) memory: usize,
    pub(crate) count: Count,
    switches: Switches,
    /// The search that the last call left undecided.
    paused: Option<Box<(Position, Search)>>,
}

impl Default for FastSolver {
    fn default() -> Self {
        let memory = crate::DEFAULT_MEMORY;
        Self {
            space: Workspace::new(memory),
            memory,
            count: Count::default(),
            switches: Switches::default(),
            paused: None,
        }
    }
}

impl FastSolver {
    /// Caps the solver's memory, in bytes. The default is 256 MiB, taken only as it is needed.
    ///
    /// A search that fills it goes on more slowly, and the verdict is the same under any cap. The
    /// cap covers [`shortest`](Self::shortest) and [`shorten`](Self::shorten) too, which it may stop.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { space: Workspace::new(bytes), memory: bytes, paused: None, ..self }
    }

    /// Says which moves count for [`shortest`](Self::shortest) and [`shorten`](Self::shorten). By
    /// default, all do.
    #[must_use]
    pub fn with_count(self, count: Count) -> Self {
        Self { count, ..self }
    }

    #[cfg(test)]
    pub(crate) fn with_switches(self, switches: Switches) -> Self {
        Self { switches, ..self }
    }

    /// Gives back all its memory, so that another kind of search can have the whole of the cap.
    pub(crate) fn release_memory(&mut self) {
        (self.space, self.paused) = (Workspace::new(self.memory), None);
    }

    /// Like [`Solver::solve`], but if the last call left this position undecided, goes on from
    /// where it stopped. The budget and the solution's counts are for this call alone.
    ///
    /// However a search is sliced, it tries the same positions and finds the same answer.
    ///
    /// ```
    /// use klondike_rules::{Budget, Deal, Rules, Solver, Verdict};
    /// use klondike_solver::FastSolver;
    ///
    /// let position = Deal::new(888).position(Rules::VEGAS_DRAW_1);
    /// let (mut solver, slice) = (FastSolver::default(), Budget::default().with_positions(1_000));
    /// let verdict = loop {
    ///     match solver.resume(&position, &slice).verdict {
    ///         Verdict::Undecided(_) => println!("time to draw a frame"),
    ///         verdict => break verdict,
    ///     }
    /// };
    /// assert_eq!(verdict, Verdict::Unwinnable);
    /// ```
    pub fn resume(&mut self, position: &Position, budget: &Budget) -> Solution {
        let mut meter = budget.start();
        let mut search = match self.paused.take() {
            Some(paused) if paused.0 == *position => paused.1,
            _ => self.search_for_a_win(position),
        };
        let outcome = search.run(&mut self.space, &mut meter);
        // The clock stops here, before any line is written out.
        let mut solution = Solution::new(Verdict::Unwinnable, &meter);
        match outcome {
            Ok(true) => {
                let line = line::write_out(position, search.layout(), self.space.found());
                assert!(line.position().is_won(), "a winning path writes out as a win");
                solution.verdict = Verdict::Winnable(line.into_moves());
            }
            Ok(false) => {}
            Err(limit) => {
                solution.verdict = Verdict::Undecided(limit);
                self.paused = Some(Box::new((position.clone(), search)));
            }
        }
        solution
    }

    /// The verdict alone, which saves the time that it takes to write a line out.
    ///
    /// It is the same search as [`Solver::solve`]'s. But with no line there is nothing for the plain
    /// rules to replay, so a win rests on the search, as a loss does.
    ///
    /// ```
    /// use klondike_rules::{Budget, Deal, Rules};
    /// use klondike_solver::FastSolver;
    ///
    /// let position = Deal::new(2).position(Rules::default());
    /// assert_eq!(FastSolver::default().is_winnable(&position, &Budget::default()), Ok(false));
    /// ```
    ///
    /// # Errors
    ///
    /// The limit that left it undecided.
    pub fn is_winnable(&mut self, position: &Position, budget: &Budget) -> Result<bool, Limit> {
        self.paused = None;
        self.search_for_a_win(position).run(&mut self.space, &mut budget.start())
    }

    fn search_for_a_win(&mut self, position: &Position) -> Search {
        let mut layout = Layout::new(position, self.switches);
        layout.allow_stand_ins();
        let root = State::new(position, &layout);
        Search::new(layout, root, 52, &mut self.space)
    }
}

impl Solver for FastSolver {
    fn solve(&mut self, position: &Position, budget: &Budget) -> Solution {
        self.paused = None;
        self.resume(position, budget)
    }

    /// Asks again and again for one card more than the best line so far.
    fn most_cards(&mut self, position: &Position, budget: &Budget) -> BestLine {
        self.paused = None;
        let mut meter = budget.start();
        let layout = Layout::new(position, self.switches);
        let root = State::new(position, &layout);
        let mut upper_bound = match layout.uses(Shortcut::Outlook) {
            true => {
                might_get_home(&layout, &root, &Talon::new(&layout, root.stock), Sleepers::NONE)
                    .len()
            }
            false => 52,
        };
        let (mut moves, mut cards_home) = (Vec::new(), position.view().cards_home());
        let mut search = Search::new(layout, root, cards_home + 1, &mut self.space);
        let mut limit = None;
        while cards_home < upper_bound && limit.is_none() {
            match search.run(&mut self.space, &mut meter) {
                Ok(true) => {
                    let line = line::write_out(position, search.layout(), self.space.found());
                    assert!(line.position().view().cards_home() > cards_home, "the line is better");
                    cards_home = line.position().view().cards_home();
                    moves = line.into_moves();
                    search.raise_target(cards_home + 1, &mut self.space);
                }
                Ok(false) => upper_bound = cards_home,
                Err(hit) => limit = Some(hit),
            }
        }
        let mut best = BestLine::new(moves, cards_home, &meter);
        (best.upper_bound, best.limit) = (upper_bound, limit);
        best
    }

    /// Looks among some hundreds of positions that differ from this one in a few hidden cards. That
    /// takes as long as about a thousand solves.
    ///
    /// ```
    /// use klondike_rules::{Budget, Deal, Rules, Solver};
    /// use klondike_solver::FastSolver;
    ///
    /// let (mut solver, budget) = (FastSolver::default(), Budget::default());
    /// let deal = Deal::new(21).position(Rules::default());
    /// let rival = solver.rival(&deal, &budget).unwrap().expect("this deal has one");
    /// assert_eq!(rival.view(), deal.view());
    /// assert_eq!(solver.rival(&rival, &budget), Ok(Some(deal)));
    /// ```
    fn rival(&mut self, position: &Position, budget: &Budget) -> Result<Option<Position>, Limit> {
        self.release_memory();
        let mut meter = budget.start();
        let rival =
            Matching::new(position, self.switches, self.memory).partner(position, &mut meter)?;
        // Solving replays each win through the plain rules.
        for game in rival.iter().flat_map(|rival| [position, rival]) {
            let solution = self.solve(game, &meter.remaining());
            match solution.verdict {
                Verdict::Winnable(_) => meter.count_positions(solution.positions)?,
                Verdict::Unwinnable => unreachable!("each of two rivals can be won"),
                Verdict::Undecided(limit) => return Err(limit),
            }
        }
        Ok(rival)
    }
}
