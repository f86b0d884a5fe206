//! A ceiling on blind play, from pairs of games that look the same until it is too late.
//!
//! Two games are *rivals* if each can be won, but no one way of playing wins both. Pair rivals off,
//! and every player loses one of each pair. docs/internals/ceiling.md has the argument.

mod differences;
mod in_step;
mod matching;
mod oracle;
mod rivalry;
mod rounds;

pub(crate) use matching::Matching;
#[cfg(test)]
pub(crate) use {rivalry::Rivalry, rounds::Round};
