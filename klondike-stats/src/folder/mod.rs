//! A study kept on disk, so that it can stop anywhere and go on.
//!
//! The rows in `deals.csv` are always the plan's first ones, made with the record's budget. While
//! a larger budget is being tried, `earlier.csv` holds the rows that the smaller one made.

mod columns;
mod limits;
mod lines;
mod merge;
mod record;
mod rows;

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use klondike_rules::Deal;

use crate::study::{Engines, Plan, Row, Stint};
use crate::{Report, Study, StudyError, durable};
pub(crate) use record::as_text;
use rows::RowWriter;

const RECORD: &str = "study.json";
const ROWS: &str = "deals.csv";
const EARLIER_ROWS: &str = "earlier.csv";
const LOCK: &str = "study.lock";
/// The earlier rows are written here in full, and then renamed.
const DRAFT: &str = "study.draft";

impl Study {
    /// The names of the files that a study keeps in its folder.
    #[doc(hidden)]
    pub const FOLDER_FILES: &[&str] = &[RECORD, ROWS, EARLIER_ROWS, LOCK, DRAFT];

    /// Runs the study in a folder, with a CSV row for each deal. Needs the `folder` feature.
    ///
    /// The same study goes on from wherever it stopped, and with a larger budget retries only what
    /// was left open.
    ///
    /// ```
    /// use klondike_rules::Rules;
    /// use klondike_solver::FastSolver;
    /// use klondike_stats::Study;
    ///
    /// # let folder = tempfile::tempdir()?;
    /// let study = Study::new(Rules::default()).with_solver("fast", 1..=20, FastSolver::default);
    /// study.clone().with_max_positions(Some(10)).run_in(&folder)?;
    /// let retried = study.with_max_positions(None).run_in(&folder)?;
    /// assert_eq!(retried.count("fast").map(|tally| tally.undecided), Some(0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Study::run`]; and if the folder holds another study, is in use by another run, is
    /// damaged, or cannot be read or written.
    pub fn run_in(&self, folder: impl AsRef<Path>) -> Result<Report, StudyError> {
        let plan = self.plan()?;
        let folder = Folder::open(folder.as_ref(), &plan)?;
        let earlier = rows::read(folder.path.join(EARLIER_ROWS), &plan)?;
        let (shard, is_retry) = (plan.settings.shard, folder.is_retrying());
        folder.complete(
            |engines, from_deal| {
                engines.push(Stint { engine: self.engine.clone(), shard, from_deal, is_retry })
            },
            |done| self.rows(&plan, done, earlier.skip(done as usize)),
        )
    }
}

/// A folder that is locked, and whose record is the plan's.
struct Folder<'a> {
    path: &'a Path,
    plan: &'a Arc<Plan>,
    engines: Engines,
    /// The system releases it when the process ends, however that happens.
    _lock: File,
}

impl<'a> Folder<'a> {
    fn open(path: &'a Path, plan: &'a Arc<Plan>) -> Result<Self, StudyError> {
        fs::create_dir_all(path).at(path)?;
        let lock = match durable::try_lock(&path.join(LOCK)) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                Err(StudyError::Busy(path.into()))
            }
            locked => locked.at(path),
        }?;
        let mut folder = Self { path, plan, engines: Engines::default(), _lock: lock };
        if path.join(RECORD).try_exists().at(path)? {
            folder.take_over()?;
        } else {
            folder.start()?;
        }
        Ok(folder)
    }

    fn start(&self) -> Result<(), StudyError> {
        match [ROWS, EARLIER_ROWS]
            .map(|name| self.path.join(name))
            .iter()
            .find(|path| path.exists())
        {
            Some(stray) => Err(damaged(stray)(format!("it has no {RECORD} beside it"))),
            None => self.write_record(),
        }
    }

    fn take_over(&mut self) -> Result<(), StudyError> {
        let mut found;
        (found, self.engines) = read_record(self.path)?;
        let is_retry = limits::raise(&mut found.settings, &self.plan.settings);
        check_same(self.path, &found, self.plan)?;
        if is_retry { self.start_retry() } else { Ok(()) }
    }

    fn is_retrying(&self) -> bool {
        self.path.join(EARLIER_ROWS).exists()
    }

    /// Makes the best version of each row the earlier one. A stop between any two steps is safe.
    fn start_retry(&self) -> Result<(), StudyError> {
        let [latest, earlier, draft] = [ROWS, EARLIER_ROWS, DRAFT].map(|name| self.path.join(name));
        let mut newer = rows::read(latest.clone(), self.plan)?;
        let mut older = rows::read(earlier.clone(), self.plan)?;
        let mut best = std::iter::from_fn(move || newer.next().or(older.next()));
        remove(&draft)?;
        let mut writer = RowWriter::append(&draft, self.plan)?;
        best.try_for_each(|row| writer.write(&row?))?;
        writer.finish()?;
        drop(best);
        durable::rename(&draft, &earlier).at(&earlier)?;
        remove(&latest)?;
        self.write_record()
    }

    fn write_record(&self) -> Result<(), StudyError> {
        let path = self.path.join(RECORD);
        durable::replace(&path, record::write(self.plan, &self.engines).as_bytes()).at(&path)
    }

    /// Counts the rows that are there, then adds those that `rest` gives for that many done.
    /// Before any is added, `sign` records who writes them from which deal on.
    fn complete<R>(
        mut self,
        sign: impl FnOnce(&mut Engines, Deal),
        rest: impl FnOnce(u64) -> R,
    ) -> Result<Report, StudyError>
    where
        R: Iterator<Item = Result<Row, StudyError>>,
    {
        let path = self.path.join(ROWS);
        let mut report = Report::of(self.plan, rows::read(path.clone(), self.plan)?)?;
        if let Some(next) = self.plan.deals_from(report.rows()).next() {
            if !self.is_retrying() {
                self.engines.keep_before(next);
            }
            sign(&mut self.engines, next);
            self.write_record()?;
        }
        let mut writer = RowWriter::append(&path, self.plan)?;
        for row in rest(report.rows()) {
            let row = row?;
            writer.write(&row)?;
            report.add(&row);
        }
        writer.finish()?;
        remove(&self.path.join(EARLIER_ROWS))?;
        report.engines = self.engines;
        Ok(report)
    }
}

fn read_record(folder: &Path) -> Result<(Plan, Engines), StudyError> {
    let path = folder.join(RECORD);
    record::read(&fs::read_to_string(&path).at(&path)?).map_err(damaged(&path))
}

fn check_same(folder: &Path, found: &Plan, wanted: &Plan) -> Result<(), StudyError> {
    match record::difference(found, wanted) {
        None => Ok(()),
        Some([setting, found, wanted]) => {
            Err(StudyError::Mismatch { folder: folder.into(), setting, found, wanted })
        }
    }
}

fn remove(path: &Path) -> Result<(), StudyError> {
    durable::remove(path).at(path)
}

fn damaged<E: ToString>(path: &Path) -> impl FnOnce(E) -> StudyError {
    move |cause| StudyError::Damaged { path: path.into(), cause: cause.to_string() }
}

/// Names the file that an error is about.
trait At<T> {
    fn at(self, path: impl Into<PathBuf>) -> Result<T, StudyError>;
}

impl<T> At<T> for io::Result<T> {
    fn at(self, path: impl Into<PathBuf>) -> Result<T, StudyError> {
        self.map_err(|cause| StudyError::Io { path: path.into(), cause })
    }
}
