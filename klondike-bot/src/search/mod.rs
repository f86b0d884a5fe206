//! What a table or a line is worth, by looking ahead.
//!
//! The planner lists plans, by any values that it is given. A [`Judge`] gives it a network's, and is
//! the only way in which the bots, the coach and training get a value.

mod contender;
mod judge;
mod lookahead;
mod planner;
mod race;
mod second_look;
#[cfg(test)]
mod tests;
pub(crate) mod tuning;
mod values;

pub(crate) use judge::Judge;
pub(crate) use lookahead::Lookahead;
pub(crate) use planner::{Plan, SearchSize};
pub(crate) use values::{luck, mean, share_of_stake, still_possible, uncertain, variance};
