//! Reproducible win rates, intervals and studies for Klondike solitaire players and solvers.

mod batch;
pub mod checked;
mod parallel;

pub use batch::Batch;
