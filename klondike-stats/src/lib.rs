#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![warn(clippy::missing_errors_doc)]

mod batch;
pub mod checked;
#[cfg(feature = "folder")]
#[doc(hidden)]
pub mod durable;
#[cfg(feature = "folder")]
mod folder;
mod grade;
mod interval;
mod parallel;
mod report;
mod study;
mod winnable;

pub use batch::Batch;
pub use grade::{Grade, Grader, ParseGradeError, Rating};
pub use interval::{Confidence, Estimate, Interval, StatsError, deals_needed, wilson};
pub use report::{Published, Report, Rung, Tally};
pub use study::{DealRow, Outcome, Shard, ShardError, Study, StudyError, StudyRun};
pub use winnable::{FindError, WinnableDeal, WinnableDeals};
