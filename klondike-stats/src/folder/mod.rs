//! A study kept on disk, so that it can stop anywhere and go on.
//!
//! The rows in `deals.csv` are always the plan's first ones, made with the record's budget. While
//! a larger budget is being tried, `earlier.csv` holds the rows that the smaller one made.

mod columns;
mod merge;
mod record;
mod rows;

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::study::{Plan, Row};
use crate::{Report, Study, StudyError};
use rows::RowWriter;

const RECORD: &str = "study.json";
const ROWS: &str = "deals.csv";
const EARLIER_ROWS: &str = "earlier.csv";
const LOCK: &str = "study.lock";
/// A file is written here in full, and then renamed.
const DRAFT: &str = "study.draft";

impl Study {
    /// Runs the study in a folder, with a CSV row for each deal. Needs the `folder` feature.
    ///
    /// The same study goes on from wherever it stopped, and with a larger budget retries only what
    /// was left open. Any other study, or a second run at the same time, is refused.
    pub fn run_in(&self, folder: impl AsRef<Path>) -> Result<Report, StudyError> {
        let plan = self.plan()?;
        let folder = Folder::open(folder.as_ref(), &plan)?;
        let earlier = rows::read(folder.path.join(EARLIER_ROWS), &plan)?;
        folder.complete(|done| self.rows(&plan, done, earlier.skip(done as usize)))
    }
}

/// A folder that is locked, and whose record is the plan's.
struct Folder<'a> {
    path: &'a Path,
    plan: &'a Arc<Plan>,
    /// The system releases it when the process ends, however that happens.
    _lock: File,
}

impl<'a> Folder<'a> {
    fn open(path: &'a Path, plan: &'a Arc<Plan>) -> Result<Self, StudyError> {
        fs::create_dir_all(path).at(path)?;
        let lock = File::create(path.join(LOCK)).at(path)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => return Err(StudyError::Busy(path.into())),
            locked => locked.map_err(io::Error::from).at(path)?,
        }
        let folder = Self { path, plan, _lock: lock };
        if path.join(RECORD).try_exists().at(path)? {
            folder.take_over(read_plan(path)?)?;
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

    fn take_over(&self, mut found: Plan) -> Result<(), StudyError> {
        let budget = |plan: &Plan| plan.settings.max_positions.unwrap_or(u64::MAX);
        let is_retry = budget(&found) < budget(self.plan);
        if is_retry {
            found.settings.max_positions = self.plan.settings.max_positions;
        }
        check_same(self.path, &found, self.plan)?;
        if is_retry { self.start_retry() } else { Ok(()) }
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
        fs::rename(&draft, &earlier).at(&earlier)?;
        remove(&latest)?;
        self.write_record()
    }

    fn write_record(&self) -> Result<(), StudyError> {
        let [draft, path] = [DRAFT, RECORD].map(|name| self.path.join(name));
        let write = || {
            let mut file = File::create(&draft)?;
            file.write_all(record::write(self.plan).as_bytes())?;
            file.sync_all()?;
            fs::rename(&draft, &path)
        };
        write().at(&path)
    }

    /// Counts the rows that are there, then adds those that `rest` gives for that many done.
    fn complete<R>(&self, rest: impl FnOnce(u64) -> R) -> Result<Report, StudyError>
    where
        R: Iterator<Item = Result<Row, StudyError>>,
    {
        let path = self.path.join(ROWS);
        let mut report = Report::of(self.plan, rows::read(path.clone(), self.plan)?)?;
        let mut writer = RowWriter::append(&path, self.plan)?;
        for row in rest(report.rows()) {
            let row = row?;
            writer.write(&row)?;
            report.add(&row);
        }
        writer.finish()?;
        remove(&self.path.join(EARLIER_ROWS))?;
        Ok(report)
    }
}

fn read_plan(folder: &Path) -> Result<Plan, StudyError> {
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
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed.at(path),
    }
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
