#![doc = include_str!("../README.md")]
#![warn(clippy::missing_errors_doc, unreachable_pub)]

mod ceiling;
mod compact;
mod fast;
mod line;
mod plain;
#[doc(hidden)]
pub mod planning;
mod search;
mod shortcuts;
mod shortest;
#[cfg(test)]
mod soundness;
mod why;

pub use fast::FastSolver;
pub use plain::PlainSolver;
pub use shortest::{Count, Shortest};
pub use why::{why_lost, why_lost_within};

const DEFAULT_MEMORY: usize = 256 << 20;
