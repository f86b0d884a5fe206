//! The rules that spare the search work and lose no win, each in a file of its own, and the switches
//! that let tests do without them. docs/internals/search.md and proofs.md have the arguments.

mod bottlenecks;
mod demand;
mod lazy_stock;
mod outlook;
mod relaxed_games;
mod repeats;
mod safe_cards;
mod sleep_sets;
mod stand_ins;
mod stock_dominance;
mod sure_cards;
mod switches;

#[cfg(test)]
pub(crate) use bottlenecks::Finding;
pub(crate) use bottlenecks::{Bottlenecks, Scrutiny, Suspects};
pub(crate) use lazy_stock::{LazyStock, Supply};
pub(crate) use outlook::{might_get_home, might_get_home_by_passes, might_get_home_from};
pub(crate) use relaxed_games::Relaxations;
pub(crate) use repeats::repeats;
pub(crate) use safe_cards::{safe_by_rank, safe_cards, worth_taking_back};
pub(crate) use sleep_sets::{SleepSet, Sleepers};
pub(crate) use stand_ins::{StandIns, name_stand_ins};
pub(crate) use stock_dominance::{Knowledge, table_key};
pub(crate) use sure_cards::Choices;
#[cfg(test)]
pub(crate) use switches::Mutant;
pub(crate) use switches::{Shortcut, Switches};
