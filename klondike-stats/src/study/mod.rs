//! Players and solvers measured on the same deals.

mod deal_set;
mod error;
mod plan;
mod row;
mod shard;

use std::collections::BTreeMap;
use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;

use klondike_rules::{Budget, Deal, Deals, Player, Position, Rules, Solver};

use crate::checked::{self, Foul};
use crate::{Report, parallel};
use deal_set::DealSet;
pub use error::StudyError;
pub(crate) use plan::{Entrant, Entry, Plan, Role, Settings};
pub(crate) use row::{Outcome, Row};
pub use shard::{Shard, ShardError};

/// The positions that a solver may search for each deal, unless the caller says otherwise.
pub(crate) const DEFAULT_POSITIONS: u64 = 150_000;

pub(crate) fn budget_of(max_positions: Option<u64>) -> Budget {
    max_positions.into_iter().fold(Budget::default(), Budget::with_positions)
}

/// One thread's player or solver.
type Runner = Box<dyn FnMut(&Position, &Settings) -> Result<Outcome, Foul>>;

/// Measures any players and solvers, each on its own deals, and compares them on those they share.
///
/// The rules check every move. The report is the same at any thread count.
///
/// ```
/// use klondike_rules::{Move, Player, Rules, View};
/// use klondike_stats::Study;
///
/// struct Resigner;
///
/// impl Player for Resigner {
///     fn choose(&mut self, _: &View) -> Option<Move> {
///         None
///     }
/// }
///
/// let report = Study::new(Rules::default()).with_player("resigner", 1..=1000, || Resigner).run()?;
/// assert!(report.win_rate("resigner").is_some_and(|rate| rate.interval.high < 0.004));
/// # Ok::<(), klondike_stats::StudyError>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Study {
    settings: Settings,
    /// One for each of the settings' entries.
    new_runners: Vec<Arc<dyn Fn() -> Runner + Send + Sync>>,
    threads: NonZeroUsize,
    progress: Arc<dyn Fn(u64, u64) + Send + Sync>,
}

impl Study {
    /// A study under these rules, on all cores, with nobody entered yet.
    pub fn new(rules: Rules) -> Self {
        let settings = Settings {
            rules,
            versus: None,
            entries: Vec::new(),
            max_positions: Some(DEFAULT_POSITIONS),
            most_cards: false,
            notes: BTreeMap::new(),
            shard: Shard::default(),
        };
        let (threads, progress) = (parallel::all_cores(), Arc::new(|_, _| ()));
        Self { settings, new_runners: Vec::new(), threads, progress }
    }

    /// Enters a player. Each game gets a new one, which is told nothing of the deal.
    ///
    /// A deal that is listed twice counts once.
    pub fn with_player<P: Player>(
        self,
        name: impl Into<String>,
        deals: impl Into<Deals>,
        new_player: impl Fn() -> P + Send + Sync + 'static,
    ) -> Self {
        let new_player = Arc::new(new_player);
        self.with(Entry { name: name.into(), role: Role::Player, deals: deals.into() }, move || {
            let new_player = Arc::clone(&new_player);
            Box::new(move |position, _| checked::play(new_player(), position).map(Outcome::from))
        })
    }

    /// Enters a solver. Each thread makes one and reuses it.
    pub fn with_solver<S: Solver + 'static>(
        self,
        name: impl Into<String>,
        deals: impl Into<Deals>,
        new_solver: impl Fn() -> S + Send + Sync + 'static,
    ) -> Self {
        self.with(Entry { name: name.into(), role: Role::Solver, deals: deals.into() }, move || {
            let mut solver = new_solver();
            Box::new(move |position, settings| {
                let budget = budget_of(settings.max_positions);
                if settings.most_cards {
                    checked::most_cards(&mut solver, position, &budget).map(Outcome::from)
                } else {
                    checked::solve(&mut solver, position, &budget).map(Outcome::from)
                }
            })
        })
    }

    /// Has everyone play a second rule set too, as `NAME_versus`, to be compared with the first.
    pub fn with_versus(mut self, rules: Rules) -> Self {
        self.settings.versus = Some(rules);
        self
    }

    /// Limits a solver's positions for each deal; `None` is no limit. The default is 150,000.
    pub fn with_max_positions(mut self, positions: Option<u64>) -> Self {
        self.settings.max_positions = positions;
        self
    }

    /// Asks solvers for the most cards home, and reports Vegas scores.
    pub fn with_most_cards(mut self, most_cards: bool) -> Self {
        self.settings.most_cards = most_cards;
        self
    }

    /// Records a setting that the study cannot see, such as a bot's seed.
    ///
    /// The report shows it, and a folder is only resumed or merged with the same notes.
    pub fn with_note(mut self, name: impl Into<String>, value: impl ToString) -> Self {
        self.settings.notes.insert(name.into(), value.to_string());
        self
    }

    /// Runs only this share of the deals.
    pub fn with_shard(mut self, shard: Shard) -> Self {
        self.settings.shard = shard;
        self
    }

    /// Uses this many threads.
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Calls `progress` after each deal, with the deals done and the deals in all.
    pub fn with_progress(self, progress: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        Self { progress: Arc::new(progress), ..self }
    }

    /// Runs the study in memory, of which it needs no more for more deals.
    pub fn run(&self) -> Result<Report, StudyError> {
        let plan = self.plan()?;
        Report::of(&plan, self.rows(&plan, 0, std::iter::empty()))
    }

    fn with(mut self, entry: Entry, new: impl Fn() -> Runner + Send + Sync + 'static) -> Self {
        self.settings.entries.push(entry);
        self.new_runners.push(Arc::new(new));
        self
    }

    pub(crate) fn plan(&self) -> Result<Arc<Plan>, StudyError> {
        Plan::new(self.settings.clone()).map(Arc::new)
    }

    /// Works out the rows from `first` on, keeping all that is settled in their `earlier` versions.
    pub(crate) fn rows(
        &self,
        plan: &Arc<Plan>,
        first: u64,
        mut earlier: impl Iterator<Item = Result<Row, StudyError>> + Send + 'static,
    ) -> impl Iterator<Item = Result<Row, StudyError>> {
        let jobs = plan.deals_from(first).map(move |deal| (deal, earlier.next()));
        let (shared_plan, new_runners) = (Arc::clone(plan), self.new_runners.clone());
        let rows = parallel::map(jobs, self.threads, move || {
            let runners = new_runners.iter().map(|new_runner| new_runner()).collect();
            let mut worker = Worker { plan: Arc::clone(&shared_plan), runners };
            move |(deal, earlier): (Deal, Option<Result<Row, StudyError>>)| {
                let blank = || Ok(Row::new(deal, vec![None; worker.plan.entrants.len()]));
                let row = earlier.unwrap_or_else(blank)?;
                worker.complete(row)
            }
        });
        let (mut done, total) = (first, plan.rows());
        rows.inspect(move |_| {
            done += 1;
            (self.progress)(done, total);
        })
    }
}

impl fmt::Debug for Study {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Study").field("settings", &self.settings).finish_non_exhaustive()
    }
}

struct Worker {
    plan: Arc<Plan>,
    runners: Vec<Runner>,
}

impl Worker {
    /// Works out whatever the row lacks or has left open.
    fn complete(&mut self, mut row: Row) -> Result<Row, StudyError> {
        let (Self { plan, runners }, deal) = (self, row.deal);
        for (entrant, outcome) in plan.entrants.iter().zip(&mut row.outcomes) {
            if entrant.deals.contains(deal) && !outcome.is_some_and(|old| plan.is_settled(old)) {
                let result = runners[entrant.entry](&deal.position(entrant.rules), &plan.settings);
                let blame = |foul| StudyError::Foul { name: entrant.name.clone(), deal, foul };
                *outcome = Some(result.map_err(blame)?);
            }
        }
        Ok(row)
    }
}
