//! Players and solvers measured on the same deals.

mod engines;
mod error;
mod plan;
mod row;
mod run;
mod shard;
mod tries;
mod worker;

use std::fmt;
use std::num::{NonZeroU8, NonZeroUsize};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use klondike_rules::{Budget, Deal, Deals, Player, Rules, Solver};

use crate::{Report, parallel};
pub(crate) use engines::Engines;
#[cfg(feature = "folder")]
pub(crate) use engines::Stint;
pub use error::StudyError;
pub(crate) use plan::{Change, Entrant, Entry, Plan, Role, Settings};
pub use row::Outcome;
pub(crate) use row::Row;
pub use run::{DealRow, StudyRun};
pub use shard::{Shard, ShardError};
use worker::{NewRunner, Runner, Worker};

/// The positions that a solver may search for each deal, unless the caller says otherwise.
pub(crate) const DEFAULT_POSITIONS: u64 = 150_000;

pub(crate) fn budget_of(max_positions: Option<u64>) -> Budget {
    max_positions.into_iter().fold(Budget::default(), Budget::with_positions)
}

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
    new_runners: Vec<NewRunner>,
    threads: NonZeroUsize,
    progress: Arc<dyn Fn(u64, u64) + Send + Sync>,
    cancel: Arc<AtomicBool>,
    #[cfg_attr(not(feature = "folder"), allow(dead_code, reason = "only a folder records it"))]
    pub(crate) engine: String,
}

impl Study {
    /// A study under these rules, on all cores, with nobody entered yet.
    pub fn new(rules: Rules) -> Self {
        Self {
            settings: Settings {
                rules,
                max_positions: Some(DEFAULT_POSITIONS),
                ..Settings::default()
            },
            new_runners: Vec::new(),
            threads: parallel::all_cores(),
            progress: Arc::new(|_, _| ()),
            cancel: Arc::default(),
            engine: concat!("klondike-stats ", env!("CARGO_PKG_VERSION")).to_owned(),
        }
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
        self.enter(name.into(), Role::Player, deals.into(), move || {
            let new_player = Arc::clone(&new_player);
            Box::new(move |position, question| tries::play(&*new_player, position, question.tries))
        })
    }

    /// Measures a habit that an entered player lacks. `new_player` makes that player with the habit,
    /// to play the same deals. The report then gives the habit's [worth](Report::worth).
    ///
    /// ```
    /// use klondike_bot::{Bot, Skill, Tip};
    /// use klondike_rules::Rules;
    /// use klondike_stats::Study;
    ///
    /// let priority = || Bot::new(Skill::Priority);
    /// let report = Study::new(Rules::default())
    ///     .with_player("priority", 1..=500, priority)
    ///     .with_habit_added("priority", "level", move || priority().with_tip(Tip::KeepTheFoundationsLevel))
    ///     .run()?;
    /// assert!(report.worth("priority", "level").is_some_and(|worth| worth.interval.low > 0.0));
    /// # Ok::<(), klondike_stats::StudyError>(())
    /// ```
    pub fn with_habit_added<P: Player>(
        self,
        player: impl ToString,
        habit: impl ToString,
        new_player: impl Fn() -> P + Send + Sync + 'static,
    ) -> Self {
        let (player, habit) = (player.to_string(), habit.to_string());
        self.enter_changed(Change { player, habit, is_added: true }, new_player)
    }

    /// Measures a habit that an entered player has. `new_player` makes that player without it.
    pub fn with_habit_dropped<P: Player>(
        self,
        player: impl ToString,
        habit: impl ToString,
        new_player: impl Fn() -> P + Send + Sync + 'static,
    ) -> Self {
        let (player, habit) = (player.to_string(), habit.to_string());
        self.enter_changed(Change { player, habit, is_added: false }, new_player)
    }

    /// Lets each player start a deal again after a loss, until it has had this many tries.
    ///
    /// Each try gets a new player, whose view knows every card that the earlier ones saw. The best
    /// try counts, and [`Report::win_rate_in`] gives the rate for any smaller number.
    pub fn with_tries(mut self, tries: NonZeroU8) -> Self {
        self.settings.tries = Some(tries).filter(|tries| tries.get() > 1);
        self
    }

    /// Enters a solver. Each thread makes one and reuses it.
    pub fn with_solver<S: Solver + 'static>(
        self,
        name: impl Into<String>,
        deals: impl Into<Deals>,
        new_solver: impl Fn() -> S + Send + Sync + 'static,
    ) -> Self {
        self.enter(name.into(), Role::Solver, deals.into(), move || {
            let mut solver = new_solver();
            Box::new(move |position, question| question.put_to(&mut solver, position))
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

    /// Has each solver also prove a [ceiling](Report::ceiling) on blind play, by finding the
    /// [rivals](Solver::rival) of its deals. For that it gets 100 times its usual limit on positions.
    ///
    /// ```
    /// use klondike_rules::Rules;
    /// use klondike_solver::FastSolver;
    /// use klondike_stats::Study;
    ///
    /// let study = Study::new(Rules::default()).with_solver("fast", 1..=20, FastSolver::default);
    /// let report = study.with_ceiling(true).run()?;
    /// let (ceiling, known) = report.ceiling("fast").zip(report.win_rate("fast")).unwrap();
    /// assert!(ceiling.observed.high < known.observed.high);
    /// # Ok::<(), klondike_stats::StudyError>(())
    /// ```
    pub fn with_ceiling(mut self, ceiling: bool) -> Self {
        self.settings.ceiling = ceiling;
        self
    }

    /// Records a setting that the study cannot see, such as a bot's seed.
    ///
    /// The report shows it, as text and in JSON, and a folder is only resumed or merged with the same notes.
    pub fn with_note(mut self, name: impl Into<String>, value: impl ToString) -> Self {
        self.settings.notes.insert(name.into(), value.to_string());
        self
    }

    /// Records a solver's limit that the study cannot see, such as its memory: `value`, or if
    /// there is none, `default`.
    ///
    /// It is a note that may grow. A folder resumed with a larger one retries what was left open.
    pub fn with_limit_note(
        mut self,
        name: impl Into<String>,
        value: Option<u64>,
        default: u64,
    ) -> Self {
        let name = name.into();
        self.settings.limit_defaults.insert(name.clone(), default);
        value.into_iter().fold(self, |study, value| study.with_note(&name, value))
    }

    /// Names the code that plays and solves, such as your program and its version. The default
    /// is this crate's name and version.
    ///
    /// A folder records which engine wrote which rows, and its report says so if they differ.
    pub fn with_engine(self, engine: impl Into<String>) -> Self {
        Self { engine: engine.into(), ..self }
    }

    /// Says that the player of this name follows the published priority list, as
    /// `klondike-bot`'s priority bot does. The report then shows the published figures beside it.
    pub fn with_published_priority(mut self, name: impl Into<String>) -> Self {
        self.settings.published_priority = Some(name.into());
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

    /// Stops with [`StudyError::Cancelled`] once `flag` is set, from any thread. A search stops at
    /// once, and a game at its end. A folder keeps the rows that were finished.
    pub fn with_cancel(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: flag, ..self }
    }

    /// Runs the study in memory, of which it needs no more for more deals.
    ///
    /// # Errors
    ///
    /// If there are no deals or a name is unusable; if a player or solver breaks the rules or
    /// panics; if a solver is shown to be wrong; or if the study is cancelled.
    pub fn run(&self) -> Result<Report, StudyError> {
        let plan = self.plan()?;
        Report::of(&plan, self.rows(&plan, 0, std::iter::empty()))
    }

    fn enter(
        mut self,
        name: String,
        role: Role,
        deals: Deals,
        new: impl Fn() -> Runner + Send + Sync + 'static,
    ) -> Self {
        self.settings.entries.push(Entry {
            name,
            role,
            deals: Deals::union([&deals]),
            change: None,
        });
        self.new_runners.push(Arc::new(new));
        self
    }

    fn enter_changed<P: Player>(
        self,
        change: Change,
        new_player: impl Fn() -> P + Send + Sync + 'static,
    ) -> Self {
        let Change { player, habit, is_added } = &change;
        let name = format!("{player} {} {habit}", if *is_added { '+' } else { '-' });
        let players = self.settings.entries.iter().filter(|entry| entry.is_player(player));
        let deals = Deals::union(players.map(|entry| &entry.deals));
        let mut study = self.with_player(name, deals, new_player);
        study.settings.entries.last_mut().expect("it has just been entered").change = Some(change);
        study
    }

    pub(crate) fn plan(&self) -> Result<Arc<Plan>, StudyError> {
        Plan::new(self.settings.clone()).map(Arc::new)
    }

    /// Works out the rows from `first` on, keeping all that is settled in their `earlier` versions.
    pub(crate) fn rows<R>(
        &self,
        plan: &Arc<Plan>,
        first: u64,
        mut earlier: R,
    ) -> impl Iterator<Item = Result<Row, StudyError>> + use<R>
    where
        R: Iterator<Item = Result<Row, StudyError>> + Send + 'static,
    {
        let jobs = plan.deals_from(first).map(move |deal| (deal, earlier.next()));
        let (study, shared_plan) = (self.clone(), Arc::clone(plan));
        let rows = parallel::map(jobs, self.threads, move || {
            let (plan, cancel) = (Arc::clone(&shared_plan), Arc::clone(&study.cancel));
            let mut worker = Worker::new(plan, &study.new_runners, cancel);
            move |(deal, earlier): (Deal, Option<Result<Row, StudyError>>)| {
                worker.complete(deal, earlier.transpose()?)
            }
        });
        let (progress, cancel) = (Arc::clone(&self.progress), Arc::clone(&self.cancel));
        let total = plan.rows();
        rows.zip(first + 1..=total).map(move |(row, done)| {
            if cancel.load(Ordering::Relaxed) {
                return Err(StudyError::Cancelled);
            }
            row.inspect(|_| progress(done, total))
        })
    }
}

impl fmt::Debug for Study {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Study").field("settings", &self.settings).finish_non_exhaustive()
    }
}
