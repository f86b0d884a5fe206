//! A file of rows, which a kill or a full disk may have cut short at any byte.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use csv::StringRecord;
use klondike_rules::Deal;

use super::{At, columns, damaged};
use crate::StudyError;
use crate::study::{Plan, Row};

/// No row is nearly this long, so a file's last line end is within it.
const TAIL: u64 = 1 << 16;
/// About this much work is done again after a kill.
const FLUSH_EVERY: Duration = Duration::from_millis(100);

/// The length of a file without its last line, if that has no end.
fn whole_lines(file: &mut File) -> io::Result<u64> {
    let start = file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(TAIL)))?;
    let mut tail = Vec::new();
    file.read_to_end(&mut tail)?;
    file.rewind()?;
    let last_end = tail.iter().rposition(|byte| matches!(byte, b'\n' | b'\r'));
    Ok(start + last_end.map_or(0, |end| end as u64 + 1))
}

/// The whole rows of a file, each checked against the plan. A missing file has none.
pub(super) fn read(
    path: PathBuf,
    plan: &Arc<Plan>,
) -> Result<impl Iterator<Item = Result<Row, StudyError>> + use<>, StudyError> {
    let lines: Box<dyn Read + Send> = match File::open(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Box::new(io::empty()),
        file => {
            let mut file = file.at(&path)?;
            let length = whole_lines(&mut file).at(&path)?;
            Box::new(file.take(length))
        }
    };
    let mut reader = csv::Reader::from_reader(lines);
    let (header, wanted) = (reader.headers().map_err(damaged(&path))?, columns::header(plan));
    if !header.is_empty() && header != wanted {
        return Err(damaged(&path)(format!("its first line should be {}", wanted.join(","))));
    }
    let (plan, mut deals) = (Arc::clone(plan), plan.deals_from(0));
    Ok(reader.into_records().zip(2_u64..).map(move |(cells, line)| {
        let row = read_row(&plan, deals.next(), cells);
        row.map_err(|cause| damaged(&path)(format!("line {line}: {cause}")))
    }))
}

fn read_row(
    plan: &Plan,
    deal: Option<Deal>,
    cells: csv::Result<StringRecord>,
) -> Result<Row, String> {
    let deal = deal.ok_or("the study has no more deals")?;
    columns::read(plan, deal, &cells.map_err(|error| error.to_string())?)
}

/// Adds rows after a file's last whole line.
pub(super) struct RowWriter<'a> {
    path: &'a Path,
    plan: &'a Plan,
    /// Not the CSV crate's buffer, which after a failed write would send the same bytes again.
    file: BufWriter<File>,
    flushed: Instant,
}

impl<'a> RowWriter<'a> {
    pub(super) fn append(path: &'a Path, plan: &'a Plan) -> Result<Self, StudyError> {
        let open = || {
            let mut options = File::options();
            let mut file =
                options.read(true).write(true).create(true).truncate(false).open(path)?;
            let length = whole_lines(&mut file)?;
            file.set_len(length)?;
            file.seek(SeekFrom::End(0))?;
            if length == 0 {
                let mut header = csv::Writer::from_writer(Vec::new());
                header.write_record(columns::header(plan))?;
                header.flush()?;
                file.write_all(header.get_ref())?;
            }
            Ok(file)
        };
        Ok(Self { path, plan, file: BufWriter::new(open().at(path)?), flushed: Instant::now() })
    }

    pub(super) fn write(&mut self, row: &Row) -> Result<(), StudyError> {
        writeln!(self.file, "{}", columns::write(self.plan, row).join(",")).at(self.path)?;
        if self.flushed.elapsed() >= FLUSH_EVERY {
            self.file.flush().at(self.path)?;
            self.flushed = Instant::now();
        }
        Ok(())
    }

    /// Waits until the rows are on the disk.
    pub(super) fn finish(mut self) -> Result<(), StudyError> {
        self.file.flush().and_then(|()| self.file.get_ref().sync_all()).at(self.path)
    }
}
