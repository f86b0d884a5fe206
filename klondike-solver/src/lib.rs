#![doc = include_str!("../README.md")]

#[doc(hidden)]
pub mod compact;
mod fast;
mod line;
mod plain;
#[cfg(test)]
mod proofs;
mod search;
mod shorten;

pub use fast::FastSolver;
pub use plain::PlainSolver;

const DEFAULT_MEMORY: usize = 256 << 20;
