//! Decides whether a game of Klondike solitaire can be won, with every card known.

mod plain;

pub use plain::PlainSolver;
pub use plain::PlainSolver as FastSolver;

const DEFAULT_MEMORY: usize = 256 << 20;
