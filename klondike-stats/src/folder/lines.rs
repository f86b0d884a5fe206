//! A study's rows as lines of text, so that processes with no folder in common can share the work.

use klondike_rules::Deal;

use super::columns;
use crate::study::{Plan, Row};
use crate::{Report, Study, StudyError};

impl Study {
    /// The headings of a folder's `deals.csv`. Needs the `folder` feature.
    ///
    /// # Errors
    ///
    /// If there are no deals, or a name is unusable.
    pub fn headings(&self) -> Result<Vec<String>, StudyError> {
        Ok(columns::header(&*self.plan()?))
    }

    /// Runs the study, and gives each row as `deals.csv` has it. Needs the `folder` feature.
    ///
    /// Studies that differ only in their deals give lines that [`Study::report_on`] can join.
    ///
    /// ```
    /// use klondike_bot::{Bot, Skill};
    /// use klondike_rules::Rules;
    /// use klondike_stats::Study;
    ///
    /// let on = |deals| Study::new(Rules::default()).with_player("bot", deals, || Bot::new(Skill::Priority));
    /// let lines: Vec<_> = on(1..=10).lines()?.chain(on(11..=30).lines()?).collect::<Result<_, _>>()?;
    /// assert_eq!(on(1..=30).report_on(&lines)?.to_json(), on(1..=30).run()?.to_json());
    /// assert!(on(1..=29).report_on(&lines).is_err());
    /// assert!(on(1..=30).report_on([&lines[0], &lines[0]]).is_err());
    /// # Ok::<(), klondike_stats::StudyError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Study::start`].
    pub fn lines(
        &self,
    ) -> Result<impl Iterator<Item = Result<String, StudyError>> + use<>, StudyError> {
        let plan = self.plan()?;
        let rows = self.rows(&plan, 0, std::iter::empty());
        Ok(rows.map(move |row| Ok(columns::write(&plan, &row?).join(","))))
    }

    /// The report on some of this study's [lines](Study::lines), in the order of their deals. If
    /// any is missing, the report says that it is unfinished. Needs the `folder` feature.
    ///
    /// # Errors
    ///
    /// If a line is no row of this study, is repeated, or is out of order.
    pub fn report_on(
        &self,
        lines: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Report, StudyError> {
        let (plan, mut last) = (self.plan()?, None);
        let rows = lines.into_iter().zip(1..).map(|(line, number)| {
            let row = read(&plan, line.as_ref(), last);
            let row = row.map_err(|cause| StudyError::Line(number, cause))?;
            last = Some(row.deal);
            plan.check_agreement(&row).map(|()| row)
        });
        Report::of(&plan, rows)
    }
}

fn read(plan: &Plan, line: &str, last: Option<Deal>) -> Result<Row, String> {
    let cells: csv::StringRecord = line.split(',').collect();
    let deal = cells[0].parse::<Deal>().map_err(|error| error.to_string())?;
    if !plan.entrants.iter().any(|entrant| entrant.has(deal)) {
        Err(format!("deal {deal} is not in the study"))
    } else if Some(deal) <= last {
        Err(format!("deal {deal} is repeated or out of order"))
    } else {
        columns::read(plan, deal, &cells)
    }
}
